from characters.games.starflight.age import AgePage
from characters.games.starflight.chart import chart
from characters.games.starflight.description import DescriptionPage
from characters.games.starflight.equipment import EquipmentPage
from characters.games.starflight.hero_level import HeroLevelPage
from characters.games.starflight.opening import ConceptPage
from characters.games.starflight.options import OptionsForm
from characters.games.starflight.play.advance import AdvancePage
from characters.games.starflight.play.gear import GearPage
from characters.games.starflight.reference import reference
from characters.games.starflight.rolling import AttributesPage, DisciplinesPage
from characters.games.starflight.skills import DerivedPage, SkillsPage
from characters.games.starflight.species import SpeciesPage
from characters.games.starflight.traits import TraitsPage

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
