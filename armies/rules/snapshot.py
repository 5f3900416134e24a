"""An army and its prices as they stood, kept apart from every design row."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

from armies.rules.army import Army
from armies.rules.pricing import PricedArmy, PricedEntry, price_army
from armies.rules.report import price_report
from creations.rules.document import FORMAT_VERSION
from creations.rules.unit import Line, RuleWarning


def frozen(priced: PricedArmy) -> dict[str, Any]:
    return {
        "version": FORMAT_VERSION,
        "army": priced.army.as_json(),
        "report": price_report(priced),
    }


def thawed(snapshot: dict[str, Any]) -> PricedArmy:
    """With the agreed prices, even if a later release would price it otherwise."""
    priced, report = price_army(Army.model_validate(snapshot["army"])), snapshot["report"]
    entries = map(_as_agreed, priced.entries, report["entries"])
    return replace(priced, entries=tuple(entries), crankiness=report["crankiness"])


def _as_agreed(entry: PricedEntry, agreed: dict[str, Any]) -> PricedEntry:
    lines = tuple(
        Line(line["label"], Fraction(line["cost"]), line["rule"], line["source"])
        for line in agreed["lines"]
    )
    if [line.cost for line in lines] == [line.cost for line in entry.unit.lines]:
        lines = entry.unit.lines  # These know their short names, for cards.
    warnings = tuple(RuleWarning(**warning) for warning in agreed["warnings"])
    return replace(entry, unit=replace(entry.unit, lines=lines, warnings=warnings))


def has_changed(snapshot: dict[str, Any], army: Army) -> bool:
    return Army.model_validate(snapshot["army"]).as_json() != army.as_json()
