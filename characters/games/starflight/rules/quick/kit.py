"""Buying a role's starter kit."""

from random import Random

from characters.rules.schema import number_rows
from ..build import MAX_ITEMS
from ..catalogue import Gear, Role
from ..draft import Draft
from ..equipment import money
from ..spending import copy_of, on_sale

BASIC_KINDS = ("outfit", "weapon")  # for a role that lists no kit


def fill_kit(draft: Draft, role: Role, generator: Random) -> None:
    """In the role's order, while the money lasts. Nobody gets a second outfit, weapon, armor or shield."""
    catalogue, owned = draft.rulebook.catalogue, draft.build.equipment
    wares = on_sale(draft)
    listed = [catalogue.equipment_by_key[key] for key in role.kit]
    wishes: list[tuple[str, str]] = [(gear.kind, gear.key) for gear in listed]
    for kind, key in wishes or [(kind, "") for kind in BASIC_KINDS]:
        is_owned = any(item.key == key if kind == "gear" else item.kind == kind for item in owned)
        if is_owned or len(owned) >= MAX_ITEMS:
            continue
        offers = _affordable(draft, [gear for gear in wares if gear.kind == kind])
        if kind == "gear":
            fitting = [gear for gear in offers if gear.key == key]
        else:
            cheapest = sorted(offers, key=lambda gear: gear.price)[:1]
            fitting = [gear for gear in offers if gear.key in role.kit] or cheapest
        if fitting:
            owned.append(copy_of(generator.choice(fitting), ""))
    number_rows(owned)


def _affordable(draft: Draft, offers: list[Gear]) -> list[Gear]:
    balance, first_outfit_is_free = money(draft).value, draft.rulebook.options.free_outfit
    return [
        gear
        for gear in offers
        if 100 * gear.price <= balance or (gear.kind == "outfit" and first_outfit_is_free)
    ]
