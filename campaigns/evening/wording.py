"""A recap's words, as Markdown. Whatever people typed stays text."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

MOST_LINES = 25  # under one heading
LONGEST_LINE = 240
MARKUP = re.compile(r"[\\`*_\[\]<>&|~#]|^[-+]")
LIST_NUMBER = re.compile(r"^\d+(?=[.)] )")
QUIET = "A quiet evening."


class FoughtFoe(NamedTuple):
    name: str  # with no number
    is_down: bool
    has_left: bool


def title(day: date, stardate: str = "") -> str:
    return f"The evening of {day.day} {day:%B %Y}" + f", stardate {stardate}" * bool(stardate)


def fight(name: str, duration: str, foes: Sequence[FoughtFoe], group: str) -> str:
    kinds = [
        f"{kind} × {count}" if count > 1 else kind for kind, count in Counter(f.name for f in foes).items()
    ]
    against = f" {_listed(kinds)}" if kinds else ""
    told = f"The {group} fought{against} for {duration}"
    return ". ".join(filter(None, [f"{name}: t{told[1:]}" if name else told, _ending(foes)]))


def _ending(foes: Sequence[FoughtFoe]) -> str:
    fates = Counter(
        "fell" if each.is_down else "got away" if each.has_left else "still stood" for each in foes
    )
    if len(fates) == 1:
        return f"{'Every' if len(foes) > 1 else 'The'} foe {next(iter(fates))}"
    parts = [f"{fates[fate]} {fate}" for fate in ("fell", "got away", "still stood") if fates[fate]]
    return f"Of the foes, {_listed(parts)}" if parts else ""


def roll(name: str, check: str, outcome: str) -> str:
    return f"{name} rolled {check}: {outcome[:1].lower()}{outcome[1:]}"


def _listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


def sections(sentences: Mapping[str, Sequence[str]]) -> str:
    """Takes plain sentences by their heading."""
    return "\n\n".join(f"## {heading}\n\n{_bullets(each)}" for heading, each in sentences.items() if each)


def struck_out(recap: str, sentence: str) -> str:
    lines, told = recap.split("\n"), _escaped(sentence)
    if f"- {told}" in lines:
        lines[lines.index(f"- {told}")] = f"- ~~{told}~~ (undone)"
    return "\n".join(lines)


def _bullets(sentences: Sequence[str]) -> str:
    lines = [f"- {_escaped(each)}" for each in sentences[:MOST_LINES]]
    if more := len(sentences[MOST_LINES:]):
        lines.append(f"- And {more} more.")
    return "\n".join(lines)


def _escaped(sentence: str) -> str:
    line = " ".join(sentence.split()).removesuffix(".")
    line = f"{line}." if len(line) <= LONGEST_LINE else f"{line[:LONGEST_LINE]}…"
    return LIST_NUMBER.sub(r"\g<0>\\", MARKUP.sub(r"\\\g<0>", line))
