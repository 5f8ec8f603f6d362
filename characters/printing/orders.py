"""From a stored character to its printout, and to the cache key that stands for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.http import HttpRequest
from django.urls import reverse
from django.utils.timezone import get_current_timezone_name

from characters.access import Access, Audience
from characters.character_view import CharacterView, SheetKey
from characters.printing.codes import codes_for
from characters.printing.record_sheet import Printout, Stamp
from characters.services import revisions
from characters.table_rules import Status
from characters.web.http import address_for_others


def frozen(view: CharacterView) -> CharacterView:
    """Paper gets passed around, so it holds no more than the character's player may see."""
    revisions.freeze(view.character)
    return CharacterView.in_play(view.character, Access(min(view.access.audience, Audience.OWNER)))


def stamps_for(request: HttpRequest, views: Sequence[CharacterView]) -> list[Stamp]:
    typed_at = address_for_others(request, reverse("characters:enter-code"))
    return [
        Stamp(code, address_for_others(request, reverse("characters:printed", args=[code])), typed_at)
        for code in codes_for(views)
    ]


class PaperKey(NamedTuple):
    """All that a character can put on paper, found without a template or the portrait's bytes."""

    sheet: SheetKey
    revision_number: int
    portrait_id: UUID | None
    player: str
    status: Status
    stamp: Stamp | None
    omitted: frozenset[str]
    time_zone: str


@dataclass(frozen=True)
class SheetOrder:
    view: CharacterView
    stamp: Stamp | None = None
    omitted: frozenset[str] = frozenset()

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
            get_current_timezone_name(),
        )

    def printout(self) -> Printout:
        view = self.view
        return Printout(
            view.character.game,
            view.draft,
            view.sheet,
            player=view.player,
            facts=(*view.status.facts, ("Revision", str(view.revision.number))),
            portrait=view.description.portrait_jpeg,
            stamp=self.stamp,
            omitted=self.omitted,
            lists_errors=view.access.is_insider,
        )
