"""From a stored character to its printout, and to the cache key that stands for it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.db import OperationalError
from django.http import HttpRequest
from django.urls import reverse
from django.utils.timezone import get_current_timezone_name

from characters.access import Access, Audience
from characters.character_view import CharacterView, SheetKey
from characters.printing import codes
from characters.printing.record_sheet import Printout, Stamp
from characters.services import revisions
from characters.table_rules import Status
from characters.web.http import address_for_others

ASKING = "X-Printing"  # the header by which preparing.js asks for a PDF: "ahead" or "progress"
NO_CODE = ("Sheet code", "None: could not be stored")


def is_ahead(request: HttpRequest) -> bool:
    """Whether a print page is starting a PDF that nobody has asked for yet. The reply holds none of it."""
    return request.headers.get(ASKING) == "ahead" and request.path.endswith(".pdf")


def orders_for(
    request: HttpRequest, views: Sequence[CharacterView], omitted: frozenset[str], *, with_codes: bool = True
) -> list["SheetOrder"]:
    """Freezes the revisions and stores their codes, unless the request is ahead or the disk is full."""
    is_writing, is_full = not is_ahead(request), False
    try:
        for view in views if is_writing else ():
            revisions.freeze(view.character)
    except OperationalError:
        is_full = True
    shown = [_on_paper(view) for view in views]
    if not with_codes:
        return [SheetOrder(view, None, omitted) for view in shown]
    typed_at = address_for_others(request, reverse("characters:enter-code"))

    def order(view: CharacterView, code: str | None) -> SheetOrder:
        if not (code or is_full):
            with suppress(OperationalError):
                code = codes.store_code(view) if is_writing else codes.next_code(view)
        if not code:
            return SheetOrder(view, None, omitted, lacks_code=True)
        url = address_for_others(request, reverse("characters:printed", args=[code]))
        return SheetOrder(view, Stamp(code, url, typed_at), omitted)

    return list(map(order, shown, codes.stored_codes(shown)))


def _on_paper(view: CharacterView) -> CharacterView:
    """Paper gets passed around, so it holds no more than the character's player may see."""
    return CharacterView.in_play(view.character, Access(min(view.access.audience, Audience.OWNER)))


class PaperKey(NamedTuple):
    """All that a character can put on paper, found without a template or the portrait's bytes."""

    sheet: SheetKey
    revision_number: int
    portrait_id: UUID | None
    player: str
    status: Status
    stamp: Stamp | None
    omitted: frozenset[str]
    lacks_code: bool
    time_zone: str


@dataclass(frozen=True)
class SheetOrder:
    view: CharacterView
    stamp: Stamp | None = None
    omitted: frozenset[str] = frozenset()
    lacks_code: bool = False  # though it should have one

    @property
    def key(self) -> PaperKey:
        shown = self.view
        number, portrait_id = shown.revision.number, shown.description.portrait_id
        return PaperKey(
            shown.key,
            number,
            portrait_id,
            shown.player,
            shown.status,
            self.stamp,
            self.omitted,
            self.lacks_code,
            get_current_timezone_name(),
        )

    def printout(self) -> Printout:
        view = self.view
        return Printout(
            view.character.game,
            view.draft,
            view.sheet,
            player=view.player,
            facts=(*view.status.facts, ("Revision", str(view.revision.number)), *[NO_CODE] * self.lacks_code),
            portrait=view.description.portrait_jpeg,
            stamp=self.stamp,
            omitted=self.omitted,
            lists_errors=view.access.is_insider,
        )
