"""Advance's steppers, one for each skill. Their numbers live in the page's address until confirmed."""

from typing import NamedTuple, cast

from django import forms
from django.http import QueryDict

from characters.builder.controls import Control
from characters.play.page import PlayPage
from characters.web.fields import WholeField
from ...rules.catalogue import MAX_POINTS
from ...rules.play import advancement
from ...rules.scores import Group, SkillLine
from .gear import sheet_of

KEY = "spend"
POINTS = WholeField(MAX_POINTS)
FEW_POINTS = 10  # fewer are placed one at a time


class SkillRow(NamedTuple):
    line: SkillLine
    control: Control
    room: int

    @property
    def after(self) -> int:
        return self.line.points + cast(int, self.control.value)


class SkillGroup(NamedTuple):
    group: Group
    rows: list[SkillRow]

    @property
    def added(self) -> int:
        return sum(row.control.value for row in self.rows)

    @property
    def room(self) -> int | None:
        return advancement.room_to_train(self.group)

    @property
    def is_open(self) -> bool:
        return any(row.control.value or row.control.error for row in self.rows)


class SpendingCard:
    def __init__(self, page: PlayPage) -> None:
        sheet = sheet_of(page.view)
        self.available = max(sheet.figures["points"].value, 0)
        groups = [(group, group.lines_in_use) for group in sheet.groups.values()]
        self._steppers = {
            f"{KEY}-{line.slot.key}": self._stepper(advancement.room(group, line))
            for group, lines in groups
            for line in lines
        }
        self._nudge(page.query)
        self.proposal = page.proposal(
            KEY,
            dict.fromkeys(self._skills_named(page.data_for(KEY) or page.query), POINTS),
            lambda now, entered: advancement.spend_on(
                sheet_of(now), {key: points for key, points in entered.items() if points}
            ),
        )
        self.groups = [
            SkillGroup(group, [self._row(group, line) for line in lines]) for group, lines in groups if lines
        ]
        self.left = self.available - sum(each.added for each in self.groups)

    @property
    def is_shown(self) -> bool:
        return bool(self.available or self.proposal.form.is_bound)

    @property
    def over(self) -> int:
        return max(-self.left, 0)

    @staticmethod
    def _skills_named(data: QueryDict) -> list[str]:
        """Even one that has left the sheet meanwhile, so that the rest is not spent without it."""
        return [name.removeprefix(f"{KEY}-") for name in data if name.startswith(f"{KEY}-") and data[name]]

    def _stepper(self, room: int) -> WholeField:
        return WholeField(min(room, self.available), stride=1 if self.available < FEW_POINTS else 5)

    def _nudge(self, query: QueryDict) -> None:
        """A stepper's buttons, for a browser without JavaScript."""
        verb, _, name = query.get("action", "").partition(":")
        query.pop("action", None)
        if stepper := self._steppers.get(name):
            query[name] = str(stepper.nudged(_points_in(query.get(name, "")), up=verb == "more"))

    def _row(self, group: Group, line: SkillLine) -> SkillRow:
        form, name = self.proposal.form, f"{KEY}-{line.slot.key}"
        text = form.data.get(name, "")
        control = Control(name, line.slot.name, self._steppers[name], _points_in(text), lambda _points: None)
        control.text, control.error = text, " ".join(map(str, form.errors.get(line.slot.key, ())))
        return SkillRow(line, control, advancement.room(group, line))


def _points_in(text: str) -> int:
    try:
        return cast(int, POINTS.clean(text))
    except forms.ValidationError:
        return 0
