"""Puts a model's picture together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from cards.pictures import INK
from creations.ldraw.colors import Color
from creations.ldraw.drawing.camera import SAMPLES_PER_PIXEL, aim
from creations.ldraw.drawing.canvas import FAR
from creations.ldraw.drawing.effort import Effort
from creations.ldraw.drawing.lines import ink_of
from creations.ldraw.drawing.relief import Relief, relief_of
from creations.ldraw.drawing.scene import Scene, SeenPart, scene_of
from creations.ldraw.drawing.shading import Shader
from creations.ldraw.drawing.shadows import ground_shadow, nook_shade
from creations.ldraw.drawing.surfaces import is_covered, paint_surfaces
from creations.ldraw.drawing.viewpoints import viewpoint_for
from creations.ldraw.geometry import Floats
from creations.ldraw.reading.placing import PlacedPart
from creations.ldraw.survey.found import UNTURNED, Turn

_BEHIND_GLASS = "#c9def2"  # A pale sky.


@dataclass(frozen=True)
class Drawing:
    image: Image.Image  # RGBA, cropped to the model and its shadow.
    relief: Relief


@dataclass(frozen=True)
class _Colored:
    """The model without its lines, in samples."""

    image: Image.Image
    depths: Floats  # Of the nearest surface, be it glass.
    uncovered: Sequence[SeenPart]


def draw(
    parts: Sequence[PlacedPart],
    colors: Mapping[int, Color],
    facing: Turn = UNTURNED,
    quarter_turns: int = 0,
    longest_side: int = 900,
) -> Drawing:
    """`facing` turns the model's front towards -z, and `quarter_turns` then about the vertical.

    Raises ModelError for a model that would take too long to draw.
    """
    upright = np.eye(4)
    upright[:3, :3] = facing
    effort = Effort()
    # A file can squash a part to nothing, or stretch it beyond what a float holds.
    with np.errstate(all="ignore"):
        viewpoint = viewpoint_for(parts, colors, upright, effort)
        turned = replace(viewpoint, aside=viewpoint.aside + 90 * (quarter_turns % 4))
        camera = aim(parts, upright, turned, longest_side)
        colored = _colored(scene_of(parts, colors, camera), effort)
        ink = ink_of(colored.uncovered, colored.depths, camera, effort)
    image = _in_ink(ground_shadow(colored.depths, camera))
    image.alpha_composite(colored.image.reduce(SAMPLES_PER_PIXEL))
    image.alpha_composite(_in_ink(ink.reduce(SAMPLES_PER_PIXEL)))

    box = image.getbbox() or (0, 0, image.width, image.height)
    left, top, right, bottom = (edge * SAMPLES_PER_PIXEL for edge in box)
    return Drawing(image.crop(box), relief_of(colored.depths[top:bottom, left:right], camera.scale))


def _colored(scene: Scene, effort: Effort) -> _Colored:
    surfaces = paint_surfaces(scene, effort)
    shader = Shader(scene)
    depths = surfaces.solid.depths()
    image = shader.picture_of(surfaces.solid)
    is_solid = image.getchannel("A").point(lambda alpha: 255 if alpha else 0)
    image.paste(INK, mask=nook_shade(depths, scene.camera))
    image.putalpha(is_solid)
    if not surfaces.glass.is_blank:
        glass_depths = surfaces.glass.depths()
        glass = shader.picture_of(surfaces.glass)
        glass.paste(0, mask=Image.fromarray(glass_depths > depths))
        # Left clear, it would let the card's outline show through and turn it dark.
        image.paste(_BEHIND_GLASS, mask=Image.fromarray((glass_depths < FAR) & (depths == FAR)))
        image.alpha_composite(glass)
        np.minimum(depths, glass_depths, out=depths)
    uncovered = [seen for seen in surfaces.painted if not is_covered(seen, surfaces.solid)]
    return _Colored(image, depths, uncovered)


def _in_ink(mask: Image.Image) -> Image.Image:
    image = Image.new("RGBA", mask.size, INK)
    image.putalpha(mask)
    return image
