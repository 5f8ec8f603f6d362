"""Whether a weapon is melee or ranged, and a touch weapon."""

from typing import Annotated

from characters.rules.shapes import OneOf

WEAPON_KINDS = {
    "melee": "Melee",
    "ranged": "Ranged",
    "melee-touch": "Melee touch",
    "ranged-touch": "Ranged touch",
}
WeaponKind = Annotated[str, OneOf(WEAPON_KINDS)]

# Not in the catalogue, so that it holds for those already stored, and changes none of their digests.
BUILT_IN_KINDS = {
    "utility-knife": "melee",
    "stun-baton": "melee-touch",
    "boarding-cutlass": "melee",
    "class-1-sonic-gun": "ranged",
    "class-2-sonic-gun": "ranged",
    "class-3-sonic-gun": "ranged",
    "class-1-laser-pistol": "ranged",
    "class-2-laser-pistol": "ranged",
    "class-3-laser-rifle": "ranged",
    "class-4-plasma-rifle": "ranged",
}
