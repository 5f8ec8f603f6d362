"""What a ledger makes of a build. The build itself is never changed."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, get_args

from characters.rules.figures import Term
from characters.rules.ledger import Entry, in_effect
from characters.rules.starflight import entries
from characters.rules.starflight.draft import Draft
from characters.rules.starflight.equipment import WORN_SINGLY, worn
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
    draft: Draft  # as played: its gear, traits and age have moved on
    gains: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    balances: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    strays: list[Entry] = field(default_factory=list)  # those that rest on something no longer there

    def gain_terms(self, slot_key: str) -> list[Term]:
        return [Term(*pair) for pair in self.gains[slot_key].items()] if slot_key in self.gains else []

    def balance_terms(self, key: str) -> list[Term]:
        return [Term(*pair) for pair in self.balances[key].items() if pair[1]]


def progress_of(draft: Draft) -> Progress:
    """A stray entry counts for nothing, so what was spent on it is free to spend again."""
    changing = [
        entry for _number, entry in in_effect(draft.ledger) if entry.kind not in ("counters", "retirement")
    ]
    if not changing:
        return Progress(draft)
    progress = Progress(draft.model_copy(update={"build": draft.build.model_copy(deep=True)}))
    for entry in changing:
        if _apply(progress, entry):
            for key, amount in entry.amounts.items():
                progress.balances[key][BALANCE_LABELS[entry.kind]] += amount
        elif not entry.is_passing:
            progress.strays.append(entry)
    return progress


def _apply(progress: Progress, entry: Entry) -> bool:
    draft, build = progress.draft, progress.draft.build
    match entry:
        case entries.Spending() | entries.Training() | entries.Practice():
            if entry.skill not in _slot_keys(draft):
                return False
            progress.gains[entry.skill][GAIN_LABELS[entry.kind]] += entry.points
        case entries.Purchase() | entries.Parting() | entries.Equipping():
            return _change_kit(draft, entry)
        case entries.Imposition():
            if entry.trait.trait not in draft.rulebook.catalogue.traits_by_key:
                return False
            build.traits.append(entry.trait.model_copy(update={"involuntary": True}))
        case entries.Lifting():
            lifted = [trait for trait in build.traits if trait.id == entry.trait_id and trait.involuntary]
            build.traits = [trait for trait in build.traits if trait not in lifted]
            return bool(lifted)
        case entries.Birthday():
            following = next_stage(draft.stage)
            if not following or following.key != entry.stage or not draft.species or draft.species.synthetic:
                return False
            build.life_stage = entry.stage
            # A build may hold placements for a stage that it never reached. Those were never reviewed.
            _age(draft, entry.stage, dict.fromkeys(_slot_keys(draft), 0), replacing=True)
        case entries.Ageing():
            is_reached = any(stage.key == entry.stage for stage in late_stages_reached(draft.stage))
            if not is_reached or not entry.changes.keys() <= _slot_keys(draft):
                return False
            _age(draft, entry.stage, entry.changes)
    return True


def _slot_keys(draft: Draft) -> set[str]:
    skills = draft.rulebook.group_of_skill
    return {
        *skills,
        *(f"{each.skill}.{each.id}" for each in draft.build.specializations if each.skill in skills),
    }


def _age(draft: Draft, stage: Any, changes: Mapping[str, int], *, replacing: bool = False) -> None:
    if stage not in get_args(LateStageKey):
        return
    by_skill = draft.build.ageing.setdefault(stage, {})
    specializations = {f"{each.skill}.{each.id}": each for each in draft.build.specializations}
    for key, change in changes.items():
        holder: dict[Any, int] = specializations[key].ageing if key in specializations else by_skill
        place = stage if key in specializations else key
        holder[place] = change if replacing else holder.get(place, 0) + change


def _change_kit(draft: Draft, entry: entries.Purchase | entries.Parting | entries.Equipping) -> bool:
    build = draft.build
    item_id = entry.item.id if isinstance(entry, entries.Purchase) else entry.item_id
    item = next((owned for owned in build.equipment if owned.id == item_id), None)
    if isinstance(entry, entries.Purchase):
        if item and item.name == entry.item.name:
            item.quantity += entry.item.quantity
        else:
            is_spare = entry.item.kind in WORN_SINGLY and bool(worn(build, entry.item.kind))
            build.equipment.append(entry.item.model_copy(update={"equipped": not is_spare}))
    elif not item:
        return False
    elif isinstance(entry, entries.Equipping):
        for other in worn(build, item.kind) if entry.equipped and item.kind in WORN_SINGLY else ():
            other.equipped = False
        item.equipped = entry.equipped
    elif entry.quantity > item.quantity:
        return False
    else:
        item.quantity -= entry.quantity
        build.equipment = [owned for owned in build.equipment if owned.quantity]
    return True
