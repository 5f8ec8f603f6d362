"""Step 5."""

from functools import partial
from typing import Any

from characters.builder.controls import Control
from characters.builder.page import EntryForm
from characters.rules.catalogue import offered
from characters.services.revisions import Edit
from characters.web.fields import WholeField
from ..rules.catalogue import MAX_BONUS
from ..rules.draft import Draft, Specialty, TakenBundle
from .list_page import ListPage, name_field

BONUS = WholeField(MAX_BONUS, 1, stride=1, empty=1)


class BundleForm(EntryForm):
    name = name_field("A bundle of your own")


class SpecialtyForm(EntryForm):
    name = name_field("A specialty of your own")


class SkillsPage(ListPage):
    heading = "Name your skills"
    intro = (
        "A skill bundle is a broad field: checks inside it are against 12 instead of 18. "
        "A specialty is a narrow knack that adds to the roll."
    )

    @classmethod
    def is_skipped(cls, draft: Draft) -> bool:
        return not draft.build.bundles

    def build_form(self) -> None:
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
