"""The games on offer."""

from typing import Any

from characters.rules.game import Game
from characters.rules.starflight.game import STARFLIGHT
from characters.rules.starsiege.game import STARSIEGE

DEFAULT_GAME = STARFLIGHT
GAMES: dict[str, Game[Any]] = {game.key: game for game in [STARFLIGHT, STARSIEGE]}
