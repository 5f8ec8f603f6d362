"""What a GM decides as an evening ends."""

from collections.abc import Sequence
from typing import Any

from django import forms

from campaigns.ship.forms import HundredthsField
from campaigns.table.level_field import level_fields
from characters.api.rules import Game
from characters.api.services import CharacterView
from characters.api.web import AwardForm

GONE = "One of those characters has since retired or left. Check who is ticked."


def _crew_field(label: str, crew: Sequence[CharacterView]) -> forms.Field:
    return forms.MultipleChoiceField(
        label=label,
        required=False,
        choices=[(str(view.character.pk), view.draft.title) for view in crew],
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": GONE},
    )


class EveningRewardsForm(AwardForm):
    """Every part may be left empty."""

    def __init__(
        self,
        game: Game[Any],
        crew: Sequence[CharacterView],
        payees: Sequence[CharacterView],
        **options: Any,
    ) -> None:
        super().__init__(game.play.award_kinds, **options)
        self.fields.update(level_fields(game))
        self.crew, self.payees = crew, payees
        self.fields["reason"].required, self.fields["reason"].label = False, "What it is for"
        self.fields["to"] = _crew_field("Award to", crew)
        self.fields["among"] = _crew_field("In equal shares among", payees)
        self.fields["profit"] = HundredthsField(
            required=False, least=0, label="Share out from the purse, MU in all"
        )

    def clean(self) -> None:
        super().clean()
        entered = self.cleaned_data
        if any(entered.get("amounts", {}).values()) and entered.get("to") == []:
            self.add_error("to", "Tick at least one character, or empty the amounts.")
        elif entered.get("next_level") and entered.get("to") == []:
            self.add_error("to", "Tick at least one character, or grant no level.")
        if entered.get("profit") and entered.get("among") == []:
            self.add_error("among", "Tick at least one character, or empty the amount.")

    @property
    def amount_fields(self) -> list[forms.BoundField]:
        return [self[kind.key] for kind in self.kinds]
