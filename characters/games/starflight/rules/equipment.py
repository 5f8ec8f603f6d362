"""Step 9's equipment: money, and what may be worn."""

from collections.abc import Iterator

from characters.rules.figures import Figure, Notation, Term
from characters.rules.findings import Finding, advice, error
from .draft import Draft
from .entries import hundredths
from .kit import WORN_SINGLY, free_outfit, worn
from .traits import trait_terms

STARTING_MONEY = 30


def money(draft: Draft) -> Figure:
    terms = [Term("Starting money", hundredths(STARTING_MONEY))]
    terms += [Term(label, hundredths(value)) for label, value in trait_terms(draft, "money")]
    if draft.build.equipment:
        terms.append(Term("Equipment", -hundredths(sum(item.cost for item in draft.build.equipment))))
    if outfit := free_outfit(draft):
        terms.append(Term(f"Free outfit: {outfit.name}", hundredths(outfit.price)))
    return Figure("Money, in MU", terms, Notation.MONEY, "MU")


def check_equipment(draft: Draft, balance: Figure) -> Iterator[Finding]:
    if balance.value < 0:
        message = f"The equipment costs {Notation.MONEY.show(-balance.value)} MU more than you have."
        yield error("overspent", message, "equipment", "kit")
    for kind, name in WORN_SINGLY.items():
        if len(items := worn(draft.build, kind)) > 1:
            message = f"Only one {name} can be worn at a time."
            yield error(f"two-{kind}s", message, "equipment", f"equipment.{items[-1].id}.equipped")
    for item in draft.build.equipment:
        if not draft.restrictions.allows_gear(item.key):
            message = f"{item.name} is not on sale in this campaign. It can be kept, unless the GM objects."
            yield advice("gear-not-allowed", message, "equipment", f"equipment.{item.id}.quantity")
