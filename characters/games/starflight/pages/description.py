"""Step 9, first part."""

from random import Random
from typing import Any

from characters.builder.controls import as_text
from characters.builder.description import BaseDescriptionPage
from characters.rules.measures import HEIGHT_EXAMPLES, TALLEST_IN_METRES, WEIGHT_EXAMPLES
from characters.services.revisions import Edit
from characters.web.fields import LINE, HeightField, WeightField, WholeField
from ..rules.build import MAX_AGE
from ..rules.catalogue import MAX_POINTS
from ..rules.choices import PROFILE_LABELS
from ..rules.description import tallest_likely
from ..rules.draft import Draft
from ..rules.filled import note_looks
from ..rules.looks import size_for, typical_size, use_typical_size
from ..rules.sheet import Sheet

SHORT_FIELDS = {
    "billet": LINE,
    "player": LINE,
    "gender": LINE,
    "handedness": LINE,
    "age": WholeField(MAX_AGE, empty=None),
    "size_class": WholeField(MAX_POINTS, empty=None),
    "height_m": HeightField(),
    "weight_kg": WeightField(required=False),
}


class DescriptionPage(BaseDescriptionPage[Draft, Sheet]):
    labels = PROFILE_LABELS
    short_fields = SHORT_FIELDS
    long_fields = ("marks", *BaseDescriptionPage.long_fields)

    def placeholders(self) -> dict[str, Any]:
        species = self.draft.species
        typical = typical_size(self.draft, species) if species else {}
        return typical | {"billet": self.role} | super().placeholders()

    @classmethod
    def derived(cls, draft: Draft, sheet: Sheet) -> dict[str, object]:
        size_class = draft.profile.size_class or (sheet.species.size_class if sheet.species else None)
        weight = as_text(draft.profile.weight_kg).removesuffix(".00")
        return {
            cls.labels["size_class"]: size_class,
            cls.labels["weight_kg"]: weight,
            "Life stage": sheet.stage.name,
        }

    def build_form(self) -> None:
        super().build_form()
        self.controls["profile.billet"].about = "A job title, printed in place of the role."
        profile, species = self.draft.profile, self.draft.species
        self._explain_measures()
        self.use_typical = self.action("typical-size", self._use_typical_size) if species else ""
        dice = {"height_m": species.height_dice, "weight_kg": species.weight_dice} if species else {}
        self.size_dice = {name: formula for name, formula in dice.items() if formula}
        self.roll_size = self.action("roll-size", self._roll_size) if self.size_dice else ""
        self.suggested = species.stage_at(profile.age) if species and profile.age is not None else None

    def _explain_measures(self) -> None:
        height, weight = self.controls["profile.height_m"], self.controls["profile.weight_kg"]
        height.form_field = HeightField(max(tallest_likely(self.draft.species), TALLEST_IN_METRES))
        for control, unit, examples in ((height, "m", HEIGHT_EXAMPLES), (weight, "kg", WEIGHT_EXAMPLES)):
            control.about = f"That is {control.value} {unit}." if control.value else f"Such as {examples}."

    def _roll_size(self, _edit: Edit) -> str:
        assert self.draft.species
        rolled = size_for(self.draft, self.draft.species, Random())
        for name, value in zip(("height_m", "weight_kg"), rolled, strict=True):
            if name in self.size_dice:
                setattr(self.draft.profile, name, value)
        note_looks(self.draft, list(self.size_dice))
        return "Rolled a new size"

    def _use_typical_size(self, _edit: Edit) -> None:
        assert self.draft.species
        use_typical_size(self.draft, self.draft.species)
