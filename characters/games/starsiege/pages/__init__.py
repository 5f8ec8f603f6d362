from characters.games.starsiege.pages.chart import chart
from characters.games.starsiege.pages.concept import ConceptPage
from characters.games.starsiege.pages.conversion import ConversionPage
from characters.games.starsiege.pages.description import DescriptionPage
from characters.games.starsiege.pages.modifiers import ModifiersPage
from characters.games.starsiege.pages.options import OptionsForm
from characters.games.starsiege.pages.ratings import ExtraPointsPage, RatingsPage
from characters.games.starsiege.pages.reference import reference
from characters.games.starsiege.pages.skills import SkillsPage

__all__ = ["PAGES", "OptionsForm", "chart", "reference"]

PAGES = {
    "concept": ConceptPage,
    "ratings": RatingsPage,
    "extra-points": ExtraPointsPage,
    "modifiers": ModifiersPage,
    "skills": SkillsPage,
    "conversion": ConversionPage,
    "description": DescriptionPage,
}
