from characters.games.starsiege.chart import chart
from characters.games.starsiege.closing import ConversionPage
from characters.games.starsiege.concept import ConceptPage
from characters.games.starsiege.description import DescriptionPage
from characters.games.starsiege.modifiers import ModifiersPage
from characters.games.starsiege.options import OptionsForm
from characters.games.starsiege.ratings import ExtraPointsPage, RatingsPage
from characters.games.starsiege.reference import reference
from characters.games.starsiege.skills import SkillsPage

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
