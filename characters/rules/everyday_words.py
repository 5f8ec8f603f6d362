"""What a player types when they do not know a game's word for it.

They are kept out of the catalogues, so that a rulebook stored by an earlier release has them too.
"""

# What is typed, and the starts of the words that games use for it.
EVERYDAY_WORDS = {
    "heal healing cure doctor first aid bandage medicine": "medic medpac paramedic treat recuperat healer",
    "shoot shooting fire gun aim": "ranged marksman ballistics blaster pistol rifle",
    "laser phaser beam": "ranged marksman laser blaster",
    "hit punch stab fight fighting": "melee brawl unarmed",
    "sword": "cutlass vibroblade lightsaber",
    "sneak sneaking hide hiding": "stealth hide hiding silent conceal",
    "look notice see hear listen spot find": "perception spot listen search seeking",
    "scan scanning scanner sensor": "scan sensor planetology perception biology geology search",
    "mine mining miner dig ore prospect prospecting": "geology mineral survey",
    "talk persuade convince bargain haggle": "diploma negotiat persua rapport conversation",
    "trade trading barter sell buy merchant": "negotiat apprais trading wealth",
    "hail hailing radio call comms": "communicat comlink distress",
    "lie lying trick deceive": "bluff cunning disguise acting",
    "scare threaten frighten": "intimidat interrogat",
    "phobia fear afraid scared": "phobi fear psychological",
    "allergy allergies": "allergic susceptibility",
    "addiction drunk drugs": "addicted dependence",
    "rich poor money": "wealth",
    "fix repair mend": "repair mechanic engineering",
    "fly flying drive driving steer land landing": "pilot driving",
    "navigate warp": "navigat astrogat",
    "hack hacking": "computer technology",
    "flashlight": "lamp lantern glow",
    "rope": "climbing cable",
    "spacesuit": "pressure",
    "armour": "armor",
}
# These narrow nothing in “a medicine check” or “roll to hide”.
FILLER_WORDS = ("a", "an", "the", "to", "for", "check", "checks", "roll", "rolls", "test", "skill")
