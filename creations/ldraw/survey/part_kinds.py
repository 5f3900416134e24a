"""Kinds of parts that matter to a survey, going by their descriptions."""

import re

from creations.ldraw.survey.labels import Label

_WHEEL = re.compile(
    r"(wheel|tyre|tire|train wheel|technic (tread|sprocket wheel))\b"
    r"(?! (cover|holder|arch|bearing|hub))"
)
_TYRE = re.compile(r"tyre|tire")
_CANNON = re.compile(r"(weapon |projectile launcher )?cannon\b(?!.*\b(base|plunger|breech|ball)\b)")
_WING = re.compile(r"wing\b|wedge plate|(animal )?(\w+ )?wing\b")
_OF_AIRCRAFT = re.compile(r"plane\b|aircraft|tail\b(?! section)|propeller [2-4] blade|helicopter")
_COCKPIT = re.compile(r"windscreen|cockpit|canopy")
_HULL = re.compile(
    r"boat( (hull|section|base|stern|canoe|kayak|inflatable|rubber raft|bow(?! plate)|\d)|$)"
)
_PAVING = re.compile(r"(plate|tile|wing|wedge plate)\b")
_FIXTURE = re.compile(
    r".*\b(steering|ship wheel|ladder|lever|control stick|handlebars|rigging|fence|door|seat"
    r"|cannon|string|chain|hinge|bicycle|scooter|baseplate)\b"
)
_FITTING = re.compile(r"flag\b|.*\b(flame|blade|axe head|spear tip|oar head)\b")
_PLAIN_FITTING = re.compile(
    r"bar \d[.\d]*l\b|cone 1 x 1|(plate|tile|brick) (1 x 1 round|round 1 x 1)|dish 2 x 2"
)
_STEED = re.compile(
    r"(animal )?(?P<animal>horse|pony|camel|cow|elephant|mammoth|ostrich|dragon|dinosaur"
    r"|tauntaun|dewback|warg|reindeer|unicorn|polar bear|bear)\b"
)
_NO_BODY = re.compile(
    r"\b(head|saddle|barding|hitching|harness|bridle|armou?r|helmet|wing|tail|neck|arm|ear|horn"
    r"|tusk|trunk|jaw|flipper|quarter|baby|cub|(?<!movable )legs?)\b"
)
_OF_A_STEED = re.compile(rf"{_STEED.pattern}(?! hitching| harness)|animal (tail|horn)")


def is_baseplate(label: Label) -> bool:
    return label.words.startswith("baseplate") or label.category == "baseplate"


def is_wheel(label: Label) -> bool:
    """Or a tyre, or a tank's tread."""
    return bool(_WHEEL.match(label.subject))


def is_tyre(label: Label) -> bool:
    return bool(_TYRE.match(label.subject))


def is_cannon(label: Label) -> bool:
    """Its barrel, with or without a base."""
    return bool(_CANNON.match(label.subject))


def is_wing(label: Label) -> bool:
    """Most are plain wedges, which builders use for anything."""
    return not label.is_for_figures and bool(_WING.match(label.subject))


def is_of_aircraft(label: Label) -> bool:
    return not label.is_for_figures and bool(_OF_AIRCRAFT.match(label.subject))


def is_cockpit(label: Label) -> bool:
    return bool(_COCKPIT.match(label.subject))


def is_hull(label: Label) -> bool:
    return bool(_HULL.match(label.subject))


def is_paving(label: Label) -> bool:
    return bool(_PAVING.match(label.subject))


def is_fixture(label: Label) -> bool:
    """A figure takes hold of it without carrying it."""
    return bool(_FIXTURE.match(label.subject))


def is_fitting(label: Label) -> bool:
    """It can go on the end of something that is held."""
    return bool(_FITTING.match(label.subject)) or is_plain_fitting(label)


def is_plain_fitting(label: Label) -> bool:
    """One that is just as often built into a model."""
    return not _FITTING.match(label.subject) and bool(_PLAIN_FITTING.match(label.subject))


def steed_in(label: Label) -> str:
    """The animal's name, if the part is the body of one that can be ridden. Otherwise nothing."""
    named = _STEED.match(label.subject)
    if label.is_for_figures or not named or _NO_BODY.search(label.subject):
        return ""
    return named["animal"].title()


def is_of_a_steed(label: Label) -> bool:
    """A piece of such an animal, or what it wears. The shafts of a cart are neither."""
    return not label.is_for_figures and bool(_OF_A_STEED.match(label.subject))
