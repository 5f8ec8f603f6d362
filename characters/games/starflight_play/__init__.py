"""Starflight's own pages of play."""

from characters.games.starflight_play.advance import AdvancePage
from characters.games.starflight_play.gear import GearPage

PAGES = {"gear": GearPage, "advance": AdvancePage}
