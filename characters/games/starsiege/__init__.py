from characters.games.starsiege.chart import chart
from characters.games.starsiege.closing import ConversionPage, DescriptionPage
from characters.games.starsiege.concept import ConceptPage
from characters.games.starsiege.lists import ModifiersPage, SkillsPage
from characters.games.starsiege.options import OptionsForm
from characters.games.starsiege.ratings import ExtraPointsPage, RatingsPage
from characters.games.starsiege.reference import reference
from characters.play.page import PlayPage

__all__ = ["PAGES", "PLAY_PAGES", "OptionsForm", "chart", "reference"]

PAGES = {
    "concept": ConceptPage,
    "ratings": RatingsPage,
    "extra-points": ExtraPointsPage,
    "modifiers": ModifiersPage,
    "skills": SkillsPage,
    "conversion": ConversionPage,
    "description": DescriptionPage,
}
PLAY_PAGES: dict[str, type[PlayPage]] = {}
