"""The Sith War's own pages of play."""

from characters.games.sith_war_play.pages import CreditsPage, LevelUpPage

PAGES = {"credits": CreditsPage, "advance": LevelUpPage}
