"""One award to several characters."""

import hashlib
from collections.abc import Sequence
from typing import Any
from uuid import uuid4

from django import forms

from campaigns.table.level_field import level_fields
from characters.api.rules import Game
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

    def __init__(self, game: Game[Any], crew: Sequence[CharacterView], **options: Any) -> None:
        super().__init__(game.play.award_kinds, **options)
        self.fields.update(level_fields(game))
        self.crew = {str(view.character.pk): view for view in crew}
        self.fields["to"].choices = [(key, key) for key in self.crew]  # type: ignore[attr-defined]
        self.fields["reason"].help_text = "It goes into each ledger, where the player reads it."

    def clean(self) -> None:
        if "to" not in self.errors and not self.recipients:
            self.add_error("to", "Tick at least one character.")
        super().clean()
        if "amounts" in self.cleaned_data and not (any(self.amounts.values()) or self.with_level):
            or_level = ", or grant a level" * ("next_level" in self.fields)
            raise forms.ValidationError(f"Give at least one amount{or_level}.")

    @property
    def with_level(self) -> bool:
        return bool(self.cleaned_data.get("next_level"))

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
        content = self.cleaned_data["form_id"], self.amounts, self.with_level, self.cleaned_data["reason"]
        return hashlib.sha256(repr(content).encode()).hexdigest()
