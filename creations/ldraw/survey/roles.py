"""What a part is to a figure, going by its description."""

import re
from enum import IntEnum, auto

from creations.ldraw.survey.labels import Label


class Role(IntEnum):
    NONE = auto()
    TORSO = auto()
    TORSO_WITH_HEAD = auto()  # Moulded as one.
    HEAD = auto()
    ARM = auto()
    HAND = auto()
    HIPS = auto()
    LEGS = auto()  # One, or both with their hips.
    WORN = auto()
    ACCESSORY = auto()  # Made to be held.


# For a part whose description says nothing, as an embedded one's may.
_BY_NUMBER = {
    "973": Role.TORSO,
    "76382": Role.TORSO,
    "3626": Role.HEAD,
    "28621": Role.HEAD,
    "3818": Role.ARM,
    "3819": Role.ARM,
    "3820": Role.HAND,
    "3815": Role.HIPS,
    "3816": Role.LEGS,
    "3817": Role.LEGS,
}
_MAKE = r"((mechanical|skeleton|martian|robot|girl|boy|woman|man|female|male|left|right) )*"
_WORN = (
    r"hair|hat|helmet|cap|headdress|headgear|hood|mask|crown|tiara|visor|goggles|(sun)?glasses"
    r"|plume|feathers?|beard|moustache|bandana|scarf|collar|cape|epaulettes?|armou?r|breastplate"
    r"|vest|lifevest|backpack|airtanks|air tanks|jet.?pack|scuba tank|quiver|scabbard|satchel|belt"
    r"|skirt|tail|wings?|costume|wrap|headphones|neckwear|neck bracket|footgear|flippers?"
    r"|snowshoe|skate|ski(?! pole)|d-basket"
)
# These start with "Minifig" too, but are built into models, or ridden.
_FIXTURES = (
    r"seat|handlebars|cannon|bicycle|scooter|skateboard|snowboard|hoverboard|surf ?board|stretcher"
    r"|hand truck|cauldron|compass|chain(?! ?saw)|barbed wire|tool holder|basketball net|drone"
)
# The first that fits the start of a description decides.
_BY_DESCRIPTION = (
    (re.compile(r"mechanical head and torso|torso/head|gollum$"), Role.TORSO_WITH_HEAD),
    (re.compile(rf"{_MAKE}(cuboid )?torso\b"), Role.TORSO),
    (re.compile(rf"{_MAKE}head\b|ghost shroud"), Role.HEAD),
    (re.compile(rf"{_MAKE}arm\b"), Role.ARM),
    (re.compile(r"hand( hook| harpoon| gorilla.*| left| right)?$|.*\bglove\b"), Role.HAND),
    (re.compile(rf"{_MAKE}legs?\b|hips and|lower body"), Role.LEGS),
    (re.compile(r"hips\b"), Role.HIPS),
)
# Studio leaves "Minifigure" off these.
_STUDIO_BODY = re.compile(r"torso\b|arm (left|right|skeleton|mechanical)|hand$|hips\b|legs?\b")
_FABULAND_HEAD = re.compile(r"\w+ head \d|\w+ head$")
_IS_WORN = re.compile(rf"(?!weapon|utensil|tool|shield|bar\b).*\b({_WORN})\b")
_IS_FIXTURE = re.compile(rf"(utensil |weapon )?({_FIXTURES})\b")


def role_of(label: Label) -> Role:
    if label.words.startswith("sticker"):
        return Role.NONE
    if label.is_for_figures or _STUDIO_BODY.match(label.subject):
        for pattern, role in _BY_DESCRIPTION:
            if pattern.match(label.subject):
                return role
    if label.number in _BY_NUMBER:
        return _BY_NUMBER[label.number]
    if label.category.endswith("wear"):
        return Role.WORN
    if not label.is_for_figures or _IS_FIXTURE.match(label.subject):
        return Role.NONE
    if label.number.startswith("u") and _FABULAND_HEAD.match(label.subject):
        return Role.HEAD
    return Role.WORN if _IS_WORN.match(label.subject) else Role.ACCESSORY
