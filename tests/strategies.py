"""Valid designs and armies, as JSON, that reach every field. And texts that suit no field."""

from fontTools.ttLib import TTFont
from hypothesis import strategies as st

from cards.folders import STATIC
from cards.pictures import FIGURES
from creations.rules.unit import MEDIA
from creations.rulesets.brikwars2005.catalogue import (
    GEAR,
    LEVELS_WEAKER,
    MINDS,
    SPECIALTIES,
    STOCK,
    TEMPLATES,
    WEAPONS,
)
from creations.rulesets.brikwars2005.house_rules import SWITCHES
from creations.rulesets.quikwars.catalogue import GEAR as QUIK_GEAR
from creations.rulesets.quikwars.catalogue import PROPULSION
from tests.builders import AWKWARD_NAMES


def _not_in_our_fonts(below):
    """These depend on a machine's fonts, and pdfminer misreads a PDF that has a missing glyph."""
    with TTFont(STATIC / "cards" / "fonts" / "SourceSans3-Bold.ttf") as font:
        drawn = set(map(chr, font.getBestCmap()))
    letters = map(chr, range(below))
    return [letter for letter in letters if not drawn.issuperset(letter + letter.upper())]


_letters = st.characters(
    categories=("L", "N", "P", "S", "Zs"),
    max_codepoint=0x52F,
    exclude_characters=_not_in_our_fonts(0x530),
)
_typed_names = st.text(_letters, min_size=1, max_size=80).filter(str.strip)
names = _typed_names | st.sampled_from(AWKWARD_NAMES)
_AWKWARD_NUMBERS = ["0", "-1", "1e9", "NaN", "9" * 30, "½", "²", "٣", "1d", "500d100"]
_AWKWARD_WORDS = ["", " ", "\0", "custom", "a:b:c", "{}"]
_short_texts = st.text(st.characters(codec="utf-8"), max_size=12)
awkward_texts = st.sampled_from(_AWKWARD_NUMBERS + _AWKWARD_WORDS) | _short_texts
texts = st.lists(names, max_size=4).map("\n".join)
prices = st.integers(0, 60).map(lambda halves: halves / 2)
signed_prices = st.integers(-60, 60).map(lambda halves: halves / 2)
dice = st.sampled_from(["0", "4", "d6", "2D6 + 1", "4+1d6", "1d10+2d6-3"])
flags = st.booleans()
counts = st.integers(1, 4)


def _fields(required, **optional):
    """Dicts with all of the required fields, and any of the others."""
    return st.fixed_dictionaries(required, optional=optional)


def _kind(*kinds):
    return {"kind": st.sampled_from(kinds)}


_carried = {"name": names, "count": counts, "stowed": flags, "text": texts}
gear = st.one_of(
    _fields(_kind(*GEAR), **_carried),
    _fields(_kind("short-ranged-weapon"), hands=st.integers(1, 2), launcher=flags, **_carried),
    _fields(_kind("long-ranged-weapon"), launcher=flags),
    _fields(
        _kind("custom") | {"name": names, "cost": prices},
        count=counts,
        hands=st.integers(0, 3),
        use=st.integers(0, 20),
        range=st.sampled_from(["cc", "12", '1d6+2"', "line of sight"]),
        damage=dice,
        text=texts,
    ),
)
_sized = {"size": st.integers(1, 7)}
weapons = st.one_of(
    _fields(
        _kind(*WEAPONS) | _sized, name=names, count=counts, turret=flags, area=names, text=texts
    ),
    _fields(_kind("explosive", "rocket") | _sized, stowed=flags, count=st.integers(1, 20)),
)
parts = _fields(_kind(*LEVELS_WEAKER) | {"name": names})
specialties = st.one_of(
    _fields(_kind(*SPECIALTIES), text=texts),
    _fields(_kind("custom") | {"name": names, "cost": signed_prices}, text=texts),
)
_extras = dict.fromkeys(("skill_boosts", "multidexterity", "multitasking"), st.integers(0, 3))
_common = {
    "move": _fields({}, **dict.fromkeys(MEDIA, st.integers(0, 26))),
    "space_only": flags,
    "gear": st.lists(gear, max_size=4),
    "weapons": st.lists(weapons, max_size=4),
    "parts": st.lists(parts, max_size=4),
    "specialties": st.lists(specialties, max_size=3),
    "adjustments": st.lists(_fields({"label": names, "cost": signed_prices}), max_size=2),
    "overrides": _fields({}, skill=dice, armor=dice),
    "cliche": names,
    "notes": texts,
    "figure": st.sampled_from(FIGURES),
    "two_sided": flags,
    "show_odds": flags,
    "crop": _fields(
        {}, x=st.integers(0, 100), y=st.integers(0, 100), zoom=st.integers(100, 300), whole=flags
    ),
}
_minds = _fields({}, behaviors=texts, **_kind(*MINDS), **_extras)
designs = st.one_of(
    _fields(
        {"name": names, "template": st.sampled_from(list(TEMPLATES))},
        mind=_fields({}, behaviors=texts, **_extras),
        **_common,
    ),
    _fields(
        {"name": names, "size": st.integers(0, 30)},
        structure_level=st.integers(0, 5),
        mind=_minds,
        **_common,
    ),
    _fields({"name": names, "size": st.just(0), "vermin_armor": st.integers(0, 9)}, mind=_minds),
)
_siege_weapons = _fields({}, name=names, crew=st.integers(1, 99), text=texts)
quik_designs = st.one_of(
    _fields(
        {"name": names, "type": st.sampled_from(["minifig", "hero"])},
        gear=st.lists(st.sampled_from(list(QUIK_GEAR)), max_size=7),
        notes=texts,
    ),
    _fields({"name": names, "type": st.just("steed")}, two_sided=flags),
    _fields(
        {"name": names, "type": st.just("construction")},
        propulsion=_fields({}, **dict.fromkeys(PROPULSION, st.integers(0, 99))),
        siege_weapons=st.lists(_siege_weapons, max_size=5),
    ),
)
house_rules = _fields(
    {},
    prices=st.dictionaries(st.sampled_from(list(STOCK)), prices, max_size=3),
    **{switch.key: flags for switch in SWITCHES},
)


@st.composite
def entry_lists(draw):
    """An entry may be aboard an earlier one only, so there is never a loop."""
    entries = []
    for number in range(draw(st.integers(0, 6))):
        carriers = st.sampled_from([None, *(entry["id"] for entry in entries)])
        placed = {"id": st.just(f"e{number}"), "design": designs, "aboard": carriers}
        squads = st.sampled_from(["Left", "Right"])
        entries.append(draw(_fields(placed, count=counts, counted=flags, squad=squads)))
    return entries
