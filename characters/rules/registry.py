"""The games on offer."""

from typing import Any

from characters.rules.game import Game
from characters.rules.hero.game import HERO
from characters.rules.sith_war.game import SITH_WAR
from characters.rules.starflight.game import STARFLIGHT
from characters.rules.starsiege.game import STARSIEGE

DEFAULT_GAME = STARFLIGHT
_IN_ORDER: list[Game[Any]] = [STARFLIGHT, SITH_WAR, STARSIEGE, HERO]
GAMES = {game.key: game for game in _IN_ORDER}
