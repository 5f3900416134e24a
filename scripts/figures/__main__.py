"""Rewrites static/cards/figures/, one SVG named after each function in FIGURES."""

from pathlib import Path

from .buildings import building
from .creatures import bat, beast, giant, skeleton, spider, steed, vermin
from .drawing import draw
from .machines import cannon, catapult, robot, turret
from .model import Model, at_y
from .troops import gunslinger, pilot, rocketeer, trooper, worker
from .vehicles import car, flyer, helicopter, ship, submarine, tank
from .warriors import archer, hero, officer, pirate, soldier, swordsman, wizard

FOLDER = Path(__file__).resolve().parents[2] / "static" / "cards" / "figures"
WARRIORS = [soldier, hero, archer, swordsman, officer, wizard, pirate]
TROOPS = [trooper, gunslinger, rocketeer, pilot, worker]
CREATURES = [steed, beast, vermin, skeleton, giant, bat, spider]
MACHINES = [robot, catapult, cannon, turret]
VEHICLES = [car, tank, ship, submarine, flyer, helicopter]
FIGURES = [*WARRIORS, *TROOPS, *CREATURES, *MACHINES, *VEHICLES, building]


def main() -> None:
    for build in FIGURES:
        model = Model()
        shadow = at_y(0, *build(model))
        path = FOLDER / f"{build.__name__}.svg"
        path.write_text(draw(model.parts, shadow), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
