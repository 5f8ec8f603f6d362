from characters.games.hero.pages.abilities import AbilitiesPage, ComplicationsPage
from characters.games.hero.pages.chart import chart
from characters.games.hero.pages.concept import ConceptPage
from characters.games.hero.pages.description import DescriptionPage
from characters.games.hero.pages.equipment import EquipmentPage
from characters.games.hero.pages.options import OptionsForm
from characters.games.hero.pages.reference import reference
from characters.games.hero.pages.sets import SetsPage
from characters.games.hero.pages.templates import ArchetypePage, BackgroundPage, DispositionPage, RacePage

__all__ = ["PAGES", "OptionsForm", "chart", "reference"]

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
