"""Form fields that take values as people type them."""

import re
from decimal import Decimal
from typing import Any

from django import forms

from characters.rules import amounts, measures
from characters.rules.schema import LINE_LENGTH, MAX_AMOUNT, PROSE_LENGTH, tidy_line, tidy_prose

WHOLE = re.compile(r"[+-]?\d{1,12}")
WITH_SEPARATOR = re.compile(r"\d+[., ]\d{3}")


class WholeField(forms.IntegerField):
    """A whole number. Left empty, it means `empty`."""

    widget = forms.TextInput(attrs={"inputmode": "numeric"})
    default_error_messages = {
        "min_value": "Use %(limit_value)s or more.",
        "max_value": "Use %(limit_value)s or less.",
    }

    def __init__(self, most: int, least: int = 0, *, stride: int = 5, empty: int | None = 0, **options: Any):
        options.setdefault("required", False)
        super().__init__(min_value=least, max_value=most, **options)
        self.least, self.most, self.stride, self.empty = least, most, stride, empty

    def __repr__(self) -> str:
        return f"WholeField({self.most}, {self.least}, stride={self.stride})"

    def nudged(self, value: int, *, up: bool) -> int:
        return max(self.least, min(value + (self.stride if up else -self.stride), self.most))

    def to_python(self, value: Any) -> int | None:
        if not (text := self.digits(amounts.tidy_number(str(value or "")))):
            return self.empty
        if WITH_SEPARATOR.fullmatch(text):
            raise forms.ValidationError("That could be thousands or decimals. Use digits alone.")
        if not WHOLE.fullmatch(text):
            raise forms.ValidationError("Use a whole number, such as 25.")
        return int(text)

    def digits(self, text: str) -> str:
        return amounts.ungrouped(text, is_whole=True)


class LossField(WholeField):
    """The size of a penalty or a loss, which people type with or without its minus."""

    def digits(self, text: str) -> str:
        return re.sub(r"^-(?=\d)", "", super().digits(text))


class WholeCellField(WholeField):
    """A spreadsheet's cell, which may well have been written with three decimals."""

    def digits(self, text: str) -> str:
        return text


class AmountField(forms.Field):
    """A price, with a decimal point or a decimal comma."""

    widget = forms.TextInput(attrs={"inputmode": "decimal"})

    def to_python(self, value: Any) -> Decimal | None:
        if not (text := str(value or "").strip()):
            return None
        try:
            amount = self.parse(text)
        except ValueError as problem:
            raise forms.ValidationError(str(problem)) from None
        if amount > MAX_AMOUNT:
            raise forms.ValidationError(f"Use {MAX_AMOUNT} or less.")
        return amount

    def parse(self, text: str) -> Decimal:
        if (text := amounts.tidy_number(text)).startswith("-"):
            raise ValueError("Use 0 or more.")
        return amounts.parse_amount(amounts.ungrouped(text.removeprefix("+")))


class HeightField(AmountField):
    """In metres, from any usual unit."""

    widget = forms.TextInput()

    def __init__(self, tallest: Decimal | int = measures.TALLEST_IN_METRES) -> None:
        super().__init__(required=False)
        self.tallest = tallest

    def parse(self, text: str) -> Decimal:
        return measures.parse_height(text, self.tallest)


class WeightField(AmountField):
    """In kilograms, from any usual unit."""

    widget = forms.TextInput()

    def parse(self, text: str) -> Decimal:
        return measures.parse_weight(text)


class LineField(forms.CharField):
    length = LINE_LENGTH
    default_error_messages = {"max_length": "Keep to %(limit_value)d characters. This has %(show_value)d."}

    def __init__(self, **options: Any) -> None:
        options.setdefault("required", False)
        super().__init__(max_length=self.length, **options)

    def to_python(self, value: Any) -> str:
        return tidy_line(value or "")

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {}  # with maxlength, a browser would cut pasted text short without a word


class ProseField(LineField):
    length = PROSE_LENGTH
    widget: type[forms.Widget] | forms.Widget = forms.Textarea

    def to_python(self, value: Any) -> str:
        return tidy_prose(value or "")


# Cleaning keeps no state, so controls share these.
LINE = LineField()
PROSE = ProseField()
SWITCH = forms.BooleanField(required=False)
