from characters.games.sith_war.attributes import AttributesPage
from characters.games.sith_war.chart import chart
from characters.games.sith_war.classes import ClassesPage
from characters.games.sith_war.description import DescriptionPage
from characters.games.sith_war.equipment import EquipmentPage
from characters.games.sith_war.feats import FeatsPage
from characters.games.sith_war.force import ForcePage
from characters.games.sith_war.identity import ConceptPage
from characters.games.sith_war.nature import SpeciesPage
from characters.games.sith_war.options import OptionsForm
from characters.games.sith_war.play import CreditsPage, LevelUpPage
from characters.games.sith_war.reference import reference
from characters.games.sith_war.ship import ShipPage
from characters.games.sith_war.skills import LanguagesPage, SkillsPage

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
