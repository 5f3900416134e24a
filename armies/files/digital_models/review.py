"""One player's look at one model: its draft, where it is to go, and what the page shows."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from django.urls import reverse

from armies.files import staging
from armies.files.digital_models import pictures
from armies.files.digital_models.draft import Draft, file_names
from armies.files.digital_models.guesses import omissions
from armies.files.digital_models.naming import title_of
from armies.files.digital_models.units import MEDIA, FoundArmy, FoundUnit
from armies.models import SavedArmy
from armies.rules.heading import Heading
from armies.rules.pricing import price_army
from creations.rulesets import DEFAULT_RULESET, RULESETS

PLAIN_WIDTH = 260  # Of a picture to measure on, in CSS pixels, where no script can tell us.


@dataclass(frozen=True)
class Shown:
    """A unit on the page."""

    unit: FoundUnit
    picture_url: str  # Empty while there is no picture.
    failure: str  # Why there will be none.
    each: Fraction  # Its price alone.


@dataclass(frozen=True)
class Review:
    ticket: staging.Ticket
    draft: Draft
    library_id: int | None

    @cached_property
    def armies(self) -> list[SavedArmy]:
        """Those that it could join."""
        shelved = SavedArmy.objects.shelved_in(self.library_id)
        return list(shelved.only("name", "ruleset").order_by("-updated_at"))

    @cached_property
    def into(self) -> SavedArmy | None:
        """None for a new army, and for one that has gone to the bin meanwhile."""
        chosen = [army.pk for army in self.armies if str(army.pk) == self.draft.choices.into]
        return SavedArmy.objects.filter(pk__in=chosen).first()

    @property
    def added_to(self) -> SavedArmy | None:
        """For one who comes Back, and may think that a change here mends that army."""
        return next((army for army in self.armies if str(army.pk) == self.draft.added_to), None)

    @cached_property
    def found(self) -> FoundArmy:
        draft = self.draft
        title = title_of(draft.survey, draft.file_name)
        if self.into:
            heading = self.into.heading
        else:
            game = RULESETS.get(draft.choices.ruleset, RULESETS[DEFAULT_RULESET])
            heading = Heading(name=draft.choices.army_name or title, ruleset=game.key)
        return FoundArmy(draft.survey, title, heading, draft.choices, draft.poses)

    def unit(self, key: str) -> FoundUnit | None:
        return next((unit for unit in self.found.units if unit.key == key), None)

    def url(self, route: str = "review-model", **query: str) -> str:
        return reverse(route, query={"draft": self.ticket.token, **query})

    def context(self) -> dict[str, Any]:
        found = self.found
        drawn = file_names(self.ticket)
        undrawn = pictures.undrawn(self.ticket, self.draft, found.units)
        things = [thing for thing in found.things if not thing.find.is_trifle]
        trifles = [thing for thing in found.things if thing.find.is_trifle]
        return {
            "review": self,
            "found": found,
            "modeller": found.heading.game.modeller,
            "games": list(RULESETS.values()),
            "media": MEDIA,
            "plain_width": PLAIN_WIDTH,
            "omissions": omissions(found),
            "minifigs": [self._shown(unit, drawn) for unit in found.minifigs],
            "things": [self._shown(unit, drawn) for unit in things],
            "trifles": [self._shown(unit, drawn) for unit in trifles],
            "priced": price_army(found.army(photos={})),
            "has_kept_trifles": any(trifle.is_kept for trifle in trifles),
            "draw_url": self.url("draw-model"),
            "pictures_left": len(undrawn),
            "pictures_settled": len(found.units) - len(undrawn),
            "lacks_kept_pictures": any(unit.is_kept for unit in undrawn),
        }

    def _shown(self, unit: FoundUnit, drawn: set[str]) -> Shown:
        heading = self.found.heading
        is_drawn = unit.picture_name in drawn
        return Shown(
            unit=unit,
            picture_url=self.url("model-picture", name=unit.picture_name) if is_drawn else "",
            failure=self.draft.failures.get(unit.picture_name, ""),
            each=heading.game.price_alone(unit.design, heading.house_rules).each,
        )
