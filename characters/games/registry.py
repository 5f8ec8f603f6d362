"""The games on offer, in order. The first is the default."""

PACKAGES = [
    "characters.games.starflight",
    "characters.games.sith_war",
    "characters.games.starsiege",
    "characters.games.hero",
]
