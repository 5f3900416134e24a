"""One attack, as the command line and the calculator ask about it."""

from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import model_validator

from creations.rules import odds
from creations.rulesets import DEFAULT_RULESET, RULESETS
from creations.rulesets.brikwars2005.catalogue import MAX_CRANKINESS
from creations.values.document import Document
from creations.values.faults import RefusedError
from creations.values.fields import KeyWord, Roll, Whole
from creations.values.measures import MODELS, PLAIN, USE

Crankiness = Annotated[int, Whole(0, MAX_CRANKINESS, PLAIN)]


@dataclass(frozen=True)
class Answer:
    hit: float
    wound: float
    kill: float


class AttackQuestion(Document):
    ruleset: Annotated[str, KeyWord(RULESETS)] = DEFAULT_RULESET
    skill: Roll | None = None
    use: Annotated[int, Whole(0, 1_000_000, USE)] | None = None
    damage: Roll
    armor: Roll
    modifier: Annotated[int, Whole(-1_000_000, 1_000_000, PLAIN)] = 0
    attackers: Annotated[int, Whole(1, odds.MAX_ATTACKERS, MODELS)] = 1
    crankiness: Crankiness = 0
    target_crankiness: Crankiness = 0

    @model_validator(mode="after")
    def _can_be_rolled(self) -> Self:
        if not RULESETS[self.ruleset].has_skill:
            self._check_plain_dice()
        if (self.skill is None) != (self.use is None):
            field = "skill" if self.skill is None else "use"
            raise RefusedError("is missing. A roll to hit needs both Skill and Use.", field)
        if self.attackers > odds.most_attackers(self.damage_roll):
            raise RefusedError("makes too many dice: the limit is 500 in one roll.", "attackers")
        return self

    def _check_plain_dice(self) -> None:
        title = RULESETS[self.ruleset].title
        for field in ("skill", "use", "modifier", "crankiness", "target_crankiness"):
            if getattr(self, field):
                raise RefusedError(
                    f"is not for {title}, which has no roll to hit. Leave it out.", field
                )
        for field, dice in ("damage", self.damage), ("armor", self.armor):
            if any(sides != 6 for sides, _ in dice.pool):
                raise RefusedError(f"has a die that is no d6, and {title} rolls only those.", field)

    @property
    def damage_roll(self) -> odds.Roll:
        return odds.Roll(self.damage, self.crankiness, RULESETS[self.ruleset].has_skill)

    @property
    def armor_roll(self) -> odds.Roll:
        return odds.Roll(self.armor, self.target_crankiness, RULESETS[self.ruleset].has_skill)

    def answer(self) -> Answer:
        hit = 1.0
        if self.skill and self.use is not None:
            hit = odds.hit_chance(odds.Roll(self.skill, self.crankiness), self.use, self.modifier)
        damage, armor = self.damage_roll, self.armor_roll
        kill = odds.kill_chance(hit, damage, armor, self.attackers)
        return Answer(hit, odds.wound_chance(damage, armor), kill)
