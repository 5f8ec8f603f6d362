"""What a ledger makes of a build. The build itself is never changed."""

import hashlib
from collections import Counter
from collections.abc import Mapping
from copy import deepcopy
from decimal import Decimal
from typing import TYPE_CHECKING, Any, ClassVar, Self, get_args

from characters.rules.figures import Term
from characters.rules.kit_entries import MOST_IN_A_STACK, Equipping, with_id
from characters.rules.kit_progress import KitProgress
from characters.rules.ledger import CounterChange, Entry
from characters.rules.progress import EntrySummary
from . import entries
from .build import MAX_ITEMS, MAX_TRAITS, Item, Specialization, TraitChoice
from .catalogue import GearFigures
from .kit import FOLLOWED_FIGURES, WORN_SINGLY, counter_key, free_outfit
from .stages import ADULT, STAGES, LateStageKey, Stage, StageKey, late_stages_reached, next_stage

if TYPE_CHECKING:
    from .draft import Draft

PLAYED = {"equipment", "traits", "specializations", "life_stage", "ageing"}  # what play changes of a build
GAIN_LABELS = {"spending": "Awards", "training": "Training", "practice": "Practice"}
BALANCE_LABELS = {
    "award": "Awarded",
    "spending": "Spent on skills",
    "training": "Training",
    "purchase": "Bought in play",
    "parting": "Sold in play",
    "handover": "Given or paid",
    "receipt": "Received",
}

KitChange = entries.Parting | entries.Handover | entries.Treatment | Equipping


def are_alike(one: Item, other: Item) -> bool:
    return all(getattr(one, name) == getattr(other, name) for name in (*GearFigures.model_fields, "key"))


def paid_for(item: Item, quantity: int, free_outfit_id: str | None) -> Decimal:
    """The free outfit is the last of its stack to go."""
    return item.price * (quantity - (item.id == free_outfit_id and quantity == item.quantity))


