"""Stock gear and weapons. All of them are free."""

from dataclasses import dataclass
from fractions import Fraction

from creations.rules.prices import Source
from creations.rules.unit import CLOSE_COMBAT
from creations.values.dice import Dice, d
from creations.values.points import FREE


@dataclass(frozen=True)
class ActionDice:
    """Damage that is rolled with the wielder's Action die."""

    count: int = 1
    plus: int = 0

    def rolled_with(self, action: Dice) -> Dice:
        return action * self.count + self.plus

    def __mul__(self, times: int) -> "ActionDice":
        return ActionDice(self.count * times, self.plus * times)

    def __str__(self) -> str:
        return f"{self.count}A{self.plus:+}" if self.plus else f"{self.count}A"


@dataclass(frozen=True)
class StockGear:
    name: str
    hint: str
    hands: int = 1
    use: int | None = None
    range: str | None = None
    damage: Dice | ActionDice | None = None
    note: str = ""
    one_use: bool = False
    cost: Fraction = FREE
    source: Source = "printed"


LIGHT_ARMOR = "light-armor"
HEAVY_ARMOR = "heavy-armor"
LIGHT_ARMOR_BONUS = 2
EXPLOSIVE = "explosive"
LESS_THE_DISTANCE = "less 1 an inch"
ARCS_AND_BURSTS = "−1 each arc or burst"

GEAR = {
    "hand-weapon": StockGear(
        "Hand Weapon", "knife, club, short sword", use=2, range=CLOSE_COMBAT, damage=ActionDice()
    ),
    "heavy-weapon": StockGear(
        "Heavy Weapon",
        "spear, broadsword, battleaxe",
        use=3,
        range=CLOSE_COMBAT,
        damage=ActionDice(plus=2),
        note='knocks back 1"',
    ),
    "two-handed-weapon": StockGear(
        "Two-Handed Weapon",
        "lance, halberd, greatsword",
        hands=2,
        use=4,
        range=CLOSE_COMBAT,
        damage=ActionDice(2),
        note='knocks back 1"',
    ),
    "short-ranged-weapon": StockGear(
        "Short-Ranged Weapon", "pistol, sling", use=3, range='6"', damage=d(6)
    ),
    "long-ranged-weapon": StockGear(
        "Long-Ranged Weapon", "rifle, longbow", hands=2, use=3, range='10"', damage=d(6) + 1
    ),
    EXPLOSIVE: StockGear(
        "Explosive", "grenade, bomb", hands=0, use=2, range='3"', damage=d(10), one_use=True
    ),
    "shield": StockGear(
        "Shield", "a Parry gives Deflection", use=2, range=CLOSE_COMBAT, note="Parry: Deflection"
    ),
    "heavy-shield": StockGear(
        "Heavy Shield",
        "a tall Shield that also gives cover",
        use=3,
        range=CLOSE_COMBAT,
        note="Parry: Deflection; cover",
    ),
    LIGHT_ARMOR: StockGear("Light Armor", "Armor +2, but no swimming", hands=0),
    HEAVY_ARMOR: StockGear("Heavy Armor", "Deflection, but Half Speed and no swimming", hands=0),
    "tool": StockGear(
        "Tool", "wrench, radio, medikal kit", use=3, range=CLOSE_COMBAT, damage=ActionDice(plus=-1)
    ),
    "random-object": StockGear(
        "Random Object",
        "chair leg, rock, frying pan",
        use=4,
        range=CLOSE_COMBAT,
        damage=ActionDice(plus=-2),
    ),
    "wand": StockGear(
        "Wand", 'carries SuperNatural effects 6"', use=2, range='6"', note="SuperNatural reach"
    ),
    "staff": StockGear(
        "Staff",
        'carries SuperNatural effects 10"',
        hands=2,
        use=3,
        range='10"',
        note="SuperNatural reach",
    ),
    "shotgun": StockGear(
        "ShotGun",
        "strong up close",
        hands=2,
        use=3,
        range='6"',
        damage=d(8) + 1,
        note=LESS_THE_DISTANCE,
    ),
    "autogun": StockGear(
        "AutoGun",
        "fires in arcs or bursts",
        hands=2,
        use=3,
        range='8"',
        damage=d(6) + 1,
        note=ARCS_AND_BURSTS,
    ),
    "flamegun": StockGear(
        "FlameGun", "does Fire Damage", hands=2, use=2, range='5"', damage=d(4) + 1, note="Fire"
    ),
    "bazooka": StockGear(
        "Bazooka", "fires its ammunition", hands=2, use=3, range='6"', note="ammunition’s Damage"
    ),
    "railgun": StockGear(
        "RailGun", "fires its ammunition", hands=2, use=3, range='8"', note="ammunition’s Damage"
    ),
}


@dataclass(frozen=True)
class BySize:
    """A figure that grows with a weapon's Size."""

    times: int = 0
    plus: int = 0

    def at(self, size: int) -> int:
        return self.times * size + self.plus


@dataclass(frozen=True)
class WeaponClass:
    name: str
    hint: str
    use: BySize
    range: BySize | None  # None is Close Combat.
    damage: Dice | ActionDice | None  # For each inch of its Size.
    note: str = ""
    one_use: bool = False


MELEE_SHIELD = "melee-shield"
FIRES_EXPLOSIVES = ("launcher", "cannon")

WEAPONS = {
    "melee": WeaponClass(
        "Melee Weapon", "claws, jaws, a giant blade", BySize(1, 1), None, ActionDice()
    ),
    MELEE_SHIELD: WeaponClass("Melee Shield", "a Parry gives Deflection", BySize(2), None, None),
    "gun": WeaponClass("Gun", "a laser, a ballista", BySize(1, 2), BySize(4, 2), d(6)),
    "blastgun": WeaponClass(
        "BlastGun", "strong up close", BySize(1, 1), BySize(2, 2), d(8), LESS_THE_DISTANCE
    ),
    "machinegun": WeaponClass(
        "MachineGun", "fires in arcs or bursts", BySize(1, 2), BySize(3, 2), d(6), ARCS_AND_BURSTS
    ),
    "flamethrower": WeaponClass(
        "FlameThrower", "a jet of fire, a dragon’s breath", BySize(1, 1), BySize(2, 2), d(4), "Fire"
    ),
    "launcher": WeaponClass(
        "Launcher", "catapult, mortar", BySize(2), BySize(6), None, "payload’s Damage"
    ),
    "cannon": WeaponClass(
        "Cannon",
        "fires its ammunition, then reloads",
        BySize(1, 3),
        BySize(4),
        None,
        "ammunition’s Damage; reloads",
    ),
    "rocket": WeaponClass("Rocket", "missile, torpedo", BySize(2), BySize(6), d(10), one_use=True),
    EXPLOSIVE: WeaponClass(
        "Explosive",
        "a bomb or a shell; its Size counts bricks",
        BySize(plus=2),
        BySize(plus=3),
        d(10),
        one_use=True,
    ),
}
