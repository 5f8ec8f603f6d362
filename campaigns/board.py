"""The crew board, in a number of queries that does not grow with the crew."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import prefetch_related_objects

from campaigns.models import Membership
from campaigns.seats import access_to, seen_by
from characters.paging import mentions
from characters.reading import Reading


class Cell(NamedTuple):
    value: int
    heat: int
    is_gap: bool = False


class Line(NamedTuple):
    group: str
    reading: Reading


@dataclass
class CrewBoard:
    pcs: list[Reading]
    npcs: list[Reading]
    offered: list[Reading]
    retired: list[Reading]
    rows: list[tuple[Reading, list[Cell]]]
    best: list[Cell]
    gaps: list[str]
    without_character: list[Membership]

    def lines(self, search: str) -> list[Line]:
        groups = {"pcs": self.pcs, "offered": self.offered, "npcs": self.npcs, "retired": self.retired}
        return [
            Line(group, reading)
            for group, readings in groups.items()
            for reading in readings
            if not search or mentions(search, reading.draft.title, reading.player, reading.sheet.summary)
        ]


def crew_of(member: Membership) -> Iterator[Reading]:
    """Every character that the member may see, as they may see it."""
    throws = list(
        member.campaign.throws.filter(roll__secret=False)
        .exclude(roll__character__seat__is_npc=True)
        .select_related("roll")
    )
    characters = list(seen_by(member))
    prefetch_related_objects([each for each in characters if each.ledger_length], "ledger")
    for character in characters:
        seat = character.seat
        seat.throws = [
            throw
            for throw in throws
            if character.owner_id == throw.player_id or character.pk == throw.roll.character_id
        ]
        if access := access_to(seat, member.user_id, is_gm=member.is_gm):
            yield Reading.in_play(character, access)


def active_crew_of(member: Membership) -> list[Reading]:
    """The PCs and NPCs that can come to the table: neither retired nor waiting to be claimed."""
    return [
        reading
        for reading in crew_of(member)
        if not (reading.character.seat.is_offered or reading.is_retired)
    ]


def crew_board(member: Membership) -> CrewBoard:
    layout = member.campaign.game.board
    readings: list[Reading] = []
    retired: list[Reading] = []
    for reading in crew_of(member):
        (retired if reading.is_retired else readings).append(reading)
    pcs = [reading for reading in readings if reading.character.seat.is_crew]
    rows = [
        (
            reading,
            [Cell(each.value, bisect_right(layout.bands, each.value)) for each in reading.sheet.strengths],
        )
        for reading in pcs
    ]
    best = [max(column) for column in zip(*(cells for _reading, cells in rows), strict=True)]
    best = [cell._replace(is_gap=cell.value < layout.covered_from) for cell in best]
    owners = {reading.character.owner_id for reading in pcs}
    members = member.campaign.memberships.select_related("user")
    return CrewBoard(
        pcs,
        npcs=[reading for reading in readings if reading.character.seat.is_npc],
        offered=[reading for reading in readings if reading.character.seat.is_offered],
        retired=retired,
        rows=rows,
        best=best,
        gaps=[name for name, cell in zip(layout.columns, best, strict=False) if cell.is_gap],
        without_character=[each for each in members if not each.is_gm and each.user_id not in owners],
    )
