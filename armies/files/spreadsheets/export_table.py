"""An army as the cells of a spreadsheet, with its prices and stats."""

from collections import Counter
from dataclasses import dataclass

from armies.files.spreadsheets.carriers import spelling_of
from armies.files.spreadsheets.columns import (
    ABOARD,
    AT_HOME,
    COUNT,
    COUNTED,
    ID,
    NAME,
    NAMES,
    NOTES,
    SQUAD,
    columns_of,
)
from armies.files.spreadsheets.labels import labels_of
from armies.rules.army import Army
from armies.rules.entry import Entry
from armies.rules.pricing import PricedArmy
from creations.rules.force import PricedEntry
from creations.rules.prices import Currency
from creations.rules.ruleset import Ruleset
from creations.rules.spreadsheet.typed_items import joined_names
from creations.values.points import as_number

Value = str | int | float
_LABELLED_FIELDS = ("name", "ruleset", "budget", "house_rules", "entries")


@dataclass(frozen=True)
class ExportTable:
    army_name: str
    header: list[str]
    columns_read: int  # The first so many. The others are worked out, and passed over on reading.
    rows: list[list[Value]]
    total_row: list[Value]
    labels: list[str]


def export_table(priced: PricedArmy) -> ExportTable:
    army = priced.whole_army
    ids = _ids(army)
    entries = [_entry_cells(entry, army.game) for entry in army.entries]
    for index, carrier in enumerate(army.carriers):
        entries[index][ID.key] = ids.get(index, "")
        if carrier is not None:
            entries[index][ABOARD.key] = ids.get(carrier, army.entries[carrier].design.name)
    columns = [
        column
        for column in columns_of(army.game)
        if not column.is_rare or any(cells.get(column.key, "") != "" for cells in entries)
    ]
    prices = [_prices(entry, priced.currency) for entry in priced.all_entries]
    stats = [_stats(entry) for entry in priced.all_entries]
    titles = list(dict.fromkeys(title for cells in (*prices, *stats) for title in cells))
    if any(entry.unit.attacks for entry in priced.all_entries):
        titles.append("Attacks")

    rows = []
    for index, entry in enumerate(priced.all_entries):
        attacks = "; ".join(attack.summary for attack in entry.unit.attacks)
        worked_out = prices[index] | stats[index] | {"Attacks": attacks}
        row = [entries[index].get(column.key, "") for column in columns]
        rows.append(row + [worked_out.get(title, "") for title in titles])

    header = [column.title for column in columns] + titles
    totals: dict[str, Value] = {NAME.title: "Total", COUNT.title: priced.models}
    if priced.currency:
        totals[f"Total {priced.currency}"] = as_number(priced.total)
    total_row = [totals.get(title, "") for title in header]
    return ExportTable(army.name, header, len(columns), rows, total_row, labels_of(army))


def left_behind(army: Army) -> list[str]:
    """The fields of this army and its designs that a spreadsheet has no place for."""
    carried = {column.key.partition(".")[0] for column in columns_of(army.game)}
    of_designs = [field for entry in army.entries for field in entry.design.as_json()]
    fields = [field for field in army.as_json() if field not in _LABELLED_FIELDS]
    fields += [field for field in of_designs if field not in carried]
    return list(dict.fromkeys(fields))


def _ids(army: Army) -> dict[int, str]:
    """An ID for each carrier that its name alone would not find, by the carrier's index."""
    names = Counter(spelling_of(entry.design.name) for entry in army.entries)
    ids = {}
    carriers = set(army.carriers)
    for index, entry in enumerate(army.entries):
        name = entry.design.name
        if index in carriers and names[spelling_of(name)] > 1:
            ids[index] = f"{name} #{index + 1}"
            while spelling_of(ids[index]) in names:
                ids[index] += "a"
    return ids


def _entry_cells(entry: Entry, game: Ruleset) -> dict[str, Value]:
    return {
        **game.sheet.write(entry.design),
        NAME.key: entry.design.name,
        COUNT.key: entry.count,
        SQUAD.key: entry.squad,
        NAMES.key: joined_names(entry.names),
        # Never empty, so that a unit named Total is not taken for the total row.
        AT_HOME.key: "yes" if entry.benched else "no",
        COUNTED.key: "" if entry.counted else "no",
        NOTES.key: entry.design.notes,
    }


def _prices(entry: PricedEntry, currency: Currency | None) -> dict[str, Value]:
    if currency is None:
        return {}
    return {
        f"{currency} each": as_number(entry.unit.each),
        f"Total {currency}": as_number(entry.total),
    }


def _stats(entry: PricedEntry) -> dict[str, Value]:
    """They are "final" so that the Move after penalties is not read back as the design's Move."""
    return {f"Final {stat.label}": stat.value for stat in entry.unit.stats.labelled}
