from characters.games.hero.abilities import AbilitiesPage, ComplicationsPage
from characters.games.hero.chart import chart
from characters.games.hero.description import DescriptionPage
from characters.games.hero.equipment import EquipmentPage
from characters.games.hero.options import OptionsForm
from characters.games.hero.particulars import ConceptPage
from characters.games.hero.reference import reference
from characters.games.hero.sets import SetsPage
from characters.games.hero.templates import ArchetypePage, BackgroundPage, DispositionPage, RacePage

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
