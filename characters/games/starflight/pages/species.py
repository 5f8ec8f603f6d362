"""Step 2."""

from functools import cached_property, partial
from typing import NamedTuple

from characters.builder.controls import Option
from characters.rules.catalogue import offered
from characters.rules.limits import Limits
from ..rules.catalogue import Species
from ..rules.draft import Draft
from ..rules.quick.roles import suited_species
from ..rules.sheet import Sheet
from ..rules.stash import choose_species, disturbed_by_species
from .page import StarflightPage


class SpeciesCard(NamedTuple):
    species: Species
    disturbs: list[str]
    suits_role: bool


class SpeciesPage(StarflightPage):
    heading = "Choose a species"
    intro = (
        "Durability sets hit points and physical dice, and Learning Rate sets mental dice. "
        "Each Discipline shows the species' average, and how far it can be trained."
    )

    @classmethod
    def has_choice(cls, draft: Draft, sheet: Sheet, limits: Limits) -> bool:
        keys = (each.key for each in offered(draft.rulebook.catalogue.species))
        return any(key != draft.build.species and draft.restrictions.allows_species(key) for key in keys)

    def build_form(self) -> None:
        rulebook = self.draft.rulebook
        self.on_offer = [
            species
            for species in rulebook.catalogue.species
            if (self.draft.restrictions.allows_species(species.key) and not species.retired)
            or species is self.draft.species
        ]
        self.on_offer = self.shortlists.of("species", self.on_offer, [self.draft.build.species])
        options = [Option(species.key, species.name) for species in self.on_offer]
        store = partial(choose_species, self.draft)
        self.species = self.choice(
            "species", "Species", options, self.draft.build.species, store, disturbs=True
        )

    @cached_property
    def cards(self) -> list[SpeciesCard]:
        suited = suited_species(self.draft.rulebook, self.draft.role) if self.draft.role else set()
        return [
            SpeciesCard(species, disturbed_by_species(self.draft, species.key), species.key in suited)
            for species in self.on_offer
        ]
