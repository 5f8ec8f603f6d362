"""The kit of a game whose money, if it has any, is whole, and whose gear takes no damage."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, ClassVar

from characters.rules.figures import counted
from characters.rules.findings import Finding
from characters.rules.goods import MONEY, Delivery, Goods
from characters.rules.kit import Belonging, KitRules, so_many, unused_id
from characters.rules.kit_entries import (
    MOST_IN_A_STACK,
    PlainHandover,
    PlainParting,
    PlainPurchase,
    PlainReceipt,
)
from characters.rules.kit_progress import MOST_ROWS, PlainKitProgress
from characters.rules.ledger import MAX_NUMBER, Entry, PlayRefusedError
from characters.rules.ledger_findings import stray_finding
from characters.rules.play import AwardKind

NO_PLACE, NOT_HELD = "The kit has no place for it", "The kit does not hold that item at that price"
STRAY_CAUSES = {
    "purchase": NO_PLACE,
    "receipt": NO_PLACE,
    "parting": NOT_HELD,
    "handover": NOT_HELD,
    "treatment": "The kit does not hold that item",
}


class PlainKit(KitRules):
    """The game's draft has a `PlainKitProgress`, a profile with `GearNotes`, and these kinds of entry."""

    purchase: ClassVar[type[PlainPurchase[Any]]]
    receipt: ClassVar[type[PlainReceipt[Any]]]
    parting: ClassVar[type[PlainParting]] = PlainParting
    handover: ClassVar[type[PlainHandover]] = PlainHandover

    def described(self, sheet: Any, item: Any) -> Belonging:
        return Belonging(item.id, item.name, item.quantity, item.equipped, item.price, item.price)

    def free_id(self, sheet: Any) -> str | None:
        """Of a row whose last item cost nothing, whatever its price."""
        return None

    def stacks(self, sheet: Any, item: Any) -> bool:
        """Or else each gets a row, and so a note, of its own."""
        return True

    def copy_of(self, gear: Any) -> Any:
        """An item for what is `on_sale`."""
        raise NotImplementedError

    def belongings(self, sheet: Any) -> list[Belonging]:
        rows, free_id = (
            [self.described(sheet, item) for item in _progress(sheet).equipment],
            self.free_id(sheet),
        )
        return [row._replace(resale=0) if (row.id, row.quantity) == (free_id, 1) else row for row in rows]

    def buy(self, sheet: Any, key: str) -> Entry:
        if not (gear := next((each for each in self.on_sale(sheet) if each.key == key), None)):
            raise PlayRefusedError("That is not on sale.")
        return self.gain(sheet, self.copy_of(gear))

    def gain(self, sheet: Any, item: Any) -> Entry:
        name, cost = so_many(item.name, item.quantity), item.price * item.quantity
        text = f"Bought {name} for {counted(cost, self.currency)}" if cost else f"Gained {name}"
        return self.purchase_of(self.placed(sheet, item), text)

    def purchase_of(self, item: Any, text: str) -> Entry:
        return self.purchase(item=item, text=text)

    def find_money(self, amount: int) -> Entry:
        """For a referee to allow."""
        return self.receipt(money=amount, text=f"Gained {counted(amount, self.currency)}")

    def placed(self, sheet: Any, item: Any, *others: str, note: str = "") -> Any:
        """With the id of the stack that it joins, or a new one. Armor comes as a spare if some is worn."""
        draft, progress = sheet.draft, _progress(sheet)
        kit, notes, own = progress.equipment, draft.profile.gear_notes, {"id", "quantity", progress.in_use}
        figures = item.model_dump(exclude=own)
        stacks = (each for each in kit if self.stacks(sheet, item) and note in ("", notes.get(each.id)))
        like = next((each for each in stacks if each.model_dump(exclude=own) == figures), None)
        if not 1 <= item.quantity <= MOST_IN_A_STACK - (like.quantity if like else 0):
            raise PlayRefusedError(f"A kit holds from 1 to {MOST_IN_A_STACK} of an item.")
        if not like and len(kit) >= MOST_ROWS:
            raise PlayRefusedError(f"A kit holds at most {MOST_ROWS:,} different items.")
        taken = {*(each.id for each in (*kit, *progress.as_built(draft))), *notes, *others}
        row_id = like.id if like else unused_id(len(draft.ledger), taken)
        return item.model_copy(update={"id": row_id, progress.in_use: not progress.rivals(draft, item)})

    def part_with(
        self, sheet: Any, item_id: str, quantity: int, price: Decimal | None = None, *, as_referee: bool
    ) -> Entry:
        row = self.belonging(sheet, item_id)
        if not 1 <= quantity <= row.quantity:
            raise PlayRefusedError(f"The kit holds {row.quantity} of {row.name}.")
        if price and price % 1:
            raise PlayRefusedError(f"Use a whole number of {self.currency}.")
        name, received = so_many(row.name, quantity), int(price or 0) * quantity
        paid = int(row.price) * (quantity - (item_id == self.free_id(sheet) and quantity == row.quantity))
        if received > paid and not as_referee:
            most = counted(paid, self.currency)
            raise PlayRefusedError(f"Only a GM can sell {name} for more than {most}, which is what it cost.")
        if not 0 <= received <= MAX_NUMBER:
            raise PlayRefusedError(f"One sale may bring in from 0 to {counted(MAX_NUMBER, self.currency)}.")
        text = f"Used up {name}" if price is None else f"Sold {name} for {counted(received, self.currency)}"
        return self.parting(
            item_id=item_id, quantity=quantity, received=received, at_profit=received > paid, text=text
        )

    def possessions(self, sheet: Any) -> list[Goods]:
        notes, free_id = sheet.draft.profile.gear_notes, self.free_id(sheet)
        held = [
            Goods(
                row.id,
                row.name,
                row.quantity,
                item,
                row.effects,
                unpaid=int(row.id == free_id),
                note=notes.get(row.id, ""),
            )
            for item in _progress(sheet).equipment
            for row in [self.described(sheet, item)]
        ]
        return [*held, *self._purse(sheet.figures[self.balance].value)] if self.currency else held

    def carried_by(self, stat_block: Any, rulebook: Any) -> list[Goods]:
        """In a game with money, a stat block has `money`, and `carries` gear of the catalogue's."""
        if not self.currency:
            return []
        listed = rulebook.catalogue.by_key("equipment")
        items = [
            Goods(key, gear.name, quantity, self.copy_of(gear), gear.effects)
            for key, quantity in Counter(stat_block.carries).items()
            if (gear := listed.get(key))
        ]
        return [*items, *self._purse(stat_block.money)]

    def _purse(self, balance: int) -> list[Goods]:
        """As much as one entry can move."""
        coins = min(balance, MAX_NUMBER // 100)
        return [Goods(MONEY, self.currency, coins * 100, is_whole=True)] if coins > 0 else []

    def hand_over(self, sheet: Any, goods: Goods, text: str) -> Entry:
        if goods.is_money:
            return self.handover(money=goods.quantity // 100, text=text)
        worth = min(goods.item.price * (goods.quantity - goods.unpaid), MAX_NUMBER)
        return self.handover(item_id=goods.key, quantity=goods.quantity, worth=worth, text=text)

    def take_in(self, sheet: Any, goods: Goods, text: str) -> Delivery:
        if goods.is_money:
            return Delivery(self.receipt(money=goods.quantity // 100, text=text), [])
        rows: list[Any] = []
        by_price = Counter({goods.item.price: goods.quantity - goods.unpaid}) + Counter({0: goods.unpaid})
        for price, quantity in by_price.items():
            item = goods.item.model_copy(update={"price": price, "quantity": quantity})
            rows.append(self.placed(sheet, item, *(each.id for each in rows), note=goods.note))
        return Delivery(self.receipt(items=tuple(rows), text=text), [row.id for row in rows])


def _progress(sheet: Any) -> PlainKitProgress[Any]:
    model: type[PlainKitProgress[Any]] = sheet.draft.progress_model
    return model.of(sheet.draft)


def check_strays(sheet: Any, step: str, *money: AwardKind) -> Iterator[Finding]:
    for entry in sheet.strays.values():
        if cause := STRAY_CAUSES.get(entry.kind):
            yield stray_finding(entry, cause, money, step)
