"""Species, and the attributes' point buy."""

from functools import partial
from typing import NamedTuple

from characters.builder.controls import Control, Option
from characters.builder.fields import WholeField
from characters.games.sith_war.page import SithWarPage
from characters.rules.figures import Figure
from characters.rules.sith_war.career import HIGHEST, LOWEST, attribute_pool, bought, cost_of
from characters.rules.sith_war.catalogue import Catalogue, Species
from characters.rules.sith_war.terms import ATTRIBUTES, BONUSES

SCORE = WholeField(HIGHEST, LOWEST, stride=1, empty=LOWEST)
USES = {
    "strength": "Melee attacks and damage",
    "dexterity": "Defense, shooting, Reflex, Initiative",
    "constitution": "Wounds, Vitality, Fortitude",
    "intelligence": "Skill points and languages",
    "wisdom": "Will, and noticing things",
    "charisma": "Bluffing, and swaying minds",
}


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

    def lay_out(self) -> None:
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


class AttributeRow(NamedTuple):
    control: Control
    use: str
    next_cost: int
    score: Figure
    modifier: Figure


class AttributesPage(SithWarPage):
    heading = "Buy your attributes"
    intro = (
        "Each starts at 9, and you have 26 points. A step costs 1 up to 14, then 2 up to 16, then 3 up to 18."
    )

    def lay_out(self) -> None:
        build = self.draft.build
        self.pool = attribute_pool(build)
        self.rows = []
        for key, figures in zip(ATTRIBUTES, self.sheet.attributes, strict=True):
            score, store = bought(build, key), partial(build.attributes.__setitem__, key)
            control = self.control(f"attributes.{key}", key.title(), SCORE, score, store)
            self.rows.append(AttributeRow(control, USES[key], cost_of(score + 1) - cost_of(score), *figures))

    @property
    def tally(self) -> str:
        return f"{abs(self.pool.left)} {'over' if self.pool.left < 0 else 'left'}" if self.pool.left else ""
