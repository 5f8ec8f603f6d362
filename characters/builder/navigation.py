"""Where a page stands among its game's steps."""

from itertools import groupby
from typing import Literal, NamedTuple
from uuid import UUID

from django.urls import reverse

from characters.builder.game_pages import pages_of
from characters.builder.page import AnyPage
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
    def __init__(self, page: AnyPage) -> None:
        character, sheet, current = page.character, page.sheet, page.step
        steps, pages = character.game.steps, pages_of(character.game).PAGES
        position = [step.key for step in steps].index(current)
        unfinished = {finding.step for finding in sheet.errors}
        first_unfinished = next((at for at, step in enumerate(steps) if step.key in unfinished), len(steps))

        def state(at: int) -> Literal["done", "attention", "ahead"]:
            if steps[at].key in unfinished:
                return "attention" if at < position else "ahead"
            return "done" if at < max(first_unfinished, position) else "ahead"

        def is_worth_a_visit(stop: Stop) -> bool:
            key = stop.step.key
            return key in unfinished or pages[key].has_choice(page.draft, sheet, page.limits)

        stops = [Stop(character.pk, step, state(at), at == position) for at, step in enumerate(steps)]
        self.current = stops[position]
        self.previous = next(filter(is_worth_a_visit, reversed(stops[:position])), None)
        self.next = next(filter(is_worth_a_visit, stops[position + 1 :]), None)
        self.count = steps[-1].number
        self.numbered = [
            NumberedStep(list(parts)) for _, parts in groupby(stops, key=lambda stop: stop.step.number)
        ]
        parts = [step for step in steps if step.number == self.current.step.number]
        self.place = Position(position + 1, len(steps), parts.index(self.current.step) + 1, len(parts))

        findings = sorted(sheet.findings, key=lambda finding: (not finding.is_error, finding.step != current))
        self.findings = findings[:FINDINGS_SHOWN]
        self.more_findings = max(len(findings) - FINDINGS_SHOWN, 0)
