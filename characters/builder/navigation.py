"""Where a page stands among its game's steps."""

from itertools import groupby
from typing import Literal, NamedTuple
from uuid import UUID

from django.urls import reverse

from characters.models import Character
from characters.rules.base import Sheet
from characters.rules.game import Step

FINDINGS_SHOWN = 6


class Stop(NamedTuple):
    character_id: UUID
    step: Step
    state: Literal["done", "attention", "ahead"]
    is_current: bool

    @property
    def title(self) -> str:
        return self.step.label

    @property
    def spoken_state(self) -> str:
        return {"done": ", done", "attention": ", needs attention"}.get(self.state, "")

    @property
    def url(self) -> str:
        return reverse("characters:step", args=[self.character_id, self.step.key])


class NumberedStep(NamedTuple):
    stops: list[Stop]

    @property
    def is_done(self) -> bool:
        return all(stop.state == "done" for stop in self.stops)


class Position(NamedTuple):
    """Counted from 1, among all the pages and among the parts of one step."""

    page: int
    pages: int
    part: int
    parts: int


class Navigation:
    def __init__(self, character: Character, sheet: Sheet, current: str) -> None:
        steps = character.game.steps
        position = [step.key for step in steps].index(current)
        unfinished = {finding.step for finding in sheet.errors}
        first_unfinished = next((at for at, step in enumerate(steps) if step.key in unfinished), len(steps))

        def state(at: int) -> Literal["done", "attention", "ahead"]:
            if steps[at].key in unfinished:
                return "attention" if at < position else "ahead"
            return "done" if at < max(first_unfinished, position) else "ahead"

        stops = [Stop(character.pk, step, state(at), at == position) for at, step in enumerate(steps)]
        self.current = stops[position]
        self.previous = stops[position - 1] if position else None
        self.next = stops[position + 1] if position + 1 < len(stops) else None
        self.count = steps[-1].number
        self.numbered = [
            NumberedStep(list(parts)) for _, parts in groupby(stops, key=lambda stop: stop.step.number)
        ]
        parts = [step for step in steps if step.number == self.current.step.number]
        self.place = Position(position + 1, len(steps), parts.index(self.current.step) + 1, len(parts))

        findings = sorted(sheet.findings, key=lambda finding: (not finding.is_error, finding.step != current))
        self.findings = findings[:FINDINGS_SHOWN]
        self.more_findings = max(len(findings) - FINDINGS_SHOWN, 0)
