"""Matching a quick build's gear to its feats, and its feats to its gear."""

import re
from collections.abc import Callable, Iterator, Sequence

from characters.rules.catalogue import offered
from .catalogue import Feat, Gear, Role
from .equipment import can_wear, kit_of
from .feats import Feats
from .skills import is_open
from .terms import LIGHTSABER, SIZES

Need = Callable[[Gear], bool]

DICE = re.compile(r"(\d{1,3})d(\d{1,3})")
USUAL_WEAPON_PRICE = 1000
NEEDS: dict[tuple[str, ...], Need] = {  # by the feats that are no use without such a thing
    ("point-blank-shot", "far-shot", "precise-shot", "rapid-shot", "shot-on-the-run"): lambda gear: (
        gear.ranged
    ),
    ("multishot",): lambda gear: (gear.group or "").startswith("blaster"),
    (
        "power-attack",
        "cleave",
        "great-cleave",
        "sunder",
        "spring-attack",
        "whirlwind-attack",
        "weapon-finesse",
    ): (lambda gear: gear.kind == "weapon" and not gear.ranged),
    ("two-weapon-fighting", "improved-two-weapon-fighting", "ambidexterity"): lambda gear: "/" in gear.damage,
    ("lightsaber-defense", "knight-defense", "master-defense"): lambda gear: gear.lightsaber,
    ("surgery",): lambda gear: gear.key == "surgery-kit",
}


def need_of(feat: Feat, choice: str | None) -> Need | None:
    """Tells the gear that the feat is for, if it is for any."""
    if feat.choice in ("weapon", "exotic-weapon"):
        return lambda gear: gear.key == choice
    if feat.choice == "weapon-group":
        return lambda gear: gear.group == choice
    if feat.key.startswith("armor-proficiency-"):
        return lambda gear: feat.key == f"armor-proficiency-{gear.armor_class}"
    return next((need for keys, need in NEEDS.items() if feat.key in keys), None)


def is_of_use(feats: Feats, feat: Feat, choice: str | None, gear: Sequence[Gear]) -> bool:
    if feat.choice == "skill" and choice:
        return is_open(feats, feats.ranks.studies[choice], feats.career.build.level)
    need = need_of(feat, choice)
    return not need or any(map(need, gear))


def gear_in_view(feats: Feats, role: Role) -> list[Gear]:
    """What the character has, or else what it is going to buy."""
    draft = feats.career.draft
    return [each.gear for each in kit_of(draft)] if draft.build.equipment else shopping_list(feats, role)


def shopping_list(feats: Feats, role: Role) -> list[Gear]:
    """What the feats name comes first, in case the credits run out."""
    on_sale = {each.key: each for each in offered(feats.catalogue.equipment)}
    weapons = _weapons(feats)
    wished = list(_role_kit(feats, [on_sale[key] for key in role.kit if key in on_sale], weapons))
    listed = [on_sale[LIGHTSABER]] if feats.career.jedi_level() and LIGHTSABER in on_sale else []
    modest = [each for each in weapons if each.price <= USUAL_WEAPON_PRICE]
    rest = sorted((each for each in on_sale.values() if _can_use(feats, each)), key=lambda each: each.price)
    for held in feats.held:
        # A class's free proficiencies cover far more than anyone would buy.
        need = need_of(held.feat, held.choice) if held.slot or held.feat.choice == "exotic-weapon" else None
        if need and not any(map(need, listed)):
            listed += [*filter(need, [*wished, *modest, *rest])][:1]
    has_armor = any(each.kind == "armor" for each in listed)
    listed += [each for each in wished if not (has_armor and each.kind == "armor")]
    if all(each.kind != "weapon" for each in listed):
        listed += modest[:1]
    return list({each.key: each for each in listed}.values())


def _role_kit(feats: Feats, kit: list[Gear], weapons: list[Gear]) -> Iterator[Gear]:
    """A weapon that the character cannot use gives way to the best like it that costs no more."""
    for gear in kit:
        if _can_use(feats, gear):
            yield gear
        elif gear.kind == "weapon":
            yield from [each for each in weapons if each.ranged == gear.ranged and each.price <= gear.price][
                :1
            ]


def _can_use(feats: Feats, gear: Gear) -> bool:
    if gear.kind == "weapon":
        return feats.is_proficient(gear)
    return gear.kind != "armor" or can_wear(feats, gear)


def _weapons(feats: Feats) -> list[Gear]:
    """Those that the character can wield, the hardest hitting first."""
    species = feats.career.species
    largest = SIZES.index(species.size if species else "medium") + 1
    damages = {
        each.key: int(dice[1]) * (int(dice[2]) + 1)
        for each in offered(feats.catalogue.equipment)
        if each.kind == "weapon"
        and (dice := DICE.match(each.damage))
        and not (each.ranged and each.group == "simple")  # a grenade is gone with one throw
        and SIZES.index(each.size) <= largest
        and feats.is_proficient(each)
    }
    by_key = feats.catalogue.by_key("equipment")
    return [by_key[key] for key in sorted(damages, key=lambda key: -damages[key])]
