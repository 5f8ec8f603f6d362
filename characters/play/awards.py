"""An award to one character, from its GM or, where it has none, from its own player."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator
from django.utils.text import capfirst

from characters.play.page import PlayPage
from characters.rules.play import AwardKind
from characters.web.fields import AmountField, LineField, WholeField


class AwardForm(forms.Form):
    def __init__(self, kinds: Sequence[AwardKind], **options: Any) -> None:
        super().__init__(**options)
        self.kinds = kinds
        for kind in kinds:
            self.fields[kind.key] = _amount_field(kind)
        self.fields["reason"] = LineField(
            label="Reason (required)", required=True, error_messages={"required": "Say what it is for."}
        )

    def clean(self) -> None:
        entered = self.cleaned_data
        if any(kind.key in self.errors for kind in self.kinds):
            return
        entered["amounts"] = {
            kind.key: int((entered[kind.key] or 0) * (100 if kind.is_money else 1)) for kind in self.kinds
        }


def _amount_field(kind: AwardKind) -> forms.Field:
    if not kind.is_money:
        return WholeField(kind.most, label=capfirst(kind.label))
    most = MaxValueValidator(Decimal(kind.shown(kind.most)))
    return AmountField(label=capfirst(kind.label), required=False, validators=[most])


def award_form(page: PlayPage) -> forms.Form | None:
    """For characters/play/_award.html."""
    play = page.play
    if not (play.award_kinds and page.access.is_referee and page.access.may_edit):
        return None
    return page.entry_form(
        "award", AwardForm, lambda _now, entered: play.award(entered["amounts"]), kinds=play.award_kinds
    )
