import hashlib
from collections.abc import Sequence
from decimal import Decimal
from typing import Any
from uuid import uuid4

from django import forms
from django.core.validators import MaxValueValidator

from characters.builder.fields import AmountField, LineField, WholeField
from characters.reading import Reading
from characters.rules.play import AwardKind


def _is_playing(reading: Reading) -> bool:
    """Nobody else starts ticked, because an award would close a creation that is still under way."""
    seat = reading.character.seat
    return seat.is_crew and (bool(seat.approval) if seat.needs_approval else reading.sheet.legal)


class AwardForm(forms.Form):
    to = forms.MultipleChoiceField(
        error_messages={
            "required": "Tick at least one character.",
            "invalid_choice": "One of those characters has since retired or left. Check who is ticked.",
        }
    )
    reason = LineField(required=True, help_text="It goes into each ledger, where the player reads it.")
    drawing = forms.UUIDField(initial=uuid4, widget=forms.HiddenInput)

    def __init__(self, kinds: Sequence[AwardKind], crew: Sequence[Reading], data: Any = None) -> None:
        self.kinds, self.crew = kinds, {str(reading.character.pk): reading for reading in crew}
        pcs = [key for key, reading in self.crew.items() if _is_playing(reading)]
        super().__init__(data, initial={"to": pcs})
        self["to"].field.choices = [(key, key) for key in self.crew]  # type: ignore[attr-defined]
        for kind in kinds:
            label = kind.label[0].upper() + kind.label[1:]
            if kind.is_money:
                most = MaxValueValidator(Decimal(kind.shown(kind.most)))
                self.fields[kind.key] = AmountField(label=label, required=False, validators=[most])
            else:
                self.fields[kind.key] = WholeField(kind.most, label=label)

    def clean(self) -> None:
        if not (any(self.amounts.values()) or any(kind.key in self.errors for kind in self.kinds)):
            raise forms.ValidationError("Give at least one amount.")

    @property
    def amount_fields(self) -> list[forms.BoundField]:
        return [self[kind.key] for kind in self.kinds]

    @property
    def amounts(self) -> dict[str, int]:
        return {
            kind.key: int((self.cleaned_data.get(kind.key) or 0) * (100 if kind.is_money else 1))
            for kind in self.kinds
        }

    @property
    def recipients(self) -> list[Reading]:
        return [reading for key, reading in self.crew.items() if key in self.cleaned_data["to"]]

    @property
    def operation(self) -> str:
        """The same for a double submit, but not for a GM who goes back and types another award."""
        content = self.cleaned_data["drawing"], self.amounts, self.cleaned_data["reason"]
        return hashlib.sha256(repr(content).encode()).hexdigest()
