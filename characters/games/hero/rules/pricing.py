"""What an ability costs or a complication is worth, and what an ability rolls."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, TypeVar

from characters.rules.figures import Figure, Notation, Term, total_of
from .catalogue import BONUS, FAMILIARITY, Ability, Catalogue, Priced, PriceOption, Template
from .characteristics import POINT, cost_of, roll_terms

PricedT = TypeVar("PricedT", bound=Priced)


@dataclass(frozen=True)
class Purchase(Generic[PricedT]):
    entry: PricedT
    subject: str
    options: Mapping[str, int]  # how many times each is taken, by its name
    row_id: str = ""  # blank when a template grants it
    budget: str = ""

    @property
    def title(self) -> str:
        return f"{self.entry.name}: {self.subject}" if self.subject else self.entry.name

    def chosen_in(self, part: str) -> PriceOption:
        """A part left open is its first option."""
        options = self.entry.parts[part]
        return next((option for option in options if self.options.get(option.name)), options[0])

    @cached_property
    def taken(self) -> list[tuple[PriceOption, int]]:
        extras = [(option, count) for option in self.entry.extras if (count := self.options.get(option.name))]
        return [(self.chosen_in(part), 1) for part in self.entry.parts] + extras

    @property
    def details(self) -> str:
        return ", ".join(_counted(option, count) for option, count in self.taken)

    @cached_property
    def price(self) -> Figure:
        terms = [Term("Base", self.entry.points)] if self.entry.points else []
        terms += [Term(_counted(each, n), each.points * n) for each, n in self.taken if not each.multiplies]
        least = int(isinstance(self.entry, Ability))
        if (short := least - total_of(terms)) > 0:
            terms.append(Term(f"Never under {least}", short))
        for option, count in self.taken:
            if option.multiplies:
                terms.append(Term(_counted(option, count), count * total_of(terms)))
        return Figure(self.title, terms)

    def faults(self) -> Iterator[str]:
        for part, options in self.entry.parts.items():
            if sum(self.options.get(option.name, 0) for option in options) > 1:
                yield f"{self.title} takes one option for “{part}”."
        for option, count in self.taken:
            if count > option.most:
                yield f"{self.title} takes “{option.name}” at most {_times(option.most)}."


def _counted(option: PriceOption, count: int) -> str:
    if option.name == BONUS:
        return f"+{count} to the roll"
    return option.name if count == 1 else f"{option.name} × {count}"


def _times(count: int) -> str:
    return "once" if count == 1 else f"{count} times"


@dataclass
class Holding:
    """An ability as the sheet lists it. A rolled one that is bought again pays only the difference."""

    best: Purchase[Ability]
    payments: list[tuple[Purchase[Ability], int]] = field(default_factory=list)
    bonus: int = 0
    roll: Figure | None = None
    levels: int = 0  # this and the rest are set by `effects.as_listed`
    effect: str = ""
    counted_option: str = ""  # one whose count the effect says

    def add(self, purchase: Purchase[Ability]) -> None:
        paid = _core(self.best) if self.payments else 0
        if _core(purchase) > paid:
            self.best = purchase
        self.bonus += _bonus(purchase)
        cost = max(_core(purchase) - paid, 0) + _bonus(purchase) * purchase.entry.bonus_cost
        self.payments.append((purchase, cost))

    @property
    def cost(self) -> int:
        return sum(cost for _, cost in self.payments)

    @property
    def details(self) -> str:
        """The roll already shows its bonus."""
        return ", ".join(_counted(each, count) for each, count in self.best.taken if each.name != BONUS)

    @property
    def particulars(self) -> str:
        """The details, less the bonuses for each level, which the effect adds up."""
        taken = [
            (each, count) for each, count in self.best.taken if each.name not in (BONUS, self.counted_option)
        ]
        if not (self.effect and any(each.multiplies for each in self.best.entry.extras)):
            return ", ".join(_counted(*each) for each in taken)
        kept = [_counted(each, n) for each, n in taken if not (each.multiplies or each.name.startswith("+"))]
        return ", ".join(kept + [f"{self.levels} levels"] * (self.levels > 1))

    @property
    def figure(self) -> str:
        """The bonus that its effect opens with, for where there is no room for more."""
        return self.effect.split()[0] if self.effect.startswith("+") else ""

    @property
    def is_familiarity(self) -> bool:
        return bool(self.best.entry.familiarity and self.best.options.get(FAMILIARITY))

    @property
    def is_raised_familiarity(self) -> bool:
        return bool(self.bonus) and self.is_familiarity

    def figure_roll(self, figures: Mapping[str, Figure]) -> None:
        terms = roll_terms(figures[key]) if (key := self.best.entry.characteristic) else []
        for option, _ in self.best.taken:
            if option.roll:
                terms = [Term(option.name, option.roll)]
            elif option.characteristic:
                terms = roll_terms(figures[option.characteristic])
        if terms:
            terms += [Term("Bought", self.bonus)] if self.bonus else []
            self.roll = Figure(self.best.title, terms, Notation.OR_LESS)


def _bonus(purchase: Purchase[Ability]) -> int:
    return purchase.options.get(BONUS, 0) if purchase.entry.bonus_cost else 0


def _core(purchase: Purchase[Ability]) -> int:
    return purchase.price.value - _bonus(purchase) * purchase.entry.bonus_cost


def is_rolled(ability: Ability) -> bool:
    return bool(ability.characteristic) or any(each.roll or each.characteristic for each in ability.options)


def hold(purchases: Iterable[Purchase[Ability]]) -> list[Holding]:
    holdings: dict[object, Holding] = {}
    for place, purchase in enumerate(purchases):
        identity = (purchase.entry.key, purchase.subject.casefold()) if is_rolled(purchase.entry) else place
        holdings.setdefault(identity, Holding(purchase)).add(purchase)
    return list(holdings.values())


def granted_by(template: Template, catalogue: Catalogue) -> list[Purchase[Ability]]:
    abilities = catalogue.by_key("abilities")
    return [
        Purchase(abilities[grant.ability], grant.subject, grant.options, budget=template.kind)
        for grant in template.abilities
    ]


def template_cost(template: Template, catalogue: Catalogue) -> int:
    """In tenths."""
    abilities = sum(holding.cost for holding in hold(granted_by(template, catalogue)))
    return cost_of(template.characteristics) + abilities * POINT
