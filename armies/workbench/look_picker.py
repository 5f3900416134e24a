"""The Details page's choice of an emblem, a second colour and a backdrop.

Each is a set of radio buttons. "own" stands for the value of a field beside them.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from cards.backdrops import BACKDROPS
from cards.card import Livery
from cards.emblems import EMBLEMS, uploaded
from cards.look import Look, suitable_second_color
from creations.values.form_data import FormNode

_SECOND_COLORS = {
    "#f4f6fa": "White",
    "#f6e7b4": "Cream",
    "#ffd21f": "Yellow",
    "#ff8a24": "Orange",
    "#d3302a": "Red",
    "#ff9fc6": "Pink",
    "#7fd6f7": "Sky blue",
    "#1c3f94": "Navy",
    "#9bdc4f": "Lime",
    "#232838": "Black",
}


@dataclass(frozen=True)
class LookPicker:
    emblems: dict[str, str]  # The address of each one's picture, by its name.
    backdrops: dict[str, str]
    own_emblem: str  # The hash of an upload, or empty.
    own_emblem_url: str
    second_colors: dict[str, str]
    own_second_color: str  # Empty unless the chosen one is not on offer.
    suitable_second_color: str


def with_own_choices(typed: dict[str, Any], posted: Mapping[str, Any]) -> dict[str, Any]:
    own = {
        name: posted.get(f"own_{name}")
        for name in ("emblem", "second_color")
        if typed.get(name) == "own"
    }
    return typed | own


def look_picker(livery: Livery, form: FormNode) -> LookPicker:
    second_color = str(form["second_color"])
    own_emblem = uploaded(str(form["emblem"])) or ""
    return LookPicker(
        emblems={name: Look(replace(livery, emblem=name)).emblem_url for name in EMBLEMS},
        backdrops={name: Look(replace(livery, backdrop=name)).backdrop_url() for name in BACKDROPS},
        own_emblem=own_emblem,
        own_emblem_url=Look(replace(livery, emblem=own_emblem)).emblem_url,
        second_colors=_SECOND_COLORS,
        own_second_color="" if second_color in _SECOND_COLORS else second_color,
        suitable_second_color=suitable_second_color(livery.color),
    )
