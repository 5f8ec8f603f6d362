"""What the ship's buttons post. The services judge each choice, under the campaign's lock."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from django import forms

from characters.api.rules import MAX_CHANGE, MAX_NUMBER
from characters.api.ship import MAX_FIGURE, ListedFigure, Position
from characters.api.web import AmountField, LineField, LossField, WholeField

POSITION = re.compile(r"(\d{1,4}) ?[,x× ] ?(\d{1,4})", re.ASCII)


class HundredthsField(AmountField):
    """Money or a volume, which may be typed as it is printed, with its unit."""

    default_error_messages = {"required": "Enter an amount first."}

    def __init__(self, *, least: int = 1, **options: Any) -> None:
        super().__init__(**options)
        self.least = least

    def parse(self, text: str) -> Decimal:
        text = re.sub(r"(?i)\s*(MU|m³|m3)$", "", text)
        # The ship's pages print no third decimal, so such a comma separates thousands.
        return super().parse(re.sub(r"^([1-9]\d{0,2}),(\d{3})$", r"\1\2", text))

    def clean(self, value: Any) -> int | None:
        if (amount := super().clean(value)) is None:
            return None
        if amount * 100 < self.least:
            raise forms.ValidationError("Use 0.01 or more.")
        return int(amount * 100)


class PositionField(LineField):
    def clean(self, value: Any) -> Position | None:
        if not (text := super().clean(value)):
            return None
        if not (match := POSITION.fullmatch(text)):
            raise forms.ValidationError("Use two whole numbers, such as 128, 104.")
        return int(match[1]), int(match[2])


class ShipNameField(LineField):
    length = 60


class CommissionForm(forms.Form):
    name = ShipNameField()


class ShipSettingsForm(CommissionForm):
    crew_may_trade = forms.BooleanField(required=False, label="The crew may deal with Starport themselves")


class RestoreShipForm(forms.Form):
    ship = forms.UUIDField()


class ShipUndoForm(forms.Form):
    number = WholeField(MAX_NUMBER, 1, required=True, empty=None)


class ShipCounterForm(forms.Form):
    """The pressed button names the counter to mend, or is the damage."""

    amount = LossField(
        MAX_CHANGE, 1, required=True, empty=None, error_messages={"required": "Enter an amount first."}
    )
    mend = forms.CharField(required=False)


class FindForm(forms.Form):
    key = forms.CharField(label="Mineral")
    volume = HundredthsField()


class WrittenFindForm(forms.Form):
    name = LineField(required=True, error_messages={"required": "Say what it is."})
    volume = HundredthsField()
    value = HundredthsField(least=0, required=False)


class JettisonForm(forms.Form):
    key = forms.CharField(label="Cargo", error_messages={"required": "Choose what to jettison."})
    volume = HundredthsField(required=False)


class PayInForm(forms.Form):
    character = forms.UUIDField()
    amount = HundredthsField()


class PayOutForm(forms.Form):
    """It lists those who share, so that nobody is paid whom the page did not name."""

    to = forms.Field(widget=forms.MultipleHiddenInput, error_messages={"required": "Tick who is paid."})
    amount = HundredthsField()

    def clean_to(self) -> list[Any]:
        return [forms.UUIDField().clean(each) for each in self.cleaned_data["to"]]


class OtherMoneyForm(forms.Form):
    reason = LineField(required=True, label="What for", error_messages={"required": "Say what it is for."})
    amount = HundredthsField()


class LockerForm(forms.Form):
    character = forms.UUIDField()
    item = forms.CharField()
    quantity = WholeField(MAX_NUMBER, 1, empty=1, label="How many")


class DealForm(forms.Form):
    deal = forms.ChoiceField(choices=[(each, each) for each in ("sell", "buy", "refit", "pods", "repair")])
    key = forms.CharField(required=False)
    volume = HundredthsField(required=False)
    number = WholeField(MAX_CHANGE, empty=None)

    def clean(self) -> None:
        asked = self.cleaned_data
        needed = {"buy": "volume", "refit": "number", "pods": "number"}.get(asked.get("deal", ""))
        if needed and asked.get(needed, 0) is None:
            self.add_error(needed, "Enter an amount first.")
        if asked.get("deal") == "repair" and asked.get("number") == 0:
            self.add_error("number", "Use 1 or more.")


class JourneyForm(forms.Form):
    start = PositionField(label="From x, y")
    end = PositionField(label="To x, y")
    distance = WholeField(MAX_CHANGE, empty=None, label="Or a distance, in coordinates")
    days = WholeField(MAX_CHANGE, label="Days it takes")
    destination = LineField(label="Name of the place")
    docks = forms.BooleanField(required=False, label="It ends docked at Starport")


class ShipCatalogueForm(forms.Form):
    """Only what was changed on this page is saved, so two GMs do not undo each other's work."""

    new_name = ShipNameField(label="Name")
    new_price = WholeField(MAX_FIGURE, empty=None, label="Starport pays")
    new_asking = WholeField(MAX_FIGURE, label="Sells at")

    def __init__(self, catalogue: Mapping[str, ListedFigure], data: Any = None) -> None:
        super().__init__(data)
        self.catalogue = catalogue
        for key, each in catalogue.items():
            options: dict[str, Any] = {
                "required": False,
                "initial": each.shown,
                "label": f"{each.row}, {each.column}",
            }
            self.fields[key] = (
                HundredthsField(least=each.least, **options)
                if each.in_hundredths
                else WholeField(each.most, each.least, empty=None, **options)
            )

    def clean(self) -> None:
        typed = self.cleaned_data
        if typed.get("new_name") and typed.get("new_price", 0) is None:
            self.add_error("new_price", "Enter a price.")
        elif typed.get("new_name") == "" and (typed.get("new_price") or typed.get("new_asking")):
            self.add_error("new_name", "Name the mineral.")

    def changes(self) -> dict[str, int | None]:
        keys = (key for key in self.catalogue if self.data.get(key) != self.data.get(f"was.{key}"))
        return {key: self.cleaned_data[key] for key in keys}

    def mineral(self) -> tuple[str, int, int] | None:
        typed = self.cleaned_data
        return (typed["new_name"], typed["new_price"], typed["new_asking"]) if typed["new_name"] else None

    def sections(self) -> dict[str, dict[str, list[tuple[ListedFigure, forms.BoundField, str]]]]:
        """By section and row: each figure, its field, and what the page first showed for it."""
        found: dict[str, dict[str, list[tuple[ListedFigure, forms.BoundField, str]]]] = {}
        for key, each in self.catalogue.items():
            cell = each, self[key], self.data.get(f"was.{key}", each.shown)
            found.setdefault(each.section, {}).setdefault(each.row, []).append(cell)
        return found
