"""All that is wrong with a sheet, with each fault told once however many rows have it."""

from itertools import groupby

from django.template.defaultfilters import pluralize
from django.utils.text import get_text_list

from characters.api.catalogue import shown

MOST_SHOWN = 500


class Problems:
    def __init__(self) -> None:
        self._rows: dict[str, dict[int, str]] = {}  # for each message, the rows' names by their numbers

    def add(self, number: int, name: str, message: str) -> None:
        """`message` is what follows the row."""
        self._rows.setdefault(message, {})[number] = name

    @property
    def messages(self) -> list[str]:
        messages = [f"{_rows_in_words(rows)}{message}" for message, rows in self._rows.items()]
        if hidden := len(messages[MOST_SHOWN:]):
            messages[MOST_SHOWN:] = [f"And {hidden} more problem{pluralize(hidden)}."]
        return messages


def _rows_in_words(rows: dict[int, str]) -> str:
    if len(rows) == 1:
        [(number, name)] = rows.items()
        return f"Row {number} ({shown(name)})" if name else f"Row {number}"
    runs = []
    for _, pairs in groupby(enumerate(rows), key=lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        runs += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return f"Rows {get_text_list([*runs], 'and')}"
