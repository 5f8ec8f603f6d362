"""A card of steppers that share one pool of points, with its shortcuts."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

from characters.builder.controls import Control
from characters.builder.page import Page
from characters.rules.figures import Figure, Pool
from characters.rules.findings import Finding
from characters.rules.splitting import split_evenly, with_rest
from characters.services.revisions import Edit

COUNTED_BY_THE_BADGE = ("spent", "placed")  # as in skills-unspent and ageing-overplaced


@dataclass(slots=True)
class Share:
    control: Control
    room: int  # the most that the rules let it hold
    figure: Figure | None = None
    hint: str = ""
    about: str = ""
    suits_role: bool = False
    remove_action: str = ""
    rest_action: str = ""


@dataclass
class PoolCard:
    name: str
    title: str
    subtitle: str
    pool: Pool
    shares: list[Share]
    findings: list[Finding] = field(default_factory=list)
    split_action: str = ""
    clear_action: str = ""
    take_back_action: str = ""
    fill_action: str = ""
    waits: bool = False  # for its turn, folded although it has points left

    @property
    def over(self) -> int:
        return max(-self.pool.left, 0)

    @property
    def is_open(self) -> bool:
        return bool(self.pool.left and not self.waits) or self.needs_mending

    @property
    def needs_mending(self) -> bool:
        has_error = bool(self.over) or any(finding.is_error for finding in self.notes)
        return has_error or any(share.control.has_notes for share in self.shares)

    @property
    def is_blank(self) -> bool:
        has_rows_to_remove = any(share.remove_action for share in self.shares)
        return not (self.pool.size or self.pool.spent or has_rows_to_remove or self.needs_mending)

    @property
    def notes(self) -> list[Finding]:
        """Its findings, less those that only repeat what the badge says."""
        return [finding for finding in self.findings if not finding.code.endswith(COUNTED_BY_THE_BADGE)]

    def offer_on(self, page: Page[Any, Any]) -> "PoolCard":
        self.findings = page.findings.get(self.name, [])
        self.split_action = page.action(f"split:{self.name}", self._split)
        self.clear_action = page.action(f"clear:{self.name}", self._clear)
        if any(share.control.value < 0 for share in self.shares):
            self.take_back_action = page.action(f"take-back:{self.name}", self._take_back)
        for share in self.shares:
            share.rest_action = page.action(f"rest:{share.control.name}", partial(self._rest, share))
        return self

    def _rest(self, share: Share, _edit: Edit) -> None:
        control = share.control
        control.store(with_rest(control.value, self.pool.left, share.room))

    def _split(self, _edit: Edit) -> str | None:
        sizes = split_evenly(self.pool.size, [share.room for share in self.shares])
        for share, size in zip(self.shares, sizes, strict=True):
            share.control.store(size)
        return f"Split {self.title} evenly" if self.pool.spent else None

    def _take_back(self, _edit: Edit) -> str:
        """Points placed before the pool changed its sign now run the wrong way."""
        for share in self.shares:
            share.control.store(max(share.control.value, 0))
        return f"Took back points from {self.title}"

    def _clear(self, _edit: Edit) -> str:
        for share in self.shares:
            share.control.store(0)
        return f"Cleared {self.title}"


def take_turns(cards: list[PoolCard]) -> None:
    """Of the cards with points to settle, only the first is open."""
    for card in [card for card in cards if card.pool.left][1:]:
        card.waits = True


def tally(cards: list[PoolCard]) -> str:
    left, over = sum(max(card.pool.left, 0) for card in cards), sum(card.over for card in cards)
    return f"{over} over" if over else f"{left} left" if left else ""
