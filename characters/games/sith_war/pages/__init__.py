from .attributes import AttributesPage
from .chart import chart
from .classes import ClassesPage
from .concept import ConceptPage
from .description import DescriptionPage
from .equipment import EquipmentPage
from .feats import FeatsPage
from .force import ForcePage
from .options import OptionsForm
from .play import GearPage, LevelUpPage
from .reference import reference
from .ship import ShipPage
from .skills import LanguagesPage, SkillsPage
from .species import SpeciesPage

PAGES = {
    "concept": ConceptPage,
    "species": SpeciesPage,
    "attributes": AttributesPage,
    "classes": ClassesPage,
    "feats": FeatsPage,
    "languages": LanguagesPage,
    "skills": SkillsPage,
    "force": ForcePage,
    "equipment": EquipmentPage,
    "ship": ShipPage,
    "description": DescriptionPage,
}
PLAY_PAGES = {"gear": GearPage, "advance": LevelUpPage}
