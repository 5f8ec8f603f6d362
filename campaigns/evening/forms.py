"""What a GM decides as an evening ends."""

from collections.abc import Sequence
from typing import Any

from django import forms

from campaigns.ship.forms import HundredthsField
from characters.api.rules import AwardKind
from characters.api.services import CharacterView
from characters.api.web import AwardForm

GONE = "One of those characters has since retired or left. Check who is ticked."


def _crew_field(label: str, crew: Sequence[CharacterView]) -> forms.Field:
    return forms.MultipleChoiceField(
        label=label,
        required=False,
        choices=[(str(view.character.pk), view.draft.title) for view in crew],
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": GONE},
    )


class EveningRewardsForm(AwardForm):
    """Every part may be left empty."""

    def __init__(
        self,
        kinds: Sequence[AwardKind],
        crew: Sequence[CharacterView],
        payees: Sequence[CharacterView],
        **options: Any,
    ) -> None:
        super().__init__(kinds, **options)
        self.crew, self.payees = crew, payees
        self.fields["reason"].required, self.fields["reason"].label = False, "What it is for"
        self.fields["to"] = _crew_field("Award to", crew)
        self.fields["among"] = _crew_field("In equal shares among", payees)
        self.fields["is_shared"] = forms.BooleanField(required=False, label="Share out from the purse")
        self.fields["profit"] = HundredthsField(required=False, least=0, label="Amount in all, MU")

    def clean(self) -> None:
        super().clean()
        entered = self.cleaned_data
        if any(entered.get("amounts", {}).values()) and entered.get("to") == []:
            self.add_error("to", "Tick at least one character, or empty the amounts.")
        if entered.get("is_shared"):
            if "profit" in entered and not entered["profit"]:
                self.add_error("profit", "Enter how much to share out.")
            if entered.get("among") == []:
                self.add_error("among", "Tick at least one character.")

    @property
    def amount_fields(self) -> list[forms.BoundField]:
        return [self[kind.key] for kind in self.kinds]
