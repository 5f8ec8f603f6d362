"""Between games: spending awards, training, Complications and age."""

from collections.abc import Iterable

from django import forms

from characters.play.awards import award_form
from characters.play.page import PlayPage, Proposal
from characters.rules.catalogue import offered
from characters.web.fields import LineField, LossField, WholeField
from ...rules.ageing import Placement
from ...rules.catalogue import MAX_POINTS
from ...rules.play import advancement, belongings
from ...rules.scores import Group
from .gear import sheet_of
from .spending import SpendingCard

KINDS = ("award", "spending", "training", "imposition", "lifting", "birthday", "ageing")


class LiftForm(forms.Form):
    trait = forms.CharField(widget=forms.HiddenInput)


def _skill_field(groups: Iterable[Group]) -> forms.Field:
    def skills(group: Group) -> list[tuple[str, str]]:
        return [
            (line.slot.key, f"{line.slot.name} {line.points} (can add {advancement.room(group, line)})")
            for line in group.lines_in_use
        ]

    return forms.ChoiceField(
        choices=[("", "Choose a skill"), *((group.name, skills(group)) for group in groups)],
        error_messages={"required": "Choose a skill."},
    )


class AdvancePage(PlayPage):
    title = "Advance"
    template = "games/starflight/play/advance.html"
    has_own_route = True

    def build_form(self) -> None:
        sheet = self.sheet = sheet_of(self.view)
        self.balances = self.play.balances(self.view.draft, sheet).values()
        self.undoable = self.offer_undo(*KINDS)
        self.award = award_form(self)
        self.spend = SpendingCard(self)
        self.course = self.proposal(
            "course",
            {"skill": _skill_field(sheet.disciplines)},
            lambda now, entered: advancement.train(sheet_of(now), entered["skill"]),
        )
        self.placements = [
            (each, advancement.to_place(sheet, each), self._placing(each))
            for each in advancement.unplaced(sheet)
        ]
        if self.placements:
            self.spread = self.proposal(
                f"spread.{self.placements[0][0].stage.key}",
                {},
                lambda now, _entered: advancement.spread_ageing(sheet_of(now)),
            )
        self.coming_stage = advancement.coming_stage(sheet)
        self.imposed = [trait for trait in sheet.traits if trait.choice.involuntary]
        if self.access.is_referee:
            self._offer_referee_forms()

    def _placing(self, placement: Placement) -> Proposal:
        kind = WholeField if placement.sign > 0 else LossField
        fields = {
            line.slot.key: kind(
                MAX_POINTS, label=line.slot.name, help_text=f"Now {line.points}, up to {most}"
            )
            for line, most in advancement.ageing_rooms(self.sheet, placement)
        }
        return self.proposal(
            placement.field,
            fields,
            lambda now, sizes: advancement.place_ageing(sheet_of(now), placement.field, sizes),
        )

    def _offer_referee_forms(self) -> None:
        complications = [
            (trait.key, f"{trait.name}, up to {-trait.minimum}")
            for trait in offered(self.sheet.played.rulebook.catalogue.traits)
            if trait.kind != "talent"
        ]
        choices = [("", "Choose a Complication"), *complications]
        self.impose = self.proposal(
            "impose",
            {
                "complication": forms.ChoiceField(
                    choices=choices, error_messages={"required": "Choose one."}
                ),
                "points": LossField(
                    MAX_POINTS,
                    1,
                    empty=None,
                    required=True,
                    initial=1,
                    error_messages={"required": "Enter the points."},
                ),
                "note": LineField(label="Note (optional)"),
                "reason": LineField(label="Reason (optional)"),
            },
            lambda now, entered: belongings.impose(
                sheet_of(now), entered["complication"], entered["points"], entered["note"]
            ),
        )
        self.entry_form(
            "lift", LiftForm, lambda now, entered: belongings.lift(sheet_of(now), entered["trait"])
        )
        if self.coming_stage:
            # Named after the stage, so that a stale page cannot age the character a second time.
            self.birthday = self.proposal(
                f"turn.{self.coming_stage.key}",
                {},
                lambda now, _entered: advancement.grow_older(sheet_of(now)),
            )
