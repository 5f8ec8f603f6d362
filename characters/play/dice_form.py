"""Plain dice, and rolls that are typed in."""

from typing import Any

from django import forms
from django.http import QueryDict

from characters.rules.plain_dice import LIMITS, MOST_DICE, MOST_SIDES, BadDiceError, PlainDice, parse_dice
from characters.rules.play import Play
from characters.web.fields import WholeField


class TypedRollField(WholeField):
    def __init__(self) -> None:
        super().__init__(
            MOST_DICE * MOST_SIDES,
            -MOST_DICE * MOST_SIDES,
            empty=None,
            label="What the dice show",
            help_text="Their sum, with no bonus. The roll is marked Table dice.",
        )
        self.widget.attrs["autocomplete"] = "off"


class PlainDiceForm(forms.Form):
    limits = LIMITS

    dice = forms.CharField(required=False)
    typed = TypedRollField()
    secret = forms.BooleanField(required=False)

    def __init__(self, play: Play[Any, Any], data: QueryDict | dict[str, str] | None = None) -> None:
        super().__init__(data, auto_id="plain.%s")
        self.play = play

    def clean_dice(self) -> PlainDice:
        try:
            return parse_dice(self.cleaned_data["dice"], self.play.percentile)
        except BadDiceError as problem:
            raise forms.ValidationError(str(problem)) from None
