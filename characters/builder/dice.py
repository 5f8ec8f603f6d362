"""The panel that rolls a set of dice, takes table dice, and shows the record."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from django import forms

from characters.builder.fields import WholeField
from characters.builder.page import EntryForm, Page
from characters.models import Roll
from characters.rules.dice import DiceRequest
from characters.rules.findings import Finding
from characters.writing import Edit, rolls_for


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
                error_messages={"required": "Enter it.", "min_value": cannot_show, "max_value": cannot_show},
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
    roll_action: str
    table_form: TableDiceForm
    findings: list[Finding]


def dice_panel(page: Page[Any, Any], purpose: str) -> DicePanel:
    game = page.character.game
    request = next(request for request in game.dice(page.draft) if request.purpose == purpose)
    results = game.rolls(page.draft, purpose)
    records = list(rolls_for(page.character, request))
    in_use = next((record for record in reversed(records) if record.results == results), None)
    name = f"rolls.{purpose}"
    return DicePanel(
        name,
        request,
        results,
        in_use,
        others=[record for record in records if record is not in_use],
        # The name counts the records, so that a double tap or an old tab is never a reroll.
        roll_action=page.action(f"roll:{purpose}:{request.dice}:{len(records)}", partial(_roll, request)),
        table_form=page.entry(
            TableDiceForm(request, **page.posted(f"table-{purpose}")), partial(_enter_table_dice, request)
        ),
        findings=page.findings.get(name, []) if results else [],
    )


def _roll(request: DiceRequest, edit: Edit) -> None:
    edit.roll(request)
    edit.commit(event=f"{request.label} made by the server")


def _enter_table_dice(request: DiceRequest, edit: Edit, entered: dict[str, Any]) -> None:
    edit.enter_table_dice(request, list(entered.values()))
    edit.commit(event=f"{request.label} entered from the table")
