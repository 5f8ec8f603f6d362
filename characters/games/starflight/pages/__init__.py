from characters.games.starflight.pages.age import AgePage
from characters.games.starflight.pages.chart import chart
from characters.games.starflight.pages.concept import ConceptPage
from characters.games.starflight.pages.description import DescriptionPage
from characters.games.starflight.pages.dice import AttributesPage, DisciplinesPage
from characters.games.starflight.pages.equipment import EquipmentPage
from characters.games.starflight.pages.hero_level import HeroLevelPage
from characters.games.starflight.pages.options import OptionsForm
from characters.games.starflight.pages.play.advance import AdvancePage
from characters.games.starflight.pages.play.gear import GearPage
from characters.games.starflight.pages.reference import reference
from characters.games.starflight.pages.skills import DerivedPage, SkillsPage
from characters.games.starflight.pages.species import SpeciesPage
from characters.games.starflight.pages.traits import TraitsPage

__all__ = ["PAGES", "PLAY_PAGES", "OptionsForm", "chart", "reference"]

PAGES = {
    "concept": ConceptPage,
    "species": SpeciesPage,
    "hero-level": HeroLevelPage,
    "traits": TraitsPage,
    "disciplines": DisciplinesPage,
    "attributes": AttributesPage,
    "skills": SkillsPage,
    "derived": DerivedPage,
    "description": DescriptionPage,
    "age": AgePage,
    "equipment": EquipmentPage,
}
PLAY_PAGES = {"gear": GearPage, "advance": AdvancePage}
