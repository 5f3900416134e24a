"""What became of the models of one army, and which it took from others."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from armies.battle.field.naming import own_name
from armies.battle.field.state import Battlefield
from creations.rules.prices import marked_sum
from creations.rules.tracker import TrackedModel
from creations.values.points import FREE


@dataclass(frozen=True)
class Fates:
    kept: list[TrackedModel]  # Its own that stand, and that it still holds.
    fallen: list[TrackedModel]  # Its own that fell in its service.
    taken: dict[int, list[TrackedModel]]  # Its own, by the army that holds them now.
    captured: dict[int, list[TrackedModel]]  # By the army that brought them. Some may have fallen.

    @classmethod
    def of(cls, field: Battlefield, army: int) -> Self:
        fates = cls(kept=[], fallen=[], taken={}, captured={})
        for model in field.models:
            if model.army != army:
                if model.holder == army:
                    fates.captured.setdefault(model.army, []).append(model)
            elif model.holder != army:
                fates.taken.setdefault(model.holder, []).append(model)
            elif model.is_standing:
                fates.kept.append(model)
            else:
                fates.fallen.append(model)
        return fates

    @property
    def lost(self) -> list[TrackedModel]:
        return self.fallen + [model for models in self.taken.values() for model in models]

    @property
    def captives(self) -> list[TrackedModel]:
        return [model for models in self.captured.values() for model in models]

    @property
    def survivors(self) -> list[TrackedModel]:
        """All that stands and is its own now, with the captured last."""
        return self.kept + standing(self.captives)


def standing(models: Iterable[TrackedModel]) -> list[TrackedModel]:
    return [model for model in models if model.is_standing]


def worth_of(models: Iterable[TrackedModel]) -> Fraction:
    """What they added to their armies' totals, whether or not they still stand."""
    return sum((model.entry.unit.each for model in models if model.entry.counted), FREE)


def marked_worth(models: list[TrackedModel]) -> str:
    return marked_sum(worth_of(models), any(model.entry.is_estimated for model in models))


def roll_call(models: Iterable[TrackedModel]) -> list[str]:
    """A phrase for each kind of model, such as "3 × Archer (Ann, Bo)"."""
    by_kind: dict[str, list[TrackedModel]] = defaultdict(list)
    for model in models:
        by_kind[model.entry.name].append(model)
    phrases = []
    for kind, alike in by_kind.items():
        phrase = kind if len(alike) == 1 else f"{len(alike)} × {kind}"
        names = [own_name(model) for model in alike if own_name(model)]
        phrases.append(f"{phrase} ({', '.join(names)})" if names else phrase)
    return phrases
