"""What a hero's sheet breaks or leaves undone."""

from collections.abc import Iterator
from typing import Any

from characters.rules.figures import points
from characters.rules.findings import Finding, advice, error
from characters.rules.ledger_findings import check_debts
from characters.rules.limits import Limits
from characters.rules.plain_kit import check_strays
from .catalogue import TEMPLATE_KINDS
from .characteristics import CHARACTERISTICS, in_points
from .draft import Draft
from .kit import SILVER
from .pricing import Purchase, granted_by
from .rulebook import ADVISED_SPEED, COMPLICATION_POINTS, MOST_OF_A_SET, MOST_SPEED, SET_COUNT
from .sheet import Sheet


def findings(draft: Draft, sheet: Sheet, limits: Limits) -> Iterator[Finding]:
    if not draft.name:
        yield error("no-name", "Give your hero a name.", "concept", "name")
    yield from _templates(draft)
    yield from _sets(draft)
    yield from _budgets(sheet)
    yield from _characteristics(draft, sheet)
    yield from _hero_level(draft.build.hero_points, limits)
    yield from _abilities(sheet)
    yield from _complications(sheet)
    yield from check_strays(sheet, "equipment", SILVER)
    yield from check_debts(sheet, {SILVER: "equipment"})
    left = sheet.figures["money"].value
    if left < 0 and (money := left - draft.progress.net("money")) < 0:
        yield error("overspent", f"The equipment costs {-money} SP more than you have.", "equipment", "kit")


def _templates(draft: Draft) -> Iterator[Finding]:
    for kind, title in TEMPLATE_KINDS.items():
        if (template := draft.template(kind)) and template.kind != kind:
            yield error(
                "wrong-template", f"{template.name} is not a template for {title.lower()}.", kind, kind
            )
        for grant in granted_by(template, draft.rulebook.catalogue) if template else ():
            for name in sorted(grant.options.keys() - {option.name for option in grant.entry.all_options}):
                message = (
                    f"{title}: the template gives {grant.title} as “{name}”, which is not among its options."
                )
                yield advice("unknown-grant-option", message, kind, kind)
        if draft.build.has_own(kind) and not draft.may_fill_templates:
            message = f"{title}: this campaign uses its own templates alone. Clear what you filled in."
            yield error("own-template", message, kind, "own")


def _sets(draft: Draft) -> Iterator[Finding]:
    if (count := len(draft.build.sets)) != SET_COUNT:
        yield error(
            "set-count", f"Choose {SET_COUNT} Characteristic Sets. You have {count}.", "sets", "budget"
        )
    for entry, times in draft.sets():
        if times > MOST_OF_A_SET:
            yield error(
                "set-repeated", f"{entry.name} can be taken twice at most.", "sets", f"sets.{entry.key}"
            )


def _budgets(sheet: Sheet) -> Iterator[Finding]:
    for key, budget in sheet.budgets.items():
        if budget.left < 0:
            message = f"{budget.name}: {in_points(-budget.left)} over the budget of {budget.shown_size}."
            yield error(f"{key}-overspent", message, key, "budget")
        elif budget.left:
            yield advice(f"{key}-unspent", f"{budget.name}: {in_points(budget.left)} left.", key, "budget")


def _characteristics(draft: Draft, sheet: Sheet) -> Iterator[Finding]:
    speed = sheet.figures["spd"].value
    if speed > MOST_SPEED:
        yield error("too-fast", f"SPD is {speed}, and nobody starts above {MOST_SPEED}.", "sets", "budget")
    elif speed < ADVISED_SPEED:
        message = f"SPD is {speed}. An adventurer does well to have {ADVISED_SPEED}, which Quick gives."
        yield advice("slow", message, "sets", "budget")
    for key, each in CHARACTERISTICS.items():
        if (value := sheet.figures[key].value) < each.least:
            lowered = [
                (kind, f"own.{key}")
                for kind in TEMPLATE_KINDS
                if draft.build.own_changes(kind).get(key, 0) < 0
            ]
            step, field = lowered[0] if lowered else ("sets", "budget")
            yield error("too-low", f"{each.short} is {value}, and cannot be under {each.least}.", step, field)


def _hero_level(claimed: int, limits: Limits) -> Iterator[Finding]:
    message, where = (
        f"You claim {points(claimed)} extra, and your GM grants {{granted}}.",
        ("abilities", "hero_points"),
    )
    yield from limits.check_claim(claimed, "hero-points-over", message, *where)
    if limits.hero_points is not None and claimed < limits.hero_points:
        yield advice("hero-points-under", message.format(granted=limits.hero_points), *where)


def _abilities(sheet: Sheet) -> Iterator[Finding]:
    for holding in sheet.abilities:
        for purchase, cost in holding.payments:
            where = purchase.budget, f"abilities.{purchase.row_id}" if purchase.row_id else purchase.budget
            if purchase.row_id:
                yield from _particulars(purchase, *where)
            if not cost:
                yield advice(
                    "ability-repeated", f"You already have {purchase.title}, so this adds nothing.", *where
                )
        if holding.is_raised_familiarity:
            message = f"{holding.best.title} is only a Familiarity, whose roll cannot be raised."
            yield error("familiarity-raised", message, *where)


def _complications(sheet: Sheet) -> Iterator[Finding]:
    total, where = sheet.figures["complications"].value, ("complications", "budget")
    if total < COMPLICATION_POINTS:
        message = f"Take {COMPLICATION_POINTS} points of complications. You have {total}."
        yield error("too-few-complications", message, *where)
    elif total > COMPLICATION_POINTS:
        yield advice(
            "spare-complications", f"Complications past {COMPLICATION_POINTS} points earn nothing.", *where
        )
    for purchase in sheet.complications:
        yield from _particulars(purchase, "complications", f"complications.{purchase.row_id}")


def _particulars(purchase: Purchase[Any], step: str, row: str) -> Iterator[Finding]:
    for fault in purchase.faults():
        yield error("bad-options", fault, step, row)
    if purchase.entry.subject and not purchase.subject:
        yield advice("no-subject", f"{purchase.title}: {purchase.entry.subject}", step, f"{row}.subject")
