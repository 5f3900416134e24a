"""Makes a battle of frozen armies, for the New battle page and for a game night."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.urls import reverse

from armies.models import Battle
from armies.rules.army import Army
from armies.rules.scenario import Scenario
from armies.rules.snapshot import Snapshot
from creations.access.limits import check_room
from creations.refusals import SaveRefusedError
from creations.rulesets import RULESETS

MAX_MODELS = 1000


@dataclass(frozen=True)
class Combatant:
    snapshot: Snapshot
    side: int  # From 1. Allies have the same.
    player: str = ""

    @property
    def army(self) -> Army:
        return Army.model_validate(self.snapshot["army"])


def create_battle(
    library_id: int,
    combatants: Sequence[Combatant],
    scenario: Scenario | None = None,
    advanced: bool = False,
) -> Battle:
    """The combatants are in the order of their turns. Raises `SaveRefusedError` with the cause."""
    armies = [combatant.army for combatant in combatants]
    check_they_can_meet(armies)
    check_room(Battle.objects.shelved_in(library_id), "battles")
    return Battle.objects.create(
        library_id=library_id,
        name=" v ".join(army.name for army in armies),
        snapshots=[combatant.snapshot for combatant in combatants],
        sides=[combatant.side for combatant in combatants],
        players=[combatant.player for combatant in combatants],
        scenario=scenario.as_json() if scenario else None,
        advanced=advanced and bool(armies[0].game.tracker.advanced_option),
    )


def check_they_can_meet(armies: Sequence[Army]) -> None:
    if not armies:
        raise SaveRefusedError("Choose at least one army: yours, a share link or a file.")
    keys = {army.ruleset for army in armies}
    if len(keys) > 1:
        titles = " and ".join(game.title for game in RULESETS.values() if game.key in keys)
        raise SaveRefusedError(f"{titles} armies cannot meet: the games do not mix.")
    models = sum(entry.count for army in armies for entry in army.entries)
    if models > MAX_MODELS:
        raise SaveRefusedError(
            f"That is too many models: the limit for a battle is {MAX_MODELS:,}."
        )


def address_for(battle: Battle, army: int | None) -> str:
    """The tracker as it opens for the player of an army, by its place in the order of turns."""
    query = {} if army is None else {"army": army}
    return reverse("battle", args=[battle.token], query=query)
