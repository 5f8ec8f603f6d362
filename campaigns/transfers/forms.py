"""What the buttons post. The services judge each choice, under the campaign's lock."""

from decimal import Decimal

from django import forms
from django.core.validators import MinValueValidator

from characters.api.rules import MAX_NUMBER
from characters.api.web import AmountField, WholeField


class CharacterActionForm(forms.Form):
    character = forms.UUIDField()


class ItemGiftForm(CharacterActionForm):
    to = forms.UUIDField()
    item = forms.CharField()
    quantity = WholeField(MAX_NUMBER, 1, empty=1, label="How many")


class MoneyGiftForm(CharacterActionForm):
    to = forms.UUIDField()
    amount = AmountField(
        validators=[MinValueValidator(Decimal("0.01"), "Use 0.01 or more.")],
        error_messages={"required": "Enter an amount first."},
    )


class TakingForm(CharacterActionForm):
    foe = forms.CharField()
    item = forms.CharField()
    quantity = WholeField(MAX_NUMBER, 1, empty=1)


class TreatmentForm(CharacterActionForm):
    patient = forms.CharField()


class LootLeaveForm(forms.Form):
    """The pressed button names the foe."""

    allow = forms.CharField(required=False)
    forbid = forms.CharField(required=False)


class CrewRestForm(forms.Form):
    fully = forms.BooleanField(required=False)
    undo = forms.IntegerField(required=False, min_value=1, max_value=MAX_NUMBER)
