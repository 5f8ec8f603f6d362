from django import forms

from characters.api.rules import MAX_CHANGE, MAX_NUMBER, MAX_ROUNDS
from characters.api.web import MAX_SITUATION, LineField, LossField, WholeField

MAX_ROLL = 9_999


class SituationForm(forms.Form):
    bonus = WholeField(MAX_SITUATION, -MAX_SITUATION)
    penalty = LossField(MAX_SITUATION)

    @property
    def situation(self) -> int:
        return self.cleaned_data["bonus"] - self.cleaned_data["penalty"] if self.is_valid() else 0


class AttackForm(SituationForm):
    attacker = LineField()
    at = LineField()
    weapon = LineField()
    typed = WholeField(MAX_ROLL, empty=None, label="Table dice")
    undo = forms.UUIDField(required=False)
    hit = forms.UUIDField(required=False)
    harm = LineField()
    amount = WholeField(MAX_CHANGE, empty=None, label="Damage")


class ConditionField(LineField):
    length = 30


class CombatantForm(forms.Form):
    """A GM's buttons for one combatant."""

    subject = LineField()
    change = LineField()
    amount = WholeField(MAX_CHANGE, 1, empty=None)
    harm = LineField()
    direct = forms.BooleanField(required=False)
    heal = LineField()
    undo = WholeField(MAX_NUMBER, 1, empty=None)
    condition = ConditionField()
    rounds = WholeField(MAX_ROUNDS, 1, empty=None)
    lift = LineField()
    initiative = WholeField(MAX_ROLL, -MAX_ROLL, empty=None)
