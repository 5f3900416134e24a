"""Rewrites static/cards/liveries/: uv run python -m scripts.liveries"""

from cards.livery_art import FOLDER

from . import emblems, scenery, trimmings
from .backdrops import BACKDROPS


def write(name: str, svg: str) -> None:
    (FOLDER / f"{name}.svg").write_text(svg, encoding="utf-8", newline="\n")


def main() -> None:
    for emblem in emblems.EMBLEMS:
        write(f"emblem-{emblem.__name__}", emblems.draw(emblem()))
    for backdrop in BACKDROPS:
        name = backdrop.__name__
        scene = backdrop()
        write(f"{name}-ground", scenery.from_the_ground(scene))
        write(f"{name}-air", scenery.from_the_air(scene))
        write(f"{name}-ground-lines", scenery.lines_from_the_ground(scene))
        write(f"{name}-air-lines", scenery.lines_from_the_air(scene))
        write(f"{name}-skyline", scenery.skyline(scene))
        write(f"{name}-skyline-lines", scenery.skyline_in_lines(scene))
    for name, outline in trimmings.SQUAD_SHAPES.items():
        write(f"squad-{name}", trimmings.squad_shape(outline))
    write("skirt", trimmings.skirt())
    write("rays", trimmings.rays())
    write("rays-lines", trimmings.rays_in_lines())


if __name__ == "__main__":
    main()
