from .chart import chart
from .concept import ConceptPage
from .conversion import ConversionPage
from .description import DescriptionPage
from .gear import GearPage
from .modifiers import ModifiersPage
from .options import OptionsForm
from .ratings import ExtraPointsPage, RatingsPage
from .reference import reference
from .skills import SkillsPage

PAGES = {
    "concept": ConceptPage,
    "ratings": RatingsPage,
    "extra-points": ExtraPointsPage,
    "modifiers": ModifiersPage,
    "skills": SkillsPage,
    "conversion": ConversionPage,
    "description": DescriptionPage,
}
PLAY_PAGES = {"gear": GearPage}
