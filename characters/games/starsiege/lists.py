"""Steps 4 and 5: lists that a player picks from, or writes in."""

from functools import partial
from typing import Any, NamedTuple, TypeVar

from django import forms

from characters.builder.controls import Control
from characters.builder.fields import LineField, WholeField
from characters.builder.page import EntryForm, Page
from characters.errors import RefusedError
from characters.rules.catalogue import offered
from characters.rules.starsiege.catalogue import MAX_BONUS, MAX_ROWS
from characters.rules.starsiege.draft import Draft, Specialty, TakenBundle, TakenModifier
from characters.rules.starsiege.methods import NAMES
from characters.rules.starsiege.sheet import Sheet
from characters.writing import Edit

BONUS = WholeField(MAX_BONUS, 1, stride=1, empty=1)
NamedT = TypeVar("NamedT", TakenBundle, Specialty, TakenModifier)


def _name_field(label: str) -> LineField:
    return LineField(label=label, required=True, error_messages={"required": "Give it a name."})


class BundleForm(EntryForm):
    name = _name_field("A bundle of your own")


class SpecialtyForm(EntryForm):
    name = _name_field("A specialty of your own")


class ModifierForm(EntryForm):
    name = _name_field("Name")
    side = forms.ChoiceField(
        label="It is",
        choices={"up": "An enhancement", "down": "A drawback"},
        initial="up",
        widget=forms.RadioSelect,
    )
    attribute = forms.ChoiceField(choices=NAMES)
    size = WholeField(MAX_BONUS, 1, empty=1, label="By how much", help_text="1, if left empty.")


class Offer(NamedTuple):
    name: str
    action: str
    is_taken: bool


class ListPage(Page[Draft, Sheet]):
    def offer(self, key: str, rows: list[NamedT], row: NamedT) -> Offer:
        action = self.action(f"take:{key}", lambda _edit: self.add(rows, row))
        return Offer(row.name, action, _is_among(rows, row))

    def add(self, rows: list[NamedT], row: NamedT) -> None:
        if _is_among(rows, row):
            raise RefusedError(f"You already have {row.name}.")
        if len(rows) >= MAX_ROWS:
            raise RefusedError(f"This list holds at most {MAX_ROWS}.")
        rows.append(row.model_copy(update={"id": self.new_id()}))


def _is_among(rows: list[NamedT], row: NamedT) -> bool:
    return any(each.name.casefold() == row.name.casefold() for each in rows)


class ModifiersPage(ListPage):
    heading = "Add enhancements and drawbacks"
    intro = (
        "Each moves one Attribute, even beyond −3 or +3. They are optional and have no price, so ask your GM."
    )
    can_be_filled = False

    def lay_out(self) -> None:
        taken = self.draft.build.modifiers
        self.rows = [(each, self.removal("modifiers", taken, each, each.name)) for each in taken]
        self.shelves: dict[str, list[tuple[str, str, Offer]]] = {"Enhancements": [], "Drawbacks": []}
        for entry in self.shortlists.of("modifiers", offered(self.draft.rulebook.catalogue.modifiers)):
            row = TakenModifier(name=entry.name, attribute=entry.attribute, amount=entry.amount)
            shelf = self.shelves["Enhancements" if entry.amount > 0 else "Drawbacks"]
            shelf.append((row.effect, entry.description, self.offer(entry.key, taken, row)))
        self.form = self.entry(ModifierForm(**self.posted("new-modifier")), self._write_in)

    def _write_in(self, _edit: Edit, entered: dict[str, Any]) -> None:
        amount = entered["size"] if entered["side"] == "up" else -entered["size"]
        row = TakenModifier(name=entered["name"], attribute=entered["attribute"], amount=amount)
        self.add(self.draft.build.modifiers, row)


class SkillsPage(ListPage):
    heading = "Name your skills"
    intro = (
        "A skill bundle is a broad field: checks inside it are against 12 instead of 18. "
        "A specialty is a narrow knack that adds to the roll."
    )

    @classmethod
    def is_skipped(cls, draft: Draft) -> bool:
        return not draft.build.bundles

    def lay_out(self) -> None:
        bundles, specialties = self.draft.build.bundles, self.draft.build.specialties
        self.bundles = [(each, self.removal("bundles", bundles, each, each.name)) for each in bundles]
        self.specialties = [self._specialty(each) for each in specialties]
        on_offer, names_held = offered(self.draft.rulebook.catalogue.bundles), {each.name for each in bundles}
        held = [entry.key for entry in on_offer if entry.name in names_held]
        self.offers = [
            (entry, self.offer(entry.key, bundles, TakenBundle(name=entry.name)))
            for entry in self.shortlists.of("bundles", on_offer, held)
        ]
        names = dict.fromkeys(
            name for entry, offer in self.offers if offer.is_taken for name in entry.specialties
        )
        self.suggestions = [
            self.offer(f"specialty:{name}", specialties, Specialty(name=name)) for name in names
        ]
        self.bundle_form = self.entry(
            BundleForm(**self.posted("new-bundle")), partial(self._write_in, bundles, TakenBundle)
        )
        self.specialty_form = self.entry(
            SpecialtyForm(**self.posted("new-specialty")), partial(self._write_in, specialties, Specialty)
        )

    def _specialty(self, row: Specialty) -> tuple[Specialty, Control, str]:
        control = self.attribute(f"specialties.{row.id}.bonus", f"{row.name} bonus", BONUS, row)
        return row, control, self.removal("specialties", self.draft.build.specialties, row, row.name)

    def _write_in(self, rows: list[Any], model: type[Any], _edit: Edit, entered: dict[str, Any]) -> None:
        self.add(rows, model(**entered))
