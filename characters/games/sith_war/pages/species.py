"""The choice of species."""

from functools import partial
from typing import NamedTuple

from characters.builder.controls import Option
from characters.rules.limits import Limits
from ..rules.catalogue import Catalogue, Species
from ..rules.draft import Draft
from ..rules.sheet import Sheet
from ..rules.terms import ATTRIBUTES, BONUSES
from .page import SithWarPage


class SpeciesCard(NamedTuple):
    species: Species
    changes: list[tuple[str, int]]
    gifts: list[str]


def species_card(species: Species, catalogue: Catalogue) -> SpeciesCard:
    skills, feats = catalogue.by_key("skills"), catalogue.by_key("feats")
    gifts = [
        f"Speed {species.speed} m",
        *(f"{BONUSES[key]} {bonus:+d}" for key, bonus in species.bonuses.items()),
        *(
            f"{each.subject.capitalize() or skills[each.skill].name} {each.bonus:+d}"
            for each in species.skills
        ),
        *(feats[grant.feat].name for grant in species.grants),
    ]
    return SpeciesCard(
        species, [(short, species.attributes.get(key, 0)) for key, short in ATTRIBUTES.items()], gifts
    )


class SpeciesPage(SithWarPage):
    heading = "Choose a species"
    intro = "Its changes to your attributes come after you buy them. Switching keeps all your other choices."

    @classmethod
    def has_choice(cls, draft: Draft, sheet: Sheet, limits: Limits) -> bool:
        return any(each.key != draft.build.species for each in draft.species_on_offer())

    def build_form(self) -> None:
        draft = self.draft
        on_offer = {
            each.key: each
            for each in (*self.shortlists.of("species", draft.species_on_offer()), draft.species)
            if each
        }
        self.cards = [species_card(each, draft.catalogue) for each in on_offer.values()]
        options = [Option(each.key, each.name) for each in on_offer.values()]
        store = partial(setattr, draft.build, "species")
        self.species = self.choice("species", "Species", options, draft.build.species, store, disturbs=True)
