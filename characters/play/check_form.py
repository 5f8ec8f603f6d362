"""The choices that go into one roll."""

from collections.abc import Sequence
from typing import Any, cast
from uuid import UUID

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict

from characters.models import RolledCheck
from characters.play.dice_form import TypedRollField
from characters.rules.play import Check, Play
from characters.services.checks import Attempt
from characters.web.fields import LossField, WholeField

MAX_SITUATION = 999
MAX_TARGET = 9_999
TYPED_TOTAL = "total"


def roll_with_id(log: QuerySet[RolledCheck], text: str) -> RolledCheck | None:
    try:
        return log.filter(pk=UUID(text)).first()
    except ValueError:
        return None


class CheckForm(forms.Form):
    """`log` is all that the reader may see of the roll log, and `recent` the part that is on show."""

    bonus = WholeField(MAX_SITUATION, -MAX_SITUATION, label="Situational bonus")
    penalty = LossField(MAX_SITUATION, label="Situational penalty")
    secret = forms.BooleanField(required=False, label="Roll in secret")
    typed = TypedRollField()

    def __init__(
        self,
        data: QueryDict,
        play: Play[Any, Any],
        check: Check,
        log: QuerySet[RolledCheck],
        recent: Sequence[RolledCheck],
    ) -> None:
        super().__init__(data, auto_id="roll.%s")
        self.play, self.check, against = play, check, data.get("against", "")
        self.difficulties = {f"level.{name}": target for name, target in play.difficulties.items()}
        self.rivals = {f"roll.{rolled.pk}": rolled for rolled in recent}
        if chosen := roll_with_id(log, against.removeprefix("roll.")):
            self.rivals[against] = chosen  # newer rolls may have pushed it off the page
        self.takes_number = against == TYPED_TOTAL or (not against and bool(play.target_name))
        levels = [(f"level.{name}", f"{name} ({target})") for name, target in play.difficulties.items()]
        rivals = [
            (key, f"{each.character}, {each}")
            for key, each in self.rivals.items()
            if each.character and each.key
        ]
        self.fields["against"] = forms.ChoiceField(
            required=False,
            choices=[
                ("", f"The GM's {play.target_name}" if play.target_name else "Nobody"),
                *([("Difficulty", levels)] if levels else []),
                ("Opposed", [(TYPED_TOTAL, f"The other side's {play.opposed_by}"), *rivals]),
            ],
            error_messages={"invalid_choice": "That is no longer there to roll against. Choose another."},
        )
        self.fields["extras"] = forms.MultipleChoiceField(
            required=False,
            label="Add what applies",
            choices=[(extra.key, f"{extra.term.label} {extra.term.value:+d}") for extra in check.extras],
            widget=forms.CheckboxSelectMultiple,
            error_messages={"invalid_choice": "One of those is no longer on the sheet."},
        )
        if self.takes_number:
            label = f"Their {play.opposed_by}" if against else play.target_name
            self.fields["target"] = WholeField(MAX_TARGET, -MAX_TARGET, empty=None, label=label)

    def clean(self) -> None:
        if self.cleaned_data.get("against") == TYPED_TOTAL and self.cleaned_data.get("target", 0) is None:
            self.add_error("target", f"Enter the other side's {self.play.opposed_by}.")

    def attempt(self) -> Attempt:
        entered = self.cleaned_data
        against = cast(str, entered["against"])
        rival = self.rivals.get(against)
        target = self.difficulties.get(against, entered.get("target"))
        if rival:
            target = self.play.to_beat(rival.total, sum(value for _label, value in rival.terms))
        return Attempt(
            self.check.key,
            entered["extras"],
            entered["bonus"] - entered["penalty"],
            target,
            opposed=bool(rival) or against == TYPED_TOTAL,
            secret=entered["secret"],
            rival=rival,
            typed=entered["typed"],
        )
