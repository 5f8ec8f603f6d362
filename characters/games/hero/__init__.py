from characters.games.hero.abilities import AbilitiesPage, ComplicationsPage
from characters.games.hero.equipment import EquipmentPage
from characters.games.hero.options import OptionsForm
from characters.games.hero.particulars import ConceptPage, HeroDescriptionPage
from characters.games.hero.reference import reference
from characters.games.hero.sets import SetsPage
from characters.games.hero.templates import ArchetypePage, BackgroundPage, DispositionPage, RacePage

__all__ = ["PAGES", "OptionsForm", "reference"]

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
    "description": HeroDescriptionPage,
}
