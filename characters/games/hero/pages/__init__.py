from .abilities import AbilitiesPage, ComplicationsPage
from .chart import chart
from .concept import ConceptPage
from .description import DescriptionPage
from .equipment import EquipmentPage
from .gear import GearPage
from .options import OptionsForm
from .reference import reference
from .sets import SetsPage
from .templates import ArchetypePage, BackgroundPage, DispositionPage, RacePage

PAGES = {
    "concept": ConceptPage,
    "race": RacePage,
    "archetype": ArchetypePage,
    "disposition": DispositionPage,
    "background": BackgroundPage,
    "sets": SetsPage,
    "abilities": AbilitiesPage,
    "complications": ComplicationsPage,
    "equipment": EquipmentPage,
    "description": DescriptionPage,
}
PLAY_PAGES = {"gear": GearPage}
