"""Tracks the Feat of a Hero, for the games that allow one from each turn to the next."""

from dataclasses import dataclass

from creations.rules.tracker import Button, TrackedModel


@dataclass
class ModelWithFeats(TrackedModel):
    feat_used: bool = False

    @property
    def is_hero(self) -> bool:
        return self.entry.unit.design.category == "Heroes"

    @property
    def is_one_of_many(self) -> bool:
        return super().is_one_of_many and not self.is_hero

    def facts(self) -> list[str]:
        return ["Feat used"] if self.feat_used else []

    def buttons(self, advanced: bool) -> list[Button]:
        others = super().buttons(advanced)
        if not self.is_hero:
            return others
        if self.feat_used:
            return [Button("Feat back", "feat", 0, "heal"), *others]
        return [Button("Use Feat", "feat", 1), *others]

    def start_turn(self) -> None:
        self.feat_used = False

    def mark_feat(self, used: int) -> str:
        self.feat_used = used > 0
        return "used its Feat" if self.feat_used else "has its Feat back"

    actions = TrackedModel.actions | {"feat": mark_feat}
