"""What passes between a player and the GM about one build."""

import zlib
from typing import Any

from django import forms

from campaigns.review.fields import RemarkField
from characters.api.rules import Finding, Game
from characters.api.web import LineField, ProseField


class SubmitForm(forms.Form):
    exception_request = RemarkField(label="Why should the GM allow it?")


class ApproveForm(forms.Form):
    """A reason field is named after its break, so that it can never be recorded against another."""

    use_required_attribute = False

    def __init__(self, violations: list[Finding], data: Any = None) -> None:
        super().__init__(data)
        self.messages = {}
        for finding in violations:
            name = f"reason-{zlib.crc32(finding.message.encode()):x}"
            self.messages[name] = finding.message
            self.fields[name] = LineField(
                label=finding.in_full,
                required=True,
                widget=forms.TextInput(
                    attrs={"placeholder": "Your reason for allowing it", "form": "approval"}
                ),
                error_messages={"required": "Give a reason, or send the build back."},
            )

    @property
    def reasons(self) -> dict[str, str]:
        """Blank where one is missing, which the approval refuses once it knows the build is the same."""
        self.is_valid()
        return {message: self.cleaned_data.get(name, "") for name, message in self.messages.items()}


class SendBackForm(forms.Form):
    use_required_attribute = False
    comment = RemarkField(label="What should change?", required=True)

    def __init__(self, game: Game[Any], violations: list[Finding], data: Any = None) -> None:
        super().__init__(data, initial={"step": violations[0].step} if violations else {})
        steps = {step.key: step.label for step in game.steps}
        self.fields["step"] = forms.ChoiceField(label="The step concerned", choices=steps)
        self.order_fields(["step"])


class GmNoteForm(forms.Form):
    text = ProseField(label="GM notes")
