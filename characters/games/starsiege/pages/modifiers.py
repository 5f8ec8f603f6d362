"""Step 4."""

from typing import Any

from django import forms

from characters.builder.page import EntryForm
from characters.rules.catalogue import offered
from characters.services.revisions import Edit
from characters.web.fields import WholeField
from ..rules.catalogue import MAX_BONUS
from ..rules.draft import TakenModifier
from ..rules.methods import NAMES
from .list_page import ListPage, Offer, name_field


class ModifierForm(EntryForm):
    name = name_field("Name")
    side = forms.ChoiceField(
        label="It is",
        choices={"up": "An enhancement", "down": "A drawback"},
        initial="up",
        widget=forms.RadioSelect,
    )
    attribute = forms.ChoiceField(choices=NAMES)
    size = WholeField(MAX_BONUS, -MAX_BONUS, empty=1, label="By how much", help_text="1, if left empty.")

    def clean_size(self) -> int:
        if not (size := int(self.cleaned_data["size"])):
            raise forms.ValidationError("Use 1 or more.")
        return size


class ModifiersPage(ListPage):
    heading = "Add enhancements and drawbacks"
    intro = (
        "Each moves one Attribute, even beyond −3 or +3. They are optional and have no price, so ask your GM."
    )
    can_be_filled = False

    def build_form(self) -> None:
        taken = self.draft.build.modifiers
        self.rows = [(each, self.removal("modifiers", taken, each, each.name)) for each in taken]
        self.groups: dict[str, list[tuple[str, str, Offer]]] = {"Enhancements": [], "Drawbacks": []}
        for entry in self.shortlists.of("modifiers", offered(self.draft.rulebook.catalogue.modifiers)):
            row = TakenModifier(name=entry.name, attribute=entry.attribute, amount=entry.amount)
            group = self.groups["Enhancements" if entry.amount > 0 else "Drawbacks"]
            group.append((row.effect, entry.description, self.offer(entry.key, taken, row)))
        self.form = self.entry(ModifierForm(**self.posted("new-modifier")), self._write_in)

    def _write_in(self, _edit: Edit, entered: dict[str, Any]) -> None:
        amount = entered["size"] if entered["side"] == "up" else -abs(entered["size"])
        row = TakenModifier(name=entered["name"], attribute=entered["attribute"], amount=amount)
        self.add(self.draft.build.modifiers, row)
