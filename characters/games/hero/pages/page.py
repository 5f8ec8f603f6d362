"""What the steps that spend points share."""

from functools import partial
from typing import Any, NamedTuple

from characters.builder.controls import Control, Option, store_points
from characters.builder.page import Page
from characters.rules.figures import Figure
from characters.rules.findings import Finding
from characters.web.fields import LINE, SWITCH, WholeField
from ..rules import catalogue
from ..rules.draft import Draft, PricedChoice
from ..rules.effects import in_words, levels_of
from ..rules.pricing import Purchase
from ..rules.sheet import Budget, Sheet


class PricedRow(NamedTuple):
    name: str
    purchase: Purchase[Any]
    paid: int  # less than its price, where it improves an ability that the hero already has
    roll: Figure | None
    subject: Control
    parts: list[Control]
    switches: list[Control]
    counts: list[tuple[Control, str]]  # each with what one more adds
    remove_action: str
    findings: list[Finding]

    @property
    def effect(self) -> str:
        is_ability = isinstance(self.purchase.entry, catalogue.Ability)
        return in_words(self.purchase, levels_of(self.purchase)) if is_ability else ""

    @property
    def controls(self) -> list[Control]:
        return [self.subject, *self.parts, *self.switches, *(control for control, _ in self.counts)]


class HeroPage(Page[Draft, Sheet]):
    @property
    def budget(self) -> Budget | None:
        return self.sheet.budgets.get(self.step)

    @property
    def tally(self) -> str:
        return self.budget.tally if self.budget else super().tally

    @property
    def budget_notes(self) -> list[Finding]:
        """Less those that only repeat what the badge says."""
        return [each for each in self.findings.get("budget", []) if not each.code.endswith("-unspent")]

    def priced_row(
        self, list_name: str, purchase: Purchase[Any], paid: int, roll: Figure | None = None
    ) -> PricedRow:
        rows = getattr(self.draft.build, list_name)
        row = next(row for row in rows if row.id == purchase.row_id)
        name, entry = f"{list_name}.{row.id}", purchase.entry
        parts = [
            self.choice(
                f"{name}.part{number}",
                part,
                [Option(option.name, str(option)) for option in options],
                purchase.chosen_in(part).name,
                partial(_choose, row, options),
            )
            for number, (part, options) in enumerate(entry.parts.items(), 1)
        ]
        switches, counts = [], []
        for number, option in enumerate(entry.extras, 1):
            count, store = row.options.get(option.name, 0), store_points(row.options, option.name)
            if max(option.most, count) == 1:
                switches.append(
                    self.control(f"{name}.extra{number}", str(option), SWITCH, bool(count), store)
                )
            else:
                field, label = WholeField(option.most, stride=1), f"{entry.name}: {option.name}"
                counts.append(
                    (self.control(f"{name}.extra{number}", label, field, count, store), str(option))
                )
        subject = self.attribute(f"{name}.subject", f"{entry.name}: {entry.subject or 'note'}", LINE, row)
        remove = self.removal(list_name, rows, row, purchase.title)
        findings = self.findings.get(name, [])
        return PricedRow(name, purchase, paid, roll, subject, parts, switches, counts, remove, findings)


def _choose(row: PricedChoice, alternatives: list[catalogue.PriceOption], name: str) -> None:
    for option in alternatives:
        row.options.pop(option.name, None)
    row.options[name] = 1
