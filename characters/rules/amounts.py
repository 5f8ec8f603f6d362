"""Decimal amounts as people type them."""

import re
from decimal import Decimal

AMOUNT = re.compile(r"(?P<whole>\d*)(?:[.,](?P<fraction>\d*))?", re.ASCII)
GROUPED_WHOLE = re.compile(r"[1-9]\d{0,2}")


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
