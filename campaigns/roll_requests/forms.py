from typing import Any

from django import forms
from django.http import QueryDict

from characters.api.rules import Play
from characters.api.services import Attempt
from characters.api.web import MAX_TARGET, LineField, TypedRollField, WholeField


class CheckChoice(forms.Form):
    """A check, and what to beat."""

    check = LineField(label="Check", widget=forms.Select)
    difficulty = forms.ChoiceField(required=False)
    target = WholeField(MAX_TARGET, -MAX_TARGET, empty=None)
    opposed = forms.BooleanField(required=False, label="Opposed")

    def __init__(self, play: Play[Any, Any], data: QueryDict) -> None:
        super().__init__(data)
        self.play, target = play, self.fields["target"]
        in_a_phrase = play.target_name if play.target_name.isupper() else play.target_name.lower()
        target.label = f"Or a {in_a_phrase}" if play.difficulties else play.target_name
        if not play.target_name:  # so the only number to give is an opponent's
            target.label = f"The other side's {play.opposed_by}, if opposed"
            del self.fields["opposed"]
        target.widget.attrs["placeholder"] = target.label.replace("Or a ", "Or ")  # the box is narrow
        levels = {name: f"{name} ({number})" for name, number in play.difficulties.items()}
        self.fields["difficulty"] = forms.ChoiceField(required=False, choices={"": "Difficulty", **levels})

    def clean(self) -> None:
        answers = self.cleaned_data
        if answers.get("target") is None:
            answers["target"] = self.play.difficulties.get(answers.get("difficulty", ""))
        else:
            answers["difficulty"] = ""
        answers["opposed"] = answers["target"] is not None and answers.get("opposed", True)

    @property
    def attempt(self) -> Attempt:
        answers = self.cleaned_data
        return Attempt(answers["check"], target=answers["target"], opposed=answers["opposed"])

    @property
    def against(self) -> str:
        if (target := self.cleaned_data["target"]) is None:
            return ""
        if self.cleaned_data["opposed"]:
            return f"against {target}"
        return self.cleaned_data["difficulty"] or f"{self.play.target_name} {target}"


class TypedRollForm(forms.Form):
    typed = TypedRollField()


class RequestedRollForm(TypedRollForm):
    requested = forms.UUIDField(label="The roll")


class ClosingForm(forms.Form):
    close = forms.UUIDField(label="The request")
