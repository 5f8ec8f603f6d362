from characters.games.hero.abilities import AbilitiesPage, ComplicationsPage
from characters.games.hero.chart import chart
from characters.games.hero.equipment import EquipmentPage
from characters.games.hero.options import OptionsForm
from characters.games.hero.particulars import ConceptPage, DescriptionPage
from characters.games.hero.reference import reference
from characters.games.hero.sets import SetsPage
from characters.games.hero.templates import ArchetypePage, BackgroundPage, DispositionPage, RacePage
from characters.play.page import PlayPage

__all__ = ["PAGES", "PLAY_PAGES", "OptionsForm", "chart", "reference"]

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
PLAY_PAGES: dict[str, type[PlayPage]] = {}
