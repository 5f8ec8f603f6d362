"""A section's present entries as rows to change and add to. Imported untouched, they change nothing."""

from collections.abc import Iterable

from campaigns.house_rules.spreadsheets.cells import CellReader
from campaigns.house_rules.spreadsheets.columns import SheetColumn, columns_of, flattened
from campaigns.house_rules.spreadsheets.rows import ImportTarget
from campaigns.web.spreadsheets import CellValue
from characters.api.catalogue import CatalogueEntry, Section
from characters.api.rules import StatBlock

EXAMPLES = 2


def columns_for(section: Section, used: Iterable[SheetColumn] = ()) -> list[SheetColumn]:
    """Of a numbered list, as many members as are used, and one more."""
    lengths: dict[str, int] = {}
    for column in used:
        if column.place is not None:
            lengths[column.field] = max(lengths.get(column.field, 0), column.place + 1)
    return [
        each for each in columns_of(section.model).values() if (each.place or 0) <= lengths.get(each.field, 0)
    ]


def template_rows(to: ImportTarget) -> list[list[CellValue]]:
    entries: list[CatalogueEntry] = [entry for entry in to.entries.values() if not entry.retired]
    if not entries and issubclass(to.section.model, StatBlock):
        entries += [each.within(to.catalogue) for each in to.section.model.bestiary().values()][:EXAMPLES]
    values, reader = [flattened(entry) for entry in entries], CellReader(to.names)
    used = {path for each in values for path in each}
    columns = columns_for(
        to.section, (each for each in columns_of(to.section.model).values() if each.path in used)
    )
    rows: list[list[CellValue]] = [[column.title for column in columns]]
    for entry, found in zip(entries, values, strict=True):
        row = [
            reader.written(each.shape, found[each.path])
            if each.path in found and entry.uses(each.field)
            else ""
            for each in columns
        ]
        # Only where the name is not enough: with its key, a row that is typed over would rename the entry.
        if reader.namesakes[to.section.key][entry.name.casefold()] < 2 and set(row[1:-1]) != {""}:
            row[-1] = ""
        rows.append(row)
    return rows
