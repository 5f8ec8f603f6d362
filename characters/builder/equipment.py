"""The page on which a character buys its first gear."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple, cast

from characters.builder.controls import Control
from characters.builder.page import EntryForm, Page, RowT, SheetT
from characters.rules.base import Draft, DraftT
from characters.rules.figures import Figure, noun_for
from characters.rules.findings import Finding
from characters.rules.gear_notes import GearNotes
from characters.services.revisions import Edit
from characters.web.fields import LINE, SWITCH, WholeField
from characters.web.shop import GearT, Possession, aisles, found_in

EQUIPPED = {"equipped": "Equipped"}


class KitRow(NamedTuple):
    field: str
    name: str
    details: list[str]
    quantity: Control
    switches: list[tuple[Control, str]]
    findings: list[Finding]
    remove_action: str
    note: Control
    choice: Control | None = None


class PlayedItem(NamedTuple):
    name: str
    quantity: int
    details: str
    note: Control
    choice: Control | None = None


class BaseEquipmentPage(Page[DraftT, SheetT]):
    """Its step's template, if it needs one, extends characters/builder/equipment.html."""

    heading = "Buy your equipment"
    pager_first = False
    currency: ClassVar[str]
    balance_key: ClassVar[str] = "money"  # among the sheet's figures
    kit_key: ClassVar[str] = "equipment"  # among the build's fields
    aisle_titles: ClassVar[Mapping[str, str]]  # by the kind of gear
    search_examples: ClassVar[str]
    play_page: ClassVar[str]  # where gear changes once play has taken it over

    kit: list[KitRow]
    played_kit: list[PlayedItem]
    item_form: EntryForm | None = None
    approved_kit_action = ""
    free_kind = ""  # of gear, while the next one bought costs nothing
    suited: Sequence[str] = ()  # the keys of the gear that the role lists

    @classmethod
    def is_skipped(cls, draft: DraftT) -> bool:
        return not getattr(draft.build, cls.kit_key)

    def offer_approved_kit(self) -> None:
        """A draft's kit may have been changed before play moved the approved one."""
        if not (in_play := self.character.in_play):
            return
        approved = self.character.draft(in_play)
        self.character.game.adopt(approved, self.draft.rulebook)
        if getattr(approved.build, self.kit_key) != getattr(self.draft.build, self.kit_key):
            self.approved_kit_action = self.action("approved-kit", partial(self._take_kit, approved))

    def _take_kit(self, source: Draft, _edit: Edit) -> str:
        setattr(self.draft.build, self.kit_key, getattr(source.build, self.kit_key))
        return "Went back to the approved kit"

    @property
    def balance(self) -> Figure:
        return self.live_sheet.figures[self.balance_key]

    @property
    def is_overspent(self) -> bool:
        return self.balance.value < 0

    @property
    def tally(self) -> str:
        size = abs(self.balance.value)
        amount = f"{self.balance.notation.show(size)} {noun_for(size, self.currency)}"
        return f"Overspent by {amount}" if self.is_overspent else f"{amount} left"

    def kit_row(
        self,
        items: list[RowT],
        item: RowT,
        name: str,
        details: Iterable[str],
        quantity: WholeField,
        switches: Mapping[str, str] = EQUIPPED,
    ) -> KitRow:
        """`switches` has a label for each of the item's fields that may be ticked."""
        field = f"equipment.{item.id}"
        return KitRow(
            field,
            name,
            [detail for detail in details if detail],
            self.attribute(f"{field}.quantity", f"{name} quantity", quantity, item),
            [
                (self.attribute(f"{field}.{key}", f"{name} {label.lower()}", SWITCH, item), label)
                for key, label in switches.items()
            ],
            self.findings.get(field, []),
            self.action(f"remove:{field}", partial(self._remove, items, item, name)),
            self.note_on(item.id, name),
        )

    @property
    def profile(self) -> GearNotes:
        return cast(GearNotes, self.draft.profile)

    def note_on(self, item_id: str, name: str) -> Control:
        note, store = self.profile.gear_notes.get(item_id, ""), partial(self.profile.write_gear_note, item_id)
        return self.control(f"equipment.{item_id}.note", f"{name} note", LINE, note, store)

    def _remove(self, items: list[RowT], item: RowT, name: str, _edit: Edit) -> str:
        """Its note goes too, unless the sheet still shows the item, in the approved build."""
        items.remove(item)
        in_play = self.character.in_play
        approved = getattr(self.character.draft(in_play).build, self.kit_key) if in_play else []
        if all(each.id != item.id for each in approved):
            self.profile.write_gear_note(item.id, "")
        return f"Removed {name}"

    def offer_shop(
        self, stock: Sequence[GearT], items: Iterable[Possession], buy: Callable[[GearT, Edit], str | None]
    ) -> None:
        for gear in stock:
            self.action(f"buy:{gear.key}", partial(buy, gear))
        self.search = self.offer_search()
        found: Any = found_in(stock, self.aisle_titles, self.search)
        self.aisles = aisles(self.shortlists.of("equipment", found, searched=True), self.aisle_titles, items)

    def offer_writing_in(self, form: type[EntryForm], add: Callable[[Edit, dict[str, Any]], None]) -> None:
        self.item_form = self.entry(form(**self.posted("item")), add)
