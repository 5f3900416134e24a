"""One model in a battle: damage (7.5), Disruption (5.4), and the 1990s' fire and bleeding."""

from dataclasses import dataclass, replace

from cards.wording import isolated
from creations.rules.force import PricedEntry
from creations.rules.size_damage import ModelWithSize
from creations.rules.tracker import Button
from creations.rules.unit import Stat
from creations.rulesets.brikwars2005.modifiers import MAX_FIRE_LEVEL
from creations.rulesets.brikwars2005.stats import slowed, weapon_limit
from creations.rulesets.brikwars2005.unit import Unit

_CREATIONS = ("Creatures", "Vehicles", "Buildings")  # The categories that Grinding can wear down.


@dataclass
class Model2005(ModelWithSize):
    entry: PricedEntry[Unit]
    grinding: int = 0
    lost_parts: frozenset[int] = frozenset()  # By their indexes among the unit's parts.
    disrupted: bool = False  # It has Bailed or was Knocked Over (5.4).
    fire: int = 0
    bleeding: bool = False
    crankiness: int = 0  # No tap sets this: it follows from the army's other Heroes.

    @property
    def toughness(self) -> int:
        return max(1, self.entry.unit.stats.size)

    @property
    def is_one_of_many(self) -> bool:
        if self.grinding or self.disrupted or self.fire or self.bleeding:
            return False
        if self.entry.unit.parts:
            return False
        return super().is_one_of_many

    @property
    def moves(self) -> dict[str, int]:
        undamaged = self.entry.unit.stats.move
        return {medium: slowed(inches, self.size_damage) for medium, inches in undamaged.items()}

    @property
    def pace(self) -> int:
        return max(self.moves.values(), default=0)

    def current_stats(self) -> list[Stat]:
        return replace(self.entry.unit.stats, move=self.moves).labelled

    def facts(self) -> list[str]:
        design = self.entry.unit.design
        facts = []
        if self.size_damage:
            facts.append(f"Size Damage {self.size_damage} of {self.toughness}")
        if self.size_damage and design.weapons:
            facts.append(f'Weapons {weapon_limit(design, self.size_damage)}"')
        for index in sorted(self.lost_parts):
            facts.append(f"{isolated(self.entry.unit.parts[index].name)} lost")
        if self.crankiness:
            facts.append(f"Cranky {self.crankiness}")
        if self.grinding:
            facts.append(f"Grinding {self.grinding}")
        if self.disrupted:
            facts.append("Disrupted")
        if self.fire:
            facts.append(f"Fire level {self.fire}")
        if self.bleeding:
            facts.append("Bleeding")
        return facts + super().facts()

    def buttons(self, advanced: bool) -> list[Button]:
        buttons = super().buttons(advanced)
        if self.disrupted:
            buttons.append(Button("Recover", "disrupt", 0, "heal"))
        elif self.pace or self.entry.unit.attacks:  # A wall has no turn to lose.
            buttons.append(Button("Disrupted", "disrupt", 1))
        if advanced:
            buttons += self._hazard_buttons()
        return buttons

    def damage_buttons(self) -> list[Button]:
        buttons = super().damage_buttons()
        if self.entry.unit.design.category in _CREATIONS:
            buttons.append(Button("Grinding", "grind", 1))
        if self.grinding:
            buttons.append(Button("Less Grinding", "grind", -1, "heal"))
        return buttons + self._part_buttons()

    def _part_buttons(self) -> list[Button]:
        buttons = []
        for index, part in enumerate(self.entry.unit.parts):
            if index in self.lost_parts:
                buttons.append(Button(f"Mend {part.name}", "lose-part", -(index + 1), "heal"))
            else:
                buttons.append(Button(f"Lose {part.name}", "lose-part", index + 1))
        return buttons

    def _hazard_buttons(self) -> list[Button]:
        buttons = []
        if self.fire < MAX_FIRE_LEVEL:
            buttons.append(Button("Fire", "burn", 1))
        if self.fire:
            buttons.append(Button("Less fire", "burn", -1, "heal"))
        if self.entry.unit.stats.skill:  # Only what has a Mind can bleed.
            if self.bleeding:
                buttons.append(Button("Bandage", "bleed", 0, "heal"))
            else:
                buttons.append(Button("Bleeding", "bleed", 1))
        return buttons

    def start_turn(self) -> None:
        super().start_turn()
        self.disrupted = False

    def disrupt(self, is_down: int) -> str:
        self.disrupted = is_down > 0
        return "is Disrupted" if self.disrupted else "has recovered"

    def grind(self, points: int) -> str:
        self.grinding = max(0, self.grinding + points)
        return f"has Grinding {self.grinding}"

    def lose_part(self, place: int) -> str:
        """`place` is that of a part on its card, from 1. Its negative mends the part."""
        parts = self.entry.unit.parts
        index = abs(place) - 1
        if not 0 <= index < len(parts):
            return ""
        name = isolated(parts[index].name)
        if place < 0:
            self.lost_parts -= {index}
            return f"has its {name} back"
        self.lost_parts |= {index}
        return f"lost its {name}"

    def burn(self, dice: int) -> str:
        self.fire = min(MAX_FIRE_LEVEL, max(0, self.fire + dice))
        return f"has fire level {self.fire}"

    def bleed(self, wounded: int) -> str:
        self.bleeding = wounded > 0
        return "is bleeding" if self.bleeding else "was bandaged"

    actions = ModelWithSize.actions | {
        "grind": grind,
        "lose-part": lose_part,
        "disrupt": disrupt,
        "burn": burn,
        "bleed": bleed,
    }
