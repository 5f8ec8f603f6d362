"""Which row holds the headings, and which of our columns each one means."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import islice, product

from campaigns.house_rules.spreadsheets.columns import columns_of
from campaigns.house_rules.spreadsheets.files import NumberedRow
from campaigns.house_rules.spreadsheets.words import HEADINGS, bare
from characters.api.catalogue import Section, folded

LONGEST = 80
MOST_READINGS = 32
SHORTEST_START = 3
FIGURE = re.compile(r"[-+\d.,]+")
UNIT = re.compile(r"\(([^()]*)\)$")


def unit_of(title: str) -> str:
    return found[1].casefold() if (found := UNIT.search(title)) else ""


def _words(text: str) -> list[str]:
    """In the singular, roughly."""
    return [word.removesuffix("s") for word in re.findall(r"[^\W\d_]+|\d+", UNIT.sub("", folded(text)))]


class HeadingReader:
    def __init__(self, section: Section) -> None:
        self.columns = columns = columns_of(section.model)
        self.known = {bare(section.noun): "name"} | {bare(key): key for key in columns if "." not in key}
        self.known |= {bare(column.title): key for key, column in columns.items()}
        self.likely: dict[str, str] = {}
        titles = [
            (title, key) for key, each in columns.items() for title in (each.title, key) if "." not in key
        ]
        titles += [
            (title, key) for key, each in columns.items() for title in (each.title, *each.other_titles)
        ]
        for title, key in [*titles, (section.title, "name")]:
            self.likely.setdefault("".join(_words(title)), key)
        self.starts: dict[str, list[str]] = {}  # as Disc. is the start of Discipline
        for title, key in titles:
            for length in range(SHORTEST_START, len(whole := bare(title)) + 1):
                if columns[key].place is None:
                    self.starts.setdefault(whole[:length], []).append(key)

    def exact(self, heading: str) -> str:
        return self.known.get(bare(heading), "") if len(heading) <= LONGEST else ""

    def _translated(self, heading: str) -> Iterable[str]:
        return filter(None, map(self.likely.get, _readings(heading)))

    def _shortened(self, heading: str) -> Iterable[str]:
        return self.starts.get(bare(heading), ())

    def _has_unit_of(self, heading: str, key: str) -> bool:
        return len({unit_of(heading), unit_of(self.columns[key].title)} - {""}) < 2

    def meanings(self, headings: list[str]) -> list[str]:
        """Each column's key, or an empty one. None is given twice, and a guess yields to a known heading."""
        keys = [""] * len(headings)
        for place, heading in sorted(enumerate(headings), key=lambda pair: bare(pair[1][:LONGEST]) != "name"):
            if heading and (key := self.exact(heading)) and key not in keys:
                keys[place] = key
        for guesses, (place, heading) in product((self._translated, self._shortened), enumerate(headings)):
            may_be_names = guesses == self._shortened and place == 0 and "name" not in keys
            if 0 < len(heading) <= LONGEST and not keys[place] and not may_be_names:
                free = (key for key in guesses(heading) if key not in keys)
                keys[place] = next((key for key in free if self._has_unit_of(heading, key)), "")
        return keys

    def rank(self, row: NumberedRow) -> tuple[int, ...]:
        """A title may stand above the headings, so they are the first row that names the most columns."""
        number, cells = row[0], [cell for cell in row[1] if cell]
        keys = self.meanings(cells)
        known, guessed = {self.exact(cell) for cell in cells} - {""}, sum(map(bool, keys))
        is_named = "name" in known and (len(cells) > 1 or bare(cells[0]) == "name")
        # A row of the table may hold a word such as Weapon too.
        is_likely = "name" in keys and guessed > 1 and not any(map(FIGURE.fullmatch, cells))
        if is_named or is_likely:
            return 2, len(known) + guessed, -number, len(cells)
        return int(len(cells) > 1), keys == ["name"], -number, len(cells)


@cache
def heading_reader(section: Section) -> HeadingReader:
    return HeadingReader(section)


@lru_cache(maxsize=1024)
def _readings(heading: str) -> list[str]:
    """As it stands, then translated whole, then word by word."""
    words = _words(heading)
    whole = "".join(words)
    by_word = product(*([word, *_translations(word)] for word in words))
    return [whole, *_translations(whole), *map("".join, islice(by_word, MOST_READINGS))]


def _translations(word: str) -> list[str]:
    return [ours.removesuffix("s") for ours in HEADINGS.get(word) or HEADINGS.get(f"{word}s", [])]
