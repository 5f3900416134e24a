"""The words that a 2020 spreadsheet takes, and the lists that they make."""

from collections.abc import Mapping, Sequence

from creations.rules.spreadsheet import everyday_words as everyday
from creations.rules.spreadsheet.item_lists import ItemList
from creations.rules.spreadsheet.vocabulary import Vocabulary, word_list
from creations.rules.unit import MEDIA
from creations.rulesets.brikwars2020.arms import GEAR, HEAVY_ARMOR, LIGHT_ARMOR, WEAPONS
from creations.rulesets.brikwars2020.creation_rules import (
    ELEMENTS,
    ENHANCEMENTS,
    FULL_MIND,
    IMPAIRMENTS,
    MINDS,
    NO_MIND,
)
from creations.rulesets.brikwars2020.currency import PRICE, SIGNED_PRICE
from creations.rulesets.brikwars2020.parts import (
    Adjustment2020,
    Gear2020,
    Specialty2020,
    Weapon2020,
)
from creations.rulesets.brikwars2020.specialties import SPECIALTIES
from creations.rulesets.brikwars2020.templates import TEMPLATES

Words = Mapping[str, Sequence[str]]


def _refined(families: Words, finer: Words) -> Words:
    """This edition has kinds of its own for some words of the shared families."""
    claimed = {word for words in finer.values() for word in words}
    sorted_words = {kind: list(words) for kind, words in finer.items()}
    for kind, words in families.items():
        sorted_words.setdefault(kind, []).extend(word for word in words if word not in claimed)
    return sorted_words


BUILT_TYPES = {"vehicle": "Vehicle", "creature": "Creature", "structure": "Structure"}
TYPE_WORDS = Vocabulary(
    "type",
    {key: template.name for key, template in TEMPLATES.items()} | BUILT_TYPES,
    {
        "minifig": everyday.TROOPERS,
        "hero": everyday.HEROES,
        "horse": everyday.STEEDS,
        "heavy": ["heavy infantry"],
        "tek": word_list("tech, technician"),
        "medik": ["medic"],
        "mechanik": ["mechanic"],
        "cybernetik": ["cybernetic"],
        "vehicle": [*everyday.VEHICLES, "creation", "construction", "from parts", "custom"],
        "creature": everyday.BEASTS,
        "structure": everyday.BUILDINGS,
    },
)

_AUTOMATIC_ARMS = word_list("machine gun, submachine gun, smg, minigun, assault rifle, gatling gun")
_SCATTERING_ARMS = word_list("shotgun, blunderbuss, scattergun")

GEAR_WORDS = Vocabulary(
    "gear",
    {key: stock.name for key, stock in GEAR.items()},
    _refined(
        {
            "hand-weapon": everyday.SHORT_ARMS,
            "heavy-weapon": everyday.HEAVY_ARMS,
            "two-handed-weapon": everyday.LONG_ARMS,
            "short-ranged-weapon": [*everyday.SIDEARMS, *everyday.SHORT_BOWS],
            "long-ranged-weapon": everyday.SHOULDER_ARMS,
            "explosive": [*everyday.EXPLOSIVES, *everyday.ROCKETS],
            "random-object": everyday.ODDMENTS,
            "shield": everyday.SHIELDS,
            HEAVY_ARMOR: everyday.BODY_ARMOR,
            "tool": everyday.TOOLS,
            "bazooka": everyday.SHOULDER_LAUNCHERS,
        },
        finer={
            LIGHT_ARMOR: word_list(
                """armor, armour, light armour, body armor, body armour, leather armor,
                leather armour, mail, chain mail, breastplate, cuirass, flak jacket"""
            ),
            "heavy-shield": ["tower shield"],
            "shield": ["light shield"],
            "wand": ["magic wand"],
            "staff": word_list("magic staff, wizard staff, lightning staff"),
            "shotgun": _SCATTERING_ARMS,
            "autogun": _AUTOMATIC_ARMS,
            "flamegun": word_list("flamethrower, flamer"),
        },
    ),
    advice='To keep its name, write "Banner (Random Object)" or "Banner (custom)".',
)
GEAR_LIST = ItemList(
    Gear2020,
    GEAR_WORDS,
    implied={word: {"hands": 2} for word in everyday.SHORT_BOWS},
    price=PRICE,
    usual_prices={key: stock.cost for key, stock in GEAR.items()},
)

