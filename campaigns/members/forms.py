from datetime import timedelta

from django import forms


class InviteForm(forms.Form):
    days = forms.TypedChoiceField(
        label="The link lasts",
        choices={"1": "A day", "7": "A week", "30": "A month", "0": "Until it is revoked"},
        coerce=lambda days: timedelta(days=int(days)),
        initial="7",
    )