class StarflightProgress(KitProgress[Item]):
    """A stray entry counts for nothing, so what was spent on it is free to spend again."""

    version: ClassVar[int] = 2

    traits: list[TraitChoice] = []
    specializations: list[Specialization] = []
    life_stage: StageKey = "adult"
    ageing: dict[LateStageKey, dict[str, int]] = {}
    gains: dict[str, Counter[str]] = {}  # by skill, and then by label
    raised_by: dict[str, EntrySummary] = {}  # by skill, the latest entry to raise it
    bought_counters: set[str] = set()

    @classmethod
    def basis_of(cls, draft: Any) -> str:
        read = draft.build.model_dump_json(include={*PLAYED, "species"})
        return hashlib.sha256(f"{cls.version} {draft.rulebook.digest} {read}".encode()).hexdigest()

    @classmethod
    def start(cls, draft: Any) -> Self:
        as_built = {name: deepcopy(getattr(draft.build, name)) for name in PLAYED}
        return super().start(draft).model_copy(update=as_built)

    def played(self, draft: "Draft") -> "Draft":
        """With the gear, traits and age that play has led to."""
        if self.latest.keys() <= {"counters", "retirement"}:
            return draft
        build = draft.build.model_copy(update={name: getattr(self, name) for name in PLAYED})
        return draft.model_copy(update={"build": build})

    @property
    def gain_terms(self) -> dict[str, list[Term]]:
        return {key: [Term(*pair) for pair in gains.items()] for key, gains in self.gains.items()}

    def balance_terms(self, key: str) -> list[Term]:
        return [Term(BALANCE_LABELS[kind], total) for kind, total in self.moved.get(key, {}).items() if total]

    def apply(self, draft: "Draft", entry: Entry, summary: EntrySummary) -> bool:
        """The kit and the traits keep within a build's limits, which bounds the work for each entry."""
        self.has_moved_gear |= _moves_gear_or_money(entry)
        match entry:
            case entries.Spending() | entries.Training() | entries.Practice():
                gains = entry.gains if isinstance(entry, entries.Spending) else {entry.skill: entry.points}
                return self._raise_skills(draft, gains, summary)
            case entries.Purchase():
                if entry.item.kind in WORN_SINGLY:
                    self.bought_counters.add(counter_key(entry.item))
                item = with_id(entry.item, summary.number)
                return self._add_item(draft, item.model_copy(update=_listed_figures(draft, item)))
            case entries.Receipt():
                return self._receive(draft, entry, summary.number)
            case entries.Handover(item_id=""):
                pass
            case entries.Parting() | entries.Handover() | entries.Treatment() | Equipping():
                return self._change_item(draft, entry)
            case entries.Imposition():
                is_known = entry.trait.trait in draft.rulebook.catalogue.traits_by_key
                if not is_known or entry.trait.points >= 0 or len(self.traits) >= MAX_TRAITS:
                    return False
                self.traits.append(with_id(entry.trait, summary.number))
                self.traits[-1].involuntary = True
            case entries.Lifting():
                count = len(self.traits)
                self.traits = [
                    each for each in self.traits if each.id != entry.trait_id or not each.involuntary
                ]
                return len(self.traits) < count
            case entries.Birthday():
                return self._grow_older(draft, entry.stage)
            case entries.Ageing():
                is_reached = any(
                    stage.key == entry.stage for stage in late_stages_reached(self._stage(draft))
                )
                if not is_reached or not all(self._has_skill(draft, key) for key in entry.changes):
                    return False
                self._age(entry.stage, entry.changes)
                self.raised_by |= {key: summary for key, change in entry.changes.items() if change > 0}
        return True

    def _raise_skills(self, draft: "Draft", gains: Mapping[str, int], summary: EntrySummary) -> bool:
        if not all(self._has_skill(draft, key) for key in gains):
            return False
        for key, points in gains.items():
            self.gains.setdefault(key, Counter())[GAIN_LABELS[summary.kind]] += points
            self.raised_by[key] = summary
        return True

    def _specializations(self) -> dict[str, Specialization]:
        return {f"{each.skill}.{each.id}": each for each in self.specializations}

    def _has_skill(self, draft: "Draft", key: str) -> bool:
        skill = key.partition(".")[0]
        return skill in draft.rulebook.group_of_skill and (key == skill or key in self._specializations())

    def _stage(self, draft: "Draft") -> Stage:
        return ADULT if draft.species and draft.species.synthetic else STAGES[self.life_stage]

    def _grow_older(self, draft: "Draft", stage: StageKey) -> bool:
        following = next_stage(self._stage(draft))
        if not following or following.key != stage or not draft.species or draft.species.synthetic:
            return False
        self.life_stage = stage
        # A build may hold placements for a stage that it never reached. Those were never reviewed.
        slots = [
            key
            for key in (*draft.rulebook.group_of_skill, *self._specializations())
            if self._has_skill(draft, key)
        ]
        self._age(stage, dict.fromkeys(slots, 0), replacing=True)
        return True

    def _age(self, stage: Any, changes: Mapping[str, int], *, replacing: bool = False) -> None:
        if stage not in get_args(LateStageKey):
            return
        by_skill, specializations = self.ageing.setdefault(stage, {}), self._specializations()
        for key, change in changes.items():
            holder: dict[Any, int] = specializations[key].ageing if key in specializations else by_skill
            place = stage if key in specializations else key
            holder[place] = change if replacing else holder.get(place, 0) + change

    def rivals(self, draft: "Draft", item: Item) -> list[Item]:
        return [each for each in self.equipment if each.equipped and each.kind == item.kind in WORN_SINGLY]

    def _add_item(self, draft: "Draft", item: Item) -> bool:
        if stack := self.in_kit(item.id):
            if not are_alike(stack, item) or stack.quantity + item.quantity > MOST_IN_A_STACK:
                return False
            stack.quantity += item.quantity
        elif len(self.equipment) >= MAX_ITEMS:
            return False
        else:
            item.equipped = not self.rivals(draft, item)
            self.equipment.append(item)
        return True

    def _receive(self, draft: "Draft", entry: entries.Receipt, number: int) -> bool:
        """All of it or none."""
        before = [item.model_copy() for item in self.equipment]
        for item in (with_id(each, number) for each in entry.items):
            figures = {} if entry.is_altered else _listed_figures(draft, item)
            if (stack := self.in_kit(item.id)) and stack.key and stack.key == item.key:
                figures = stack.model_dump(include=FOLLOWED_FIGURES)  # no change of rules parts a stack
            if not self._add_item(draft, item.model_copy(update=figures)):
                self.equipment = before
                return False
        self.bought_counters |= {counter_key(item) for item in entry.items if item.kind in WORN_SINGLY}
        return True

    def _change_item(self, draft: "Draft", entry: KitChange) -> bool:
        if not (item := self.in_kit(entry.item_id)):
            return False
        if isinstance(entry, Equipping):
            self.equip(draft, item, equipped=entry.equipped)
            return True
        # Judged again on every replay, as an undo or a rebuild can lower what was paid.
        outfit = free_outfit(draft)
        quantity = 1 if isinstance(entry, entries.Treatment) else entry.quantity
        if quantity > item.quantity or _claimed(entry, item) > paid_for(
            item, quantity, outfit.id if outfit else None
        ):
            return False
        self.take_out(item, quantity)
        return True


def _claimed(entry: KitChange, item: Item) -> Decimal:
    """What an entry takes to have been paid for the gear that goes."""
    if isinstance(entry, entries.Handover):
        return item.price * entry.paid
    return entry.received if isinstance(entry, entries.Parting) and not entry.at_profit else entries.NOTHING


def _moves_gear_or_money(entry: Entry) -> bool:
    if isinstance(entry, CounterChange):
        return any(key.partition(".")[0] in WORN_SINGLY for key in entry.losses)
    is_gear = isinstance(entry, entries.Purchase | entries.Receipt | KitChange)
    return is_gear or bool(entry.amounts.get("money"))


def _listed_figures(draft: "Draft", item: Item) -> dict[str, Any]:
    """Play cannot alter an item, so one from the shop follows the catalogue in all but the price paid."""
    gear = draft.rulebook.catalogue.equipment_by_key.get(item.key or "")
    return {name: getattr(gear, name) for name in FOLLOWED_FIGURES} if gear else {}
