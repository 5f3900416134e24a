"""Rewrites static/cards/figures/, one SVG named after each function in FIGURES."""

from pathlib import Path

from .buildings import building
from .creatures import bat, beast, giant, skeleton, spider, steed, vermin
from .drawing import draw
from .fortifications import gatehouse, wall
from .machines import cannon, catapult, mech, robot, turret
from .model import Model, at_y
from .riders import knight
from .spacecraft import dropship, pod, starship
from .troops import flamethrower, gunslinger, pilot, rocketeer, trooper, worker
from .vehicles import car, flyer, helicopter, ship, submarine, tank
from .warriors import archer, hero, officer, pirate, soldier, swordsman, wizard

FOLDER = Path(__file__).resolve().parents[2] / "static" / "cards" / "figures"
WARRIORS = [soldier, hero, archer, swordsman, officer, wizard, pirate, knight]
TROOPS = [trooper, gunslinger, rocketeer, pilot, worker, flamethrower]
CREATURES = [steed, beast, vermin, skeleton, giant, bat, spider]
MACHINES = [robot, catapult, cannon, turret, mech]
VEHICLES = [car, tank, ship, submarine, flyer, helicopter]
SPACECRAFT = [dropship, starship, pod]
BUILDINGS = [building, wall, gatehouse]
FIGURES = [*WARRIORS, *TROOPS, *CREATURES, *MACHINES, *VEHICLES, *SPACECRAFT, *BUILDINGS]


def main() -> None:
    for build in FIGURES:
        model = Model()
        shadow = at_y(0, *build(model))
        path = FOLDER / f"{build.__name__}.svg"
        path.write_text(draw(model.parts, shadow), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
