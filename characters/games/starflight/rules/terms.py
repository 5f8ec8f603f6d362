"""What the sheet's abbreviations mean, in our own words."""

TERMS = {
    "HP": "Hit points: the lethal damage that a character can take. At 0 they are dead.",
    "NHP": "Non-lethal hit points: the stunning that a character can take. At 0 they are unconscious.",
    "SI": "Strength index: hit points, armor, shield and best weapon added up, to compare fighters.",
    "HD": "Hit difficulty: the number that an attacker has to beat to hit you.",
    "THD": "Touch hit difficulty: the number to beat for an attack that only has to touch you.",
    "FHD": "Flat-footed hit difficulty: the number to beat when you are surprised, and cannot dodge.",
    "MAB": "Melee attack bonus: what you add to the dice to hit someone within reach.",
    "RAB": "Ranged attack bonus: what you add to the dice to hit someone at a distance.",
    "MU": "Monetary units: the money that everything is bought with.",
    "DC": "Difficulty class: the number that the dice and your bonus have to beat. The GM sets it.",
}
