"""A program that reads a workbook from its input, and prints the filled rows of each sheet as JSON.

Calamine makes room for every cell up to the last, and aborts if it cannot. A tiny file can ask for billions,
so this runs in a process of its own, with little memory, and imports nothing of ours.
"""

import io
import json
import sys
from contextlib import suppress
from typing import Any

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

MEMORY = 512 * 2**20


def _cell(value: Any) -> str | list[str]:
    """Text, or for a cell that we cannot use, what it shows and what it is."""
    if isinstance(value, CellError):
        return [value.value, "a formula's error"]
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return f"{value:.15g}"
    return value if isinstance(value, str) else [str(value), "a date or a time"]


def _sheets(data: bytes, most_rows: int, most_columns: int, most_text: int) -> dict[str, Any]:
    """A sheet that is too large has its last row and column in place of its rows."""
    book, sheets, text = CalamineWorkbook.from_filelike(io.BytesIO(data)), dict[str, Any](), 0
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
        if not sheet.end:
            continue
        if sheet.end[0] >= most_rows or sheet.end[1] >= most_columns:
            sheets[about.name] = {"end": sheet.end}
            continue
        rows = []
        table: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        for number, values in enumerate(table, 1):
            if values.count("") < len(values):
                rows.append((number, cells := [_cell(value) for value in values]))
                if (text := text + len(cells) + sum(map(len, cells))) > most_text:
                    raise MemoryError
        sheets[about.name] = {"rows": rows}
    return sheets


def main() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS has no limit on memory, and the deadline must do
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    try:
        sheets = _sheets(sys.stdin.buffer.read(), *map(int, sys.argv[1:]))
    except MemoryError:
        raise
    except Exception as problem:  # calamine has no one kind of error for a bad file
        if "Cell limit" in str(problem):
            raise
        sheets = None
    json.dump(sheets, sys.stdout)


if __name__ == "__main__":
    main()
