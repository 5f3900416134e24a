"""Next week's army: what stands when a battle ends, under the same heading."""

from armies.battle.field.naming import own_name
from armies.battle.field.state import Battlefield
from armies.battle.report.fates import Fates
from armies.battle.report.veterans import name_for_next_week, notes_with_the_veterans
from armies.rules.army import MAX_ENTRIES, Army
from armies.rules.entry import Entry
from creations.refusals import SaveRefusedError
from creations.rules.tracker import TrackedModel

# Models with the same one share an entry. It holds the army and the entry that a model came with,
# and then those of its carrier, of that one's carrier, and so on.
Berth = tuple[tuple[int, int], ...]


def army_of_survivors(field: Battlefield, army: int, player: str) -> Army:
    """It leaves out the contact, since anyone who has the report can make it."""
    fates = Fates.of(field, army)
    name = field.name_of(army)
    if not fates.survivors:
        raise SaveRefusedError(f"Nobody is left of {name}, so there is no army to make.", 409)
    entries = _entries(field, fates.survivors)
    if len(entries) > MAX_ENTRIES:
        raise SaveRefusedError(
            f"With its captures, {name} would have {len(entries)} entries, "
            f"and an army holds at most {MAX_ENTRIES}. Give some back on the tracker."
        )
    before = field.armies[army].army
    heading = before.changed(
        name=name_for_next_week(before),
        notes=notes_with_the_veterans(field, army, fates),
        player=player or before.player,
        contact="",
    )
    return Army.of(heading, entries)


def _entries(field: Battlefield, survivors: list[TrackedModel]) -> list[Entry]:
    groups: dict[Berth, list[TrackedModel]] = {}
    for model in survivors:
        groups.setdefault(_berth_of(field, model), []).append(model)
    carriers = {berth[1:] for berth in groups}
    in_order = [berth for berth in groups if berth in carriers]
    ids = {berth: f"carrier-{number}" for number, berth in enumerate(in_order, start=1)}
    return [
        _entry(models, own_id=ids.get(berth, ""), aboard=ids.get(berth[1:], ""))
        for berth, models in groups.items()
    ]


def _berth_of(field: Battlefield, model: TrackedModel) -> Berth:
    """A carrier that another army holds goes home with that army, and without this model."""
    chain = [model]
    while (carrier := field.carrier_of(chain[-1])) and carrier.holder == model.holder:
        chain.append(carrier)
    return tuple((each.army, each.entry.index) for each in chain)


def _entry(models: list[TrackedModel], own_id: str, aboard: str) -> Entry:
    """A captured model leaves its Squad, which belongs to its old army."""
    first = models[0]
    return Entry.model_construct(
        id=own_id,
        aboard=aboard,
        design=first.entry.unit.design,
        count=len(models),
        counted=first.entry.counted,
        squad=first.entry.squad if first.army == first.holder else "",
        names=tuple(own_name(model) for model in models if own_name(model)),
    )
