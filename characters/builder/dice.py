"""The panel that rolls a set of dice, takes table dice, and shows the record."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from django import forms

from characters.builder.page import EntryForm, Page
from characters.models import Roll
from characters.rules.dice import DiceRequest
from characters.rules.findings import Finding
from characters.services.dice import is_free_reroll, rolls_for
from characters.services.revisions import Edit
from characters.table_rules import DiceAllowance, table_rules
from characters.web.fields import WholeField


class TableDiceForm(EntryForm):
    def __init__(self, request: DiceRequest, **binding: Any) -> None:
        super().__init__(**binding)
        self.dice = request.dice
        totals = request.dice.totals
        cannot_show = f"{request.dice} shows {request.dice.span}."
        for number in range(1, request.times + 1):
            self.fields[f"roll{number}"] = WholeField(
                totals[-1],
                totals[0],
                empty=None,
                required=True,
                label=f"Roll {number}",
                error_messages={
                    "required": "Enter this roll's total.",
                    "min_value": cannot_show,
                    "max_value": cannot_show,
                },
            )

    def clean(self) -> None:
        for name, total in list(self.cleaned_data.items()):
            if total not in self.dice.totals:
                self.add_error(name, forms.ValidationError(f"{self.dice} shows {self.dice.span}."))


@dataclass
class DicePanel:
    name: str
    request: DiceRequest
    results: list[int]
    in_use: Roll | None
    others: list[Roll]
    findings: list[Finding]
    allowance: DiceAllowance
    is_free: bool
    roll_action: str = ""
    latest_action: str = ""
    table_form: TableDiceForm | None = None


def dice_panel(page: Page[Any, Any], purpose: str) -> DicePanel:
    game = page.character.game
    request = next(request for request in game.dice(page.draft) if request.purpose == purpose)
    results = game.rolls(page.draft, purpose)
    records = list(rolls_for(page.character, request))
    in_use = next((record for record in reversed(records) if record.results == results), None)
    name = f"rolls.{purpose}"
    latest = records[-1] if records else None
    panel = DicePanel(
        name,
        request,
        results,
        in_use,
        others=[record for record in records if record is not in_use],
        findings=page.findings.get(name, []) if results else [],
        allowance=table_rules().dice_allowance(page.character, page.user),
        is_free=is_free_reroll(request, results, latest),
    )
    if not records or panel.is_free or panel.allowance.may_reroll:
        # The name counts the records, so that a double tap or an old tab is never a reroll.
        panel.roll_action = page.action(
            f"roll:{purpose}:{request.dice}:{len(records)}", partial(_roll, request)
        )
        if panel.allowance.table_dice:
            form = TableDiceForm(request, **page.posted(f"table-{purpose}"))
            panel.table_form = page.entry(form, partial(_enter_table_dice, request))
    if latest and latest.results != results:
        panel.latest_action = page.action(f"latest:{purpose}:{latest.pk}", partial(_use, latest))
    return panel


def _use(roll: Roll, edit: Edit) -> str:
    edit.game.take_rolls(edit.draft, roll.purpose, roll.results)
    return f"Took the latest {roll.label.lower()}"


def _roll(request: DiceRequest, edit: Edit) -> None:
    edit.roll(request)
    edit.commit(event=f"{request.label} made by the server")


def _enter_table_dice(request: DiceRequest, edit: Edit, entered: dict[str, Any]) -> None:
    edit.enter_table_dice(request, list(entered.values()))
    edit.commit(event=f"{request.label} entered from the table")
