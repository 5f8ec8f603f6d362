"""An award to one character, from its GM or, where it has none, from its own player."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.text import capfirst

from characters.builder.fields import AmountField, LineField, WholeField
from characters.play.page import PlayPage
from characters.rules.play import AwardKind


class AwardForm(forms.Form):
    def __init__(self, kinds: Sequence[AwardKind], **options: Any) -> None:
        super().__init__(**options)
        self.kinds = kinds
        for kind in kinds:
            field = AmountField(required=False) if kind.is_money else WholeField(kind.most)
            field.label = capfirst(kind.label)
            self.fields[kind.key] = field
        self.fields["reason"] = LineField(required=True, error_messages={"required": "Say what it is for."})

    def clean(self) -> None:
        entered = self.cleaned_data
        if all(kind.key in entered for kind in self.kinds):
            entered["amounts"] = {
                kind.key: int((entered[kind.key] or 0) * (100 if kind.is_money else 1)) for kind in self.kinds
            }


def award_form(page: PlayPage) -> forms.Form | None:
    """For play/_award.html."""
    play = page.play
    if not (play.award_kinds and page.access.is_referee):
        return None
    return page.entry_form(
        "award", AwardForm, lambda _now, entered: play.award(entered["amounts"]), kinds=play.award_kinds
    )
