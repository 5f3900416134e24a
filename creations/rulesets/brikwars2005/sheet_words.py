"""The words that a 2005 spreadsheet takes, and the lists that they make."""

from creations.rules.spreadsheet import everyday_words as everyday
from creations.rules.spreadsheet.item_lists import ItemList
from creations.rules.spreadsheet.vocabulary import Vocabulary, word_list
from creations.rulesets.brikwars2005.catalogue import (
    ARMOR_PLATE,
    FULL_MIND,
    GEAR,
    LEVELS_WEAKER,
    MINDS,
    SPECIALTIES,
    TEMPLATES,
    WEAPONS,
)
from creations.rulesets.brikwars2005.currency import PRICE, SIGNED_PRICE
from creations.rulesets.brikwars2005.parts import (
    Adjustment,
    Gear,
    Mind,
    NamedPart,
    Specialty,
    Weapon,
)

# The glossary of chapter 7 has these words for what is built from parts.
BUILT_TYPES = {
    "vehicle": "Vehicle",
    "creature": "Creature",
    "building": "Building",
    "vermin": "Vermin",
}
TYPE_WORDS = Vocabulary(
    "type",
    {key: template.name for key, template in TEMPLATES.items()} | BUILT_TYPES,
    {
        "minifig": everyday.TROOPERS,
        "hero": everyday.HEROES,
        "medik": ["medic"],
        "mechanik": ["mechanic"],
        "vehicle": [*everyday.VEHICLES, "creation", "construction", "from parts", "custom"],
        "creature": [*everyday.BEASTS, *everyday.STEEDS],
        "building": everyday.BUILDINGS,
    },
)

GEAR_WORDS = Vocabulary(
    "gear",
    {key: stock.name for key, stock in GEAR.items()},
    {
        "hand-weapon": everyday.SHORT_ARMS,
        "heavy-weapon": everyday.HEAVY_ARMS,
        "two-handed-weapon": everyday.LONG_ARMS,
        "short-ranged-weapon": [*everyday.SIDEARMS, *everyday.SHORT_BOWS],
        "long-ranged-weapon": [*everyday.SHOULDER_ARMS, *everyday.SHOULDER_LAUNCHERS],
        "explosive": [*everyday.EXPLOSIVES, *everyday.ROCKETS],
        "random-object": everyday.ODDMENTS,
        "shield": everyday.SHIELDS,
        "armor": everyday.BODY_ARMOR,
        "heavy-shield": ["tower shield"],
        "tool": everyday.TOOLS,
    },
    advice='To keep its name, write "Banner (Random Object)" or "Banner (2 CP)".',
)
GEAR_LIST = ItemList(
    Gear,
    GEAR_WORDS,
    implied={  # 3.2
        **{word: {"hands": 2} for word in everyday.SHORT_BOWS},
        **{word: {"launcher": True} for word in everyday.SHOULDER_LAUNCHERS},
    },
    price=PRICE,
    usual_prices={key: stock.cost for key, stock in GEAR.items()},
)

WEAPON_WORDS = Vocabulary(
    "weapon",
    {key: stock.name for key, stock in WEAPONS.items()},
    {
        "melee": everyday.CLOSE_COMBAT_ARMS,
        "jousting": [*everyday.RAMS, "lance"],
        "gun": [*everyday.BIG_GUNS, *everyday.SIDEARMS, *everyday.SHOULDER_ARMS],
        "launcher": [*everyday.THROWERS, *everyday.SHOULDER_LAUNCHERS],
        "explosive": everyday.EXPLOSIVES,
        "rocket": everyday.ROCKETS,
        ARMOR_PLATE: word_list("armour plate, armor plating, armour plating, plate, plating"),
    },
    advice='To keep its name, write "Zapper 2 (Gun)".',
)
WEAPON_LIST = ItemList(Weapon, WEAPON_WORDS, number_field="size")

SPECIALTY_LIST = ItemList(
    Specialty,
    Vocabulary(
        "Specialty",
        {key: stock.name for key, stock in SPECIALTIES.items()},
        {
            "piloting": ["pilot"],
            "leadership": ["officer"],
            "gunnery": ["gunner"],
            "sniping": ["sniper"],
            "ker-triage": ["medik", "medic"],
            "mechanikal-aptitude": ["mechanik", "mechanic", "mechanical aptitude"],
        },
        advice='For one of your own, write "Lucky (2 CP)".',
    ),
    keeps_words=False,
    price=SIGNED_PRICE,
    usual_prices={key: stock.cost for key, stock in SPECIALTIES.items()},
)

PART_LIST = ItemList(
    NamedPart,
    Vocabulary(
        "part",
        {kind: kind.capitalize() for kind in LEVELS_WEAKER},
        advice='Write "Drawbridge (Moving)".',
    ),
    needs_a_name=True,
)

ADJUSTMENT_LIST = ItemList(Adjustment, name_field="label", number_field="cost", price=SIGNED_PRICE)

_HALF_MINDS = {key: everyday.half_mind_words(key) for key, kind in MINDS.items() if kind.half}
MIND_LIST = ItemList(
    Mind,
    Vocabulary(
        "Mind",
        {key: kind.name for key, kind in MINDS.items()},
        {FULL_MIND: everyday.FULL_MINDS, **_HALF_MINDS},
    ),
    keeps_words=False,
)
