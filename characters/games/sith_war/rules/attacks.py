"""An attack line for each weapon carried, and for bare hands."""

import re
from typing import NamedTuple

from characters.rules.figures import Figure, Notation, Term
from .catalogue import Gear
from .equipment import Owned
from .feats import Feats
from .terms import SIZES

UNTRAINED = -4
LIGHTSABER_INCREASE = 2
MARTIAL_ARTS = ("martial-arts", "improved-martial-arts", "advanced-martial-arts")
DAMAGE = re.compile(r"(?P<dice>\d+d\d+)?(?P<bonus>[+-]\d{1,3})?")


class Attack(NamedTuple):
    key: str
    name: str
    bonus: Figure
    damage: str
    critical_from: int
    notes: str
    is_ranged: bool

    @property
    def critical(self) -> str:
        return f"{self.critical_from}–20" if self.critical_from < 20 else "20"


def attacks_of(feats: Feats, kit: list[Owned]) -> list[Attack]:
    weapons = {each.name: each for each in kit if each.gear.kind == "weapon" and each.item.carried}
    armed = [_attack(feats, each.gear, each.name, each.is_mastercraft) for each in weapons.values()]
    return [*armed, _attack(feats, _bare_hands(feats), "Unarmed", False)]


def _size(feats: Feats) -> str:
    return feats.career.species.size if feats.career.species else "medium"


def _bare_hands(feats: Feats) -> Gear:
    training = sum(map(feats.has, MARTIAL_ARTS))
    sides = (4 if training else 3) - (_size(feats) == "small")
    dice = max(training, 1)
    damage = f"{dice}d{sides}"
    return Gear(key="unarmed", name="Unarmed", damage=damage, threat=dice, size="tiny")


def _attack(feats: Feats, weapon: Gear, name: str, is_mastercraft: bool) -> Attack:
    career = feats.career
    strength, dexterity = career.modifier("strength"), career.modifier("dexterity")
    is_one_handed = SIZES.index(weapon.size) <= SIZES.index(_size(feats)) and "/" not in weapon.damage
    is_normal_saber = weapon.lightsaber and "/" not in weapon.damage
    ability = dexterity if weapon.ranged else strength
    if feats.has("weapon-finesse") and (is_one_handed or is_normal_saber) and dexterity.value > ability.value:
        ability = Term("Dexterity, by Weapon Finesse", dexterity.value)
    terms = [
        *career.column("bab"),
        ability,
        *feats.bonuses("attack"),
        *feats.chosen_bonuses("weapon", weapon.key),
    ]
    if is_mastercraft:
        terms.append(Term("Mastercraft", 1))
    if weapon.group and not feats.is_proficient(weapon):
        terms.append(Term("Not proficient", UNTRAINED))

    extra = is_mastercraft + (0 if weapon.ranged else strength.value)
    if weapon.lightsaber:
        increases = [
            each for rung in career.rungs for each in rung.features if each.kind == "lightsaber-damage"
        ]
        extra += LIGHTSABER_INCREASE * len(increases)
    ends = [_with_bonus(feats, end, extra) for end in weapon.damage.split("/")]
    threat = weapon.threat * (2 if feats.has("improved-critical", weapon.key) else 1)
    notes = [weapon.range, weapon.stun and f"stun DC {weapon.stun}", "one or two hands" * is_normal_saber]
    return Attack(
        f"attack.{weapon.key}{'.mastercraft' * is_mastercraft}",
        name,
        Figure(f"{name} attack", terms, Notation.SIGNED),
        "/".join(ends),
        21 - threat,
        ", ".join(filter(None, notes)),
        weapon.ranged,
    )


def _with_bonus(feats: Feats, damage: str, extra: int) -> str:
    """Damage with no dice of its own, like a combat glove's, adds to an unarmed blow."""
    if not (damage and (match := DAMAGE.fullmatch(damage))):
        return damage
    dice, bonus = match["dice"] or _bare_hands(feats).damage, int(match["bonus"] or 0) + extra
    return f"{dice}{bonus:+d}" if bonus else dice
