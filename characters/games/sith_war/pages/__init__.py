from characters.games.sith_war.pages.attributes import AttributesPage
from characters.games.sith_war.pages.chart import chart
from characters.games.sith_war.pages.classes import ClassesPage
from characters.games.sith_war.pages.concept import ConceptPage
from characters.games.sith_war.pages.description import DescriptionPage
from characters.games.sith_war.pages.equipment import EquipmentPage
from characters.games.sith_war.pages.feats import FeatsPage
from characters.games.sith_war.pages.force import ForcePage
from characters.games.sith_war.pages.options import OptionsForm
from characters.games.sith_war.pages.play import CreditsPage, LevelUpPage
from characters.games.sith_war.pages.reference import reference
from characters.games.sith_war.pages.ship import ShipPage
from characters.games.sith_war.pages.skills import LanguagesPage, SkillsPage
from characters.games.sith_war.pages.species import SpeciesPage

__all__ = ["PAGES", "PLAY_PAGES", "OptionsForm", "chart", "reference"]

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
PLAY_PAGES = {"credits": CreditsPage, "advance": LevelUpPage}
