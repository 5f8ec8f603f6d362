"""Numbers as people type them."""

import re
from decimal import Decimal

AMOUNT = re.compile(r"(?P<whole>\d*)(?:[.,](?P<fraction>\d*))?", re.ASCII)
GROUPED_WHOLE = re.compile(r"[1-9]\d{0,2}")
GROUPED = re.compile(
    r"(?P<whole>[+-]?[1-9]\d{0,2}(?P<mark>[.,'’ ])\d{3}(?:(?P=mark)\d{3})*)(?P<rest>(?!(?P=mark))[.,]\d*)?",
    re.ASCII,
)
DASHES = str.maketrans(dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}\N{HYPHEN}", "-"))


def tidy_number(text: str) -> str:
    """With a plain minus and plain spaces, whichever the keyboard gave."""
    return re.sub(r"^([+-]) ", r"\1", " ".join(text.translate(DASHES).split()))


def ungrouped(text: str, *, is_whole: bool = False) -> str:
    """Without its thousands separators. One that could be a decimal mark stays.

    The app prints thousands with commas. So a lone comma separates thousands in a whole number, and also
    before 000, which nobody types as decimals.
    """
    if not (match := GROUPED.fullmatch(text)):
        return text
    whole, mark, rest = match["whole"], match["mark"], match["rest"] or ""
    is_lone = mark in ".," and whole.count(mark) == 1 and not rest
    if is_lone and not (mark == "," and (is_whole or whole.endswith("000"))):
        return text
    return whole.replace(mark, "") + rest


def parse_amount(text: str) -> Decimal:
    """Read `3.64` or `3,64`. Raises ValueError with a message for the person who typed it."""
    match = AMOUNT.fullmatch(text.strip())
    if not match or not (match["whole"] or match["fraction"]):
        raise ValueError(f"“{text[:30]}” is not an amount. Use digits with no unit, such as 1.75.")
    whole, fraction = match["whole"] or "0", match["fraction"] or ""
    if len(fraction) == 3 and GROUPED_WHOLE.fullmatch(whole):
        raise ValueError(
            f"“{text}” could mean {whole}{fraction} or a little over {whole}. "
            "Leave out thousands separators, and use at most two decimals."
        )
    if fraction[2:].strip("0"):
        raise ValueError("Use at most two decimals.")
    return Decimal(f"{whole}.{fraction[:2]:0<2}")
