"""How a weapon is used, and the attacks that it makes."""

from typing import TYPE_CHECKING, NamedTuple

from characters.rules.fight import AttackOption
from .attacks import attack
from .build import Item
from .catalogue import MELEE_DAMAGE
from .draft import Draft
from .weapon_kinds import BUILT_IN_KINDS

if TYPE_CHECKING:
    from .sheet import Sheet

UNARMED_DAMAGE = 5
BONUS_FOR = {"melee": "mab", "ranged": "rab"}


class WeaponUse(NamedTuple):
    reach: str  # "melee" or "ranged"
    touch: bool = False

    def __str__(self) -> str:
        return f"{self.reach}{' touch' * self.touch}"


class AttackLine(NamedTuple):
    name: str
    use: WeaponUse
    option: AttackOption


def listed_kind(item: Item, draft: Draft) -> str | None:
    gear = draft.rulebook.catalogue.equipment_by_key.get(item.key or "")
    return (gear.attack if gear else None) or BUILT_IN_KINDS.get(item.key or "")


def is_owners_choice(item: Item, draft: Draft) -> bool:
    return item.kind == "weapon" and not listed_kind(item, draft)


def uses_of(item: Item, draft: Draft) -> list[WeaponUse]:
    """Both, for a weapon of which nobody has said which it is."""
    if kind := listed_kind(item, draft) or draft.profile.weapon_kinds.get(item.id):
        reach, _, touch = kind.partition("-")
        return [WeaponUse(reach, bool(touch))]
    return [WeaponUse("ranged"), WeaponUse("melee")]


def attacks_with(item: Item, sheet: "Sheet") -> list[AttackLine]:
    """Whether or not it is stowed."""
    uses = uses_of(item, sheet.played) if item.kind == "weapon" and sheet.species else []
    lines = []
    for use in uses:
        name = f"{item.name}, {use.reach}" if len(uses) > 1 else item.name
        option = _option(sheet, f"{item.id}.{use.reach}", name, use, item.damage, lethal=item.lethal)
        lines.append(AttackLine(item.name, use, option))
    return lines


def attacks_in_hand(sheet: "Sheet") -> list[AttackLine]:
    """With each weapon that is not stowed, the strongest first, and then unarmed."""
    if not sheet.species:
        return []
    armed = [
        line for item in sheet.played.build.equipment if item.equipped for line in attacks_with(item, sheet)
    ]
    melee = WeaponUse("melee")
    unarmed = _option(sheet, "unarmed", "Unarmed", melee, UNARMED_DAMAGE, lethal=False)
    return [*sorted(armed, key=lambda line: -line.option.damage), AttackLine(unarmed.name, melee, unarmed)]


def _option(
    sheet: "Sheet", key: str, name: str, use: WeaponUse, damage: int, *, lethal: bool
) -> AttackOption:
    if use.reach == "melee" and MELEE_DAMAGE in sheet.figures:
        damage = max(damage + sheet.figures[MELEE_DAMAGE].value, 0)
    bonus = sheet.figures[BONUS_FOR[use.reach]]
    return attack(key, name, use.reach, bonus, damage, lethal=lethal, touch=use.touch)
