from .age import AgePage
from .chart import chart
from .concept import ConceptPage
from .description import DescriptionPage
from .dice import AttributesPage, DisciplinesPage
from .equipment import EquipmentPage
from .hero_level import HeroLevelPage
from .options import OptionsForm
from .play.advance import AdvancePage
from .play.gear import GearPage
from .reference import reference
from .skills import DerivedPage, SkillsPage
from .species import SpeciesPage
from .traits import TraitsPage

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