WEAPON_WORDS = Vocabulary(
    "weapon",
    {key: stock.name for key, stock in WEAPONS.items()},
    _refined(
        {
            "melee": [*everyday.CLOSE_COMBAT_ARMS, *everyday.RAMS],
            "melee-shield": everyday.SHIELDS,
            "gun": [*everyday.BIG_GUNS, *everyday.SIDEARMS, *everyday.SHOULDER_ARMS],
            "launcher": [*everyday.THROWERS, *everyday.SHOULDER_LAUNCHERS],
            "explosive": [*everyday.EXPLOSIVES, "shell", "cannonball"],
            "rocket": everyday.ROCKETS,
        },
        finer={
            "blastgun": _SCATTERING_ARMS,
            "machinegun": [*_AUTOMATIC_ARMS, "autocannon"],
            "flamethrower": word_list("flamer, flamegun, breath, fire breath"),
            "cannon": word_list("howitzer, railgun"),
        },
    ),
    advice='To keep its name, write "Zapper 2 (Gun)".',
)
WEAPON_LIST = ItemList(Weapon2020, WEAPON_WORDS, number_field="size")

# A Specialist's name stands for its Specialty, if it has just one.
_SPECIALISTS = {
    template.specialties[0]: [template.name.lower()]
    for template in TEMPLATES.values()
    if len(template.specialties) == 1
}
SPECIALTY_LIST = ItemList(
    Specialty2020,
    Vocabulary(
        "Specialty",
        {key: stock.name for key, stock in SPECIALTIES.items()},
        _refined(
            _SPECIALISTS,
            finer={
                "ker-triage": ["medic"],
                "mechanikal-aptitude": ["mechanic", "mechanical aptitude"],
            },
        ),
        advice='For one of your own, write "Lucky (1 Ü)".',
    ),
    keeps_words=False,
    price=SIGNED_PRICE,
    usual_prices={key: stock.cost for key, stock in SPECIALTIES.items()},
)

ADJUSTMENT_LIST = ItemList(
    Adjustment2020, name_field="label", number_field="cost", price=SIGNED_PRICE
)

MIND_WORDS = Vocabulary(
    "Mind",
    {NO_MIND: "None"} | {key: kind.name for key, kind in MINDS.items()},
    {
        NO_MIND: word_list("no mind, no, n, false"),
        FULL_MIND: everyday.FULL_MINDS,
        **{key: everyday.half_mind_words(key) for key, kind in MINDS.items() if kind.is_half},
    },
)

PROPULSION_WORDS = Vocabulary(
    "propulsion",
    MEDIA,
    {
        "ground": word_list("land, wheels, tracks, treads, legs, walker"),
        "water": word_list("sea, sail, oars, boat, ship"),
        "underwater": ["submarine"],
        "flight": word_list("air, fly, flying, flyer, wings, jets, aircraft"),
    },
)

ENHANCEMENT_WORDS = Vocabulary(
    "Enhancement",
    ENHANCEMENTS,
    {
        "armor": ["armour"],
        "move": word_list("movement, speed"),
        "action": ["action die"],
        "minds": word_list("extra mind, multiple minds"),
        "value": ["cheaper"],
    },
    advice='Write how many it has, as in "Armor 2, Move 1".',
)

IMPAIRMENT_WORDS = Vocabulary(
    "Impairment",
    IMPAIRMENTS,
    {"armor": word_list("armour, no armour, unarmored, unarmoured"), "speed": ["slow", "move"]},
    advice="A Half Mind goes in the Mind column, and a higher Value in the Dearer column.",
)

ELEMENT_WORDS = Vocabulary(
    "SuperNatural die", ELEMENTS, {"d12": ["magic"]}, advice='Or write dice, as in "2d4, 1d8".'
)
