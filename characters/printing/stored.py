"""From a stored character to its printout, and to the cache key that stands for it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.http import HttpRequest
from django.urls import reverse

from characters import writing
from characters.http import address_for_others
from characters.policy import Access, Audience
from characters.printing.codes import codes_for
from characters.printing.record_sheet import Printout, Stamp
from characters.reading import Reading


def sealed(reading: Reading) -> Reading:
    """Paper gets passed around, so it holds no more than the character's player may see."""
    writing.seal(reading.character)
    return Reading.in_play(reading.character, Access(min(reading.access.audience, Audience.OWNER)))


def stamps_for(request: HttpRequest, readings: Sequence[Reading]) -> list[Stamp]:
    typed_at = address_for_others(request, reverse("characters:enter-code"))
    return [
        Stamp(code, address_for_others(request, reverse("characters:printed", args=[code])), typed_at)
        for code in codes_for(readings)
    ]


def inputs_of(reading: Reading) -> Iterable[object]:
    """All that a reading can put on paper, found without a template or the portrait's bytes."""
    revision, description = reading.revision, reading.description
    return (
        (reading.character.pk, reading.access.audience),
        (revision.number, revision.build_digest, len(reading.draft.ledger)),  # a ledger only grows
        (description.name, description.profile, description.portrait_id),
        (reading.player, reading.status, reading.sheet.errors),
    )


@dataclass(frozen=True)
class SheetOrder:
    reading: Reading
    stamp: Stamp | None = None
    omitted: frozenset[str] = frozenset()

    @property
    def inputs(self) -> object:
        return inputs_of(self.reading), self.stamp, sorted(self.omitted)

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
