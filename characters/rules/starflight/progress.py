"""What a ledger makes of a build. The build itself is never changed."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any, get_args

from characters.rules.figures import Term
from characters.rules.ledger import Entry, in_effect
from characters.rules.starflight import entries
from characters.rules.starflight.build import MAX_ITEMS, MAX_QUANTITY, MAX_TRAITS, Item
from characters.rules.starflight.catalogue import GearFigures
from characters.rules.starflight.draft import Draft
from characters.rules.starflight.equipment import FOLLOWED_FIGURES, WORN_SINGLY, free_outfit, worn
from characters.rules.starflight.stages import LateStageKey, late_stages_reached, next_stage

GAIN_LABELS = {"spending": "Awards", "training": "Training", "practice": "Practice"}
BALANCE_LABELS = {
    "award": "Awarded",
    "spending": "Spent on skills",
    "training": "Training",
    "purchase": "Bought in play",
    "parting": "Sold in play",
}


@dataclass
class Progress:
    built: Draft
    draft: Draft  # as played: its gear, traits and age have moved on
    gains: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    balances: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    strays: dict[int, Entry] = field(default_factory=dict)  # those that rest on something no longer there

    @cached_property
    def free_outfit_id(self) -> str | None:
        outfit = free_outfit(self.built)
        return outfit.id if outfit else None

    @cached_property
    def slot_keys(self) -> set[str]:
        skills, specializations = self.built.rulebook.group_of_skill, self.built.build.specializations
        return {*skills, *(f"{each.skill}.{each.id}" for each in specializations if each.skill in skills)}

    @property
    def gain_terms(self) -> dict[str, list[Term]]:
        return {key: [Term(*pair) for pair in gains.items()] for key, gains in self.gains.items()}

    def balance_terms(self, key: str) -> list[Term]:
        return [Term(*pair) for pair in self.balances[key].items() if pair[1]]


def are_alike(one: Item, other: Item) -> bool:
    return all(getattr(one, name) == getattr(other, name) for name in (*GearFigures.model_fields, "key"))


def paid_for(item: Item, quantity: int, free_outfit_id: str | None) -> Decimal:
    """The free outfit is the last of its stack to go."""
    return item.price * (quantity - (item.id == free_outfit_id and quantity == item.quantity))


def progress_of(draft: Draft) -> Progress:
    """A stray entry counts for nothing, so what was spent on it is free to spend again."""
    changing = [pair for pair in in_effect(draft.ledger) if pair[1].kind not in ("counters", "retirement")]
    if not changing:
        return Progress(draft, draft)
    progress = Progress(draft, draft.model_copy(update={"build": draft.build.model_copy(deep=True)}))
    for number, entry in changing:
        if _apply(progress, entry, f"e{number}p"):
            for key, amount in entry.amounts.items():
                progress.balances[key][BALANCE_LABELS[entry.kind]] += amount
        elif not entry.is_passing:
            progress.strays[number] = entry
    return progress


def _apply(progress: Progress, entry: Entry, spare_id: str) -> bool:
    """The kit and the traits keep within a build's limits, which bounds the work for each entry."""
    draft, build = progress.draft, progress.draft.build
    match entry:
        case entries.Spending() | entries.Training() | entries.Practice():
            if entry.skill not in progress.slot_keys:
                return False
            progress.gains[entry.skill][GAIN_LABELS[entry.kind]] += entry.points
        case entries.Purchase():
            place = {"id": entry.item.id or spare_id}
            return _add_item(draft, entry.item.model_copy(update=_listed_figures(draft, entry.item) | place))
        case entries.Parting() | entries.Equipping():
            return _change_item(progress, entry)
        case entries.Imposition():
            is_known = entry.trait.trait in draft.rulebook.catalogue.traits_by_key
            if not is_known or entry.trait.points >= 0 or len(build.traits) >= MAX_TRAITS:
                return False
            row = {"involuntary": True, "id": entry.trait.id or spare_id}
            build.traits.append(entry.trait.model_copy(update=row))
        case entries.Lifting():
            count = len(build.traits)
            build.traits = [
                each for each in build.traits if each.id != entry.trait_id or not each.involuntary
            ]
            return len(build.traits) < count
        case entries.Birthday():
            following = next_stage(draft.stage)
            if not following or following.key != entry.stage or not draft.species or draft.species.synthetic:
                return False
            build.life_stage = entry.stage
            # A build may hold placements for a stage that it never reached. Those were never reviewed.
            _age(draft, entry.stage, dict.fromkeys(progress.slot_keys, 0), replacing=True)
        case entries.Ageing():
            is_reached = any(stage.key == entry.stage for stage in late_stages_reached(draft.stage))
            if not is_reached or not entry.changes.keys() <= progress.slot_keys:
                return False
            _age(draft, entry.stage, entry.changes)
    return True


def _age(draft: Draft, stage: Any, changes: Mapping[str, int], *, replacing: bool = False) -> None:
    if stage not in get_args(LateStageKey):
        return
    by_skill = draft.build.ageing.setdefault(stage, {})
    specializations = {f"{each.skill}.{each.id}": each for each in draft.build.specializations}
    for key, change in changes.items():
        holder: dict[Any, int] = specializations[key].ageing if key in specializations else by_skill
        place = stage if key in specializations else key
        holder[place] = change if replacing else holder.get(place, 0) + change


def _listed_figures(draft: Draft, item: Item) -> dict[str, Any]:
    """Play cannot alter an item, so one from the shop follows the catalogue in all but the price paid."""
    gear = draft.rulebook.catalogue.equipment_by_key.get(item.key or "")
    return {name: getattr(gear, name) for name in FOLLOWED_FIGURES} if gear else {}


def _in_kit(draft: Draft, item_id: str) -> Item | None:
    return next((owned for owned in draft.build.equipment if owned.id == item_id), None)


def _add_item(draft: Draft, item: Item) -> bool:
    build = draft.build
    if stack := _in_kit(draft, item.id):
        if not are_alike(stack, item) or stack.quantity + item.quantity > MAX_QUANTITY:
            return False
        stack.quantity += item.quantity
    elif len(build.equipment) >= MAX_ITEMS:
        return False
    else:
        item.equipped = not (item.kind in WORN_SINGLY and worn(build, item.kind))
        build.equipment.append(item)
    return True


def _change_item(progress: Progress, entry: entries.Parting | entries.Equipping) -> bool:
    build = progress.draft.build
    if not (item := _in_kit(progress.draft, entry.item_id)):
        return False
    if isinstance(entry, entries.Equipping):
        for other in worn(build, item.kind) if entry.equipped and item.kind in WORN_SINGLY else ():
            other.equipped = False
        item.equipped = entry.equipped
        return True
    # Judged again on every reading, as an undo or a rebuild can lower what was paid.
    is_fair = entry.at_profit or entry.received <= paid_for(item, entry.quantity, progress.free_outfit_id)
    if entry.quantity > item.quantity or not is_fair:
        return False
    item.quantity -= entry.quantity
    build.equipment = [owned for owned in build.equipment if owned.quantity]
    return True
