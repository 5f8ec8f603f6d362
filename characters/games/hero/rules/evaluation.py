"""From a hero's choices to the sheet."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from characters.rules.figures import Figure, Notation, Term
from characters.rules.limits import NO_LIMITS, Limits
from .catalogue import TEMPLATE_KINDS, CharacteristicSet
from .characteristics import CHARACTERISTICS, POINT, ROLLED, cost_of, lift_and_throw, roll_terms
from .draft import Draft
from .effects import add_skill_levels, with_effects
from .legality import findings
from .pricing import Holding, hold
from .rulebook import BUDGET_NAMES, BUDGETS, STARTING_SILVER
from .sheet import Budget, Sheet

TRADES = {
    "purchase": "Bought in play",
    "parting": "Sold in play",
    "handover": "Given or paid",
    "receipt": "Received",
}
HEADLINE = ("body", "stun", "end", "spd", "total.ocv", "total.dcv")


class Source(NamedTuple):
    """Something that changes characteristics."""

    budget: str
    label: str
    changes: Mapping[str, int]


def set_title(entry: CharacteristicSet, times: int) -> str:
    return {1: entry.name, 2: f"Very {entry.name}"}.get(times, f"{entry.name} × {times}")


def evaluate(draft: Draft, limits: Limits = NO_LIMITS) -> Sheet:
    sources, abilities, complications = list(_sources(draft)), hold(draft.purchases()), draft.complications()
    figures = _characteristics(sources)
    for holding in abilities:
        holding.figure_roll(figures)
    add_skill_levels(abilities)
    budgets = {key: _budget(draft, key, sources, abilities) for key in BUDGETS}
    figures |= _derived(draft, figures)
    figures |= with_effects(figures, abilities)
    figures |= {f"spent.{key}": budget.spent for key, budget in budgets.items()}
    spending = [Term(budget.name, budget.spent.value) for budget in budgets.values()]
    figures["spent"] = Figure("Points spent", spending, Notation.TENTHS)
    figures |= _experience(draft.experience, budgets["abilities"])
    worths = [Term(each.title, each.price.value) for each in complications]
    figures["complications"] = Figure("Complication points", worths)
    names = [draft.template_name(kind) for kind in ("disposition", "race", "archetype")]
    sheet = Sheet(
        draft=draft,
        summary=" ".join(filter(None, names)) or "Hero",
        is_npc=draft.build.kind == "npc",
        figures=figures,
        headline=[figures[key] for key in HEADLINE],
        strengths=[figures[key] for key in ROLLED],
        findings=[],
        templates=[(title, draft.template_name(kind)) for kind, title in TEMPLATE_KINDS.items()],
        sets=[source.label for source in sources if source.budget == "sets"],
        budgets=budgets,
        abilities=abilities,
        complications=complications,
    )
    sheet.findings = limits.applied_to(list(findings(draft, sheet, limits)))
    return sheet


def _sources(draft: Draft) -> Iterator[Source]:
    for kind, title in TEMPLATE_KINDS.items():
        if template := draft.template(kind):
            yield Source(kind, template.name, template.characteristics)
        yield Source(kind, f"{title}, filled in", draft.build.own_changes(kind))
    for entry, times in draft.sets():
        changes = {key: change * times for key, change in entry.characteristics.items()}
        yield Source("sets", set_title(entry, times), changes)


def _characteristics(sources: list[Source]) -> dict[str, Figure]:
    figures = {}
    for key, each in CHARACTERISTICS.items():
        terms = [Term(source.label, change) for source in sources if (change := source.changes.get(key))]
        figures[key] = Figure(each.name, [Term("Base", each.base), *terms], abbreviation=each.short)
        costs = [Term(label, change * each.tenths) for label, change in terms]
        figures[f"cost.{key}"] = Figure(f"Cost of {each.short}", costs, Notation.TENTHS)
        if key in ROLLED:
            label = f"{each.short} roll"
            figures[f"roll.{key}"] = Figure(label, roll_terms(figures[key]), Notation.OR_LESS, label)
    return figures


def _budget(draft: Draft, key: str, sources: list[Source], abilities: Iterable[Holding]) -> Budget:
    terms = [
        Term(source.label if key == "sets" else f"{source.label}: characteristics", cost_of(source.changes))
        for source in sources
        if source.budget == key and source.changes
    ]
    terms += [
        Term(purchase.title, cost * POINT)
        for holding in abilities
        for purchase, cost in holding.payments
        if purchase.budget == key
    ]
    size = BUDGETS[key] + (draft.build.hero_points + draft.experience if key == "abilities" else 0)
    return Budget(key, BUDGET_NAMES[key], size * POINT, Figure(BUDGET_NAMES[key], terms, Notation.TENTHS))


def _experience(awarded: int, budget: Budget) -> dict[str, Figure]:
    """It is spent last, after the points that a hero starts with."""
    earned = Term("Awarded", awarded)
    spent = Term("Spent on abilities", -max(awarded - budget.left // POINT, 0) if awarded else 0)
    return {
        "experience": Figure("Experience earned", [earned]),
        "experience.left": Figure("Experience to spend", [earned, spent]),
    }


def _derived(draft: Draft, figures: Mapping[str, Figure]) -> dict[str, Figure]:
    strength, equipment = f"STR {figures['str']}", draft.build.equipment
    lift, throw = lift_and_throw(figures["str"].value)
    worn = [Term(item.name, item.defense) for item in draft.kit if item.equipped and item.defense]
    armor = sorted(worn, key=lambda term: -term.value)[:1]
    spending = [Term("Equipment", -sum(item.cost for item in equipment))] if equipment else []
    spending += [
        Term(TRADES[kind], total) for kind, total in draft.progress.moved.get("money", {}).items() if total
    ]
    return {
        "roll.perception": Figure("Perception", roll_terms(figures["int"]), Notation.OR_LESS),
        "lift": Figure("Lift, kg", [Term(strength, lift)]),
        "throw": Figure("Running throw, m", [Term(strength, throw)]),
        **{
            f"total.{key}": Figure(
                f"Total {name}", [Term(name, figures[key].value), *armor], abbreviation=f"Total {name}"
            )
            for key, name in (("pd", "PD"), ("ed", "ED"))
        },
        "money": Figure(
            "Silver left", [Term("Starting silver", STARTING_SILVER), *spending], abbreviation="SP"
        ),
    }
