"""One award to several characters."""

import hashlib
from collections.abc import Sequence
from typing import Any
from uuid import uuid4

from django import forms

from characters.api.rules import AwardKind
from characters.api.services import CharacterView
from characters.api.web import AwardForm


class CrewAwardForm(AwardForm):
    to = forms.MultipleChoiceField(
        label="To",
        required=False,
        error_messages={
            "invalid_choice": "One of those characters has since retired or left. Check who is ticked."
        },
    )
    form_id = forms.UUIDField(initial=uuid4, widget=forms.HiddenInput)

    def __init__(self, kinds: Sequence[AwardKind], crew: Sequence[CharacterView], **options: Any) -> None:
        super().__init__(kinds, **options)
        self.crew = {str(view.character.pk): view for view in crew}
        self.fields["to"].choices = [(key, key) for key in self.crew]  # type: ignore[attr-defined]
        self.fields["reason"].help_text = "It goes into each ledger, where the player reads it."

    def clean(self) -> None:
        if "to" not in self.errors and not self.recipients:
            self.add_error("to", "Tick at least one character.")
        super().clean()
        if "amounts" in self.cleaned_data and not any(self.amounts.values()):
            raise forms.ValidationError("Give at least one amount.")

    @property
    def amount_fields(self) -> list[forms.BoundField]:
        return [self[kind.key] for kind in self.kinds]

    @property
    def amounts(self) -> dict[str, int]:
        return dict(self.cleaned_data["amounts"])

    @property
    def recipients(self) -> list[CharacterView]:
        return [view for key, view in self.crew.items() if key in self.cleaned_data["to"]]

    @property
    def operation(self) -> str:
        """The same for a double submit, but not for a GM who goes back and types another award."""
        content = self.cleaned_data["form_id"], self.amounts, self.cleaned_data["reason"]
        return hashlib.sha256(repr(content).encode()).hexdigest()
