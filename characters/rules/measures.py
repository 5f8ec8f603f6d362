"""Heights and weights as people type them. Each raises ValueError with a message for the person."""

import re
from collections.abc import Mapping
from decimal import ROUND_HALF_UP, Decimal

from characters.rules.amounts import parse_amount, tidy_number, ungrouped

INCH, POUND = Decimal("0.0254"), Decimal("0.45359237")
CENTIMETRE, FOOT, STONE = Decimal("0.01"), 12 * INCH, 14 * POUND
LENGTHS = {
    r"m|met(er|re)s?": Decimal(1),
    r"cms?|centimet(er|re)s?": CENTIMETRE,
    r"mm": Decimal("0.001"),
    r"'|ft|foot|feet": FOOT,
    r"\"|''|in|inch(es)?": INCH,
}
WEIGHTS = {
    r"kgs?|kilos?|kilograms?": Decimal(1),
    r"g|grams?": Decimal("0.001"),
    r"t|tonnes?": Decimal(1000),
    r"lbs?|pounds?": POUND,
    r"oz|ounces?": POUND / 16,
    r"st|stones?": STONE,
}
NEXT_LENGTH = {Decimal(1): CENTIMETRE, FOOT: INCH}  # as in 1m81 and 5'11
NEXT_WEIGHT = {STONE: POUND, POUND: POUND / 16}
TALLEST_IN_METRES = 20
HEIGHT_EXAMPLES = "1.81, 181 cm or 5'11\""
WEIGHT_EXAMPLES = "70, 70 kg or 154 lb"

QUOTES = str.maketrans(dict.fromkeys("‘’′´`", "'") | dict.fromkeys("“”″", '"'))
MEASURE = re.compile(
    r"(?P<number>[.,]?\d[\d., ]{0,15}?) ?"
    r"(?:(?P<unit>[a-z]+|''|['\"])\.?"
    r"(?:[ ,-]{0,2}(?P<rest>\d{1,3}(?:[.,]\d{1,2})?) ?(?P<rest_unit>[a-z]+|''|\")?\.?)?)?",
    re.ASCII,
)


def parse_height(text: str, tallest: Decimal | int = TALLEST_IN_METRES) -> Decimal:
    """In metres. A bare number above `tallest` is in centimetres, unless it has the two decimals we print."""
    problem = ValueError(f"Type a height such as {HEIGHT_EXAMPLES}.")
    match = _match(text, problem)
    is_in_metres = not match["unit"] or _size_of(match["unit"], LENGTHS, problem) == 1
    if is_in_metres and re.fullmatch(r"\d[.,]\d+", match["number"]):  # 1,805 is no thousand metres
        number = Decimal(match["number"].replace(",", "."))
    else:
        number = _number(match["number"])
    if not match["unit"] and number > tallest and not re.search(r"[.,]\d\d$", match["number"]):
        number *= CENTIMETRE
    return _total(number, match, LENGTHS, NEXT_LENGTH, problem)


def parse_weight(text: str) -> Decimal:
    """In kilograms."""
    problem = ValueError(f"Type a weight such as {WEIGHT_EXAMPLES}.")
    match = _match(text, problem)
    return _total(_number(match["number"]), match, WEIGHTS, NEXT_WEIGHT, problem)


def _match(text: str, problem: ValueError) -> re.Match[str]:
    if not (match := MEASURE.fullmatch(tidy_number(text).translate(QUOTES).lower())):
        raise problem
    return match


def _number(text: str) -> Decimal:
    return parse_amount(ungrouped(text.strip()))


def _size_of(unit: str, units: Mapping[str, Decimal], problem: ValueError) -> Decimal:
    for names, size in units.items():
        if re.fullmatch(names, unit):
            return size
    raise problem


def _total(
    number: Decimal,
    match: re.Match[str],
    units: Mapping[str, Decimal],
    next_smaller: Mapping[Decimal, Decimal],
    problem: ValueError,
) -> Decimal:
    size = _size_of(match["unit"], units, problem) if match["unit"] else Decimal(1)
    total = number * size
    if match["rest"]:
        named = match["rest_unit"]
        smaller = _size_of(named, units, problem) if named else next_smaller.get(size)
        if not smaller or (rest := _number(match["rest"]) * smaller) >= size:
            raise problem
        total += rest
    return total.quantize(Decimal("0.01"), ROUND_HALF_UP)
