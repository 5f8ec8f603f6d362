from characters.games.sith_war.belongings import EquipmentPage, ShipPage
from characters.games.sith_war.classes import ClassesPage
from characters.games.sith_war.feats import FeatsPage
from characters.games.sith_war.identity import ConceptPage, ForcePage, SignaturePage
from characters.games.sith_war.nature import AttributesPage, SpeciesPage
from characters.games.sith_war.options import OptionsForm
from characters.games.sith_war.play import CreditsPage, LevelUpPage
from characters.games.sith_war.reference import reference
from characters.games.sith_war.skills import LanguagesPage, SkillsPage

__all__ = ["PAGES", "PLAY_PAGES", "OptionsForm", "reference"]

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
    "description": SignaturePage,
}
PLAY_PAGES = {"credits": CreditsPage, "advance": LevelUpPage}
