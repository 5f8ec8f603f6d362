"""The game's fixed vocabulary."""

ATTRIBUTES = {
    "strength": "Str",
    "dexterity": "Dex",
    "constitution": "Con",
    "intelligence": "Int",
    "wisdom": "Wis",
    "charisma": "Cha",
}
BONUSES = {
    "attack": "Attack",
    "defense": "Defense",
    "initiative": "Initiative",
    "fortitude": "Fortitude",
    "reflex": "Reflex",
    "will": "Will",
    "reputation": "Reputation",
    "reputation_check": "Reputation checks",
    "wounds": "Wounds",
    "vitality": "Vitality each level",
}
WEAPON_GROUPS = {
    "blaster-pistols": "blaster pistols",
    "blaster-rifles": "blaster rifles",
    "heavy": "heavy weapons",
    "primitive": "primitive weapons",
    "simple": "simple weapons",
    "slugthrowers": "slugthrowers",
    "vehicle": "vehicle weapons",
    "vibro": "vibro weapons",
}
STARSHIPS = {
    "starfighter": "starfighter",
    "space-transport": "space transport",
    "capital-ship": "capital ship",
}
SIZES = ("tiny", "small", "medium", "large")
PLANS = {
    "debt": "Debt",
    "sponsor": "Sponsor",
    "enemy": "Enemy",
    "wait": "Wait",
    "agreed": "Agreed with the GM",
}

USUAL_START = 3
TOP_LEVEL = 20

# The feats that other rules name.
FORCE_SENSITIVE = "force-sensitive"
WEAPON_GROUP = "weapon-group-proficiency"
EXOTIC_WEAPON = "exotic-weapon-proficiency"
SKILL_EMPHASIS = "skill-emphasis"


def modifier_of(score: int) -> int:
    return (score - 10) // 2


MASTERCRAFT_PRICE = 2
LIGHTSABER = "lightsaber"
