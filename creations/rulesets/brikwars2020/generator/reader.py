"""Reads the files of github.com/semillakan6/brikwars-army-generator, which have no version."""

from creations.rules.other_tools import ToolReader, ToolReading
from creations.rulesets.brikwars2020.generator.record import Record
from creations.rulesets.brikwars2020.generator.units import read_unit
from creations.values.faults import quoted
from creations.values.fields import MAX_NAME

_ARMY_FIELDS = ("name", "rules", "squads")
_SQUAD_FIELDS = ("name", "units")


class GeneratorReader(ToolReader):
    tool = "the community’s army generator"

    def recognises(self, typed: dict[str, object]) -> bool:
        return any(key in typed for key in ("squads", "rules", "objectives"))

    def read(self, typed: dict[str, object], most_entries: int, most_models: int) -> ToolReading:
        army = Record(typed)
        if "objectives" in typed:
            raise army.refusal(
                "objectives",
                "this is a list of Objectives from the army generator, and not an army. "
                "Export the army there, and choose that file.",
            )
        squads = army.records("squads", most_entries)
        members = [squad.records("units", most_entries) for squad in squads]
        count = sum(map(len, members))
        if count > most_entries:
            raise army.refusal("squads", f"have {count:,} units: the limit is {most_entries}.")

        notices = army.unknown_fields(_ARMY_FIELDS)
        entries = []
        their_prices = []
        squad_names: set[str] = set()
        for squad, records in zip(squads, members, strict=True):
            notices += squad.unknown_fields(_SQUAD_FIELDS)
            squad_name = _squad_name(squad, bool(records), squad_names, notices)
            squad_names.add(squad_name)
            for record in records:
                unit = read_unit(record, most_models)
                design = unit.design.as_json()
                entries.append({"design": design, "count": unit.count, "squad": squad_name})
                their_prices.append(unit.their_price)
                notices += [f"{unit.design.name}: {notice}" for notice in unit.notices]
        fields: dict[str, object] = {
            "name": army.line("name") or "Unnamed army",
            "house_rules": {"text": army.text("rules")},
            "entries": entries,
        }
        return ToolReading(fields, tuple(their_prices), tuple(dict.fromkeys(notices)))


def _squad_name(squad: Record, has_units: bool, taken: set[str], notices: list[str]) -> str:
    """Here a Squad is the units that share its name, so no two can have the same one."""
    typed = squad.line("name")
    if not has_units:
        notices.append(f"The Squad {quoted(typed or 'without a name')} is empty, and is left out.")
        return ""
    name = typed
    number = 1
    while name and name in taken:
        number += 1
        ending = f" {number}"
        name = typed[: MAX_NAME - len(ending)].rstrip() + ending
    if name != typed:
        notices.append(f"Another Squad is called {quoted(typed)} too, so it is now {quoted(name)}.")
    return name
