"""From a stored character to its printout, and to the cache key that stands for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.http import HttpRequest
from django.urls import reverse

from characters.access import Access, Audience
from characters.character_view import Reading, SheetKey
from characters.printing.codes import codes_for
from characters.printing.record_sheet import Printout, Stamp
from characters.services import revisions
from characters.table_rules import Status
from characters.web.http import address_for_others


def sealed(reading: Reading) -> Reading:
    """Paper gets passed around, so it holds no more than the character's player may see."""
    revisions.seal(reading.character)
    return Reading.in_play(reading.character, Access(min(reading.access.audience, Audience.OWNER)))


def stamps_for(request: HttpRequest, readings: Sequence[Reading]) -> list[Stamp]:
    typed_at = address_for_others(request, reverse("characters:enter-code"))
    return [
        Stamp(code, address_for_others(request, reverse("characters:printed", args=[code])), typed_at)
        for code in codes_for(readings)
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


@dataclass(frozen=True)
class SheetOrder:
    reading: Reading
    stamp: Stamp | None = None
    omitted: frozenset[str] = frozenset()

    @property
    def key(self) -> PaperKey:
        shown = self.reading
        number, portrait_id = shown.revision.number, shown.description.portrait_id
        return PaperKey(shown.key, number, portrait_id, shown.player, shown.status, self.stamp, self.omitted)

    def printout(self) -> Printout:
        reading = self.reading
        return Printout(
            reading.character.game,
            reading.draft,
            reading.sheet,
            player=reading.player,
            facts=(*reading.status.facts, ("Revision", str(reading.revision.number))),
            portrait=reading.description.portrait_jpeg,
            stamp=self.stamp,
            omitted=self.omitted,
            lists_errors=reading.access.is_insider,
        )
