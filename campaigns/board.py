"""The crew board, in a number of queries that does not grow with the crew."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.db.models import F, Q, QuerySet, prefetch_related_objects

from campaigns.heat_map import HeatMap
from campaigns.models import Membership, Role, Seat, State, Throw
from campaigns.seats import access_to
from characters.paging import mentions
from characters.reading import Reading

# Times and JSON are the costly columns to load.
NEVER_SHOWN = (
    *(f"character__{name}" for name in ("created_at", "head__saved_at", "in_play__saved_at")),
    *(f"character__owner__{name}" for name in ("password", "last_login", "joined_at")),
    *(f"review__{name}" for name in ("submitted_at", "decided_at", "exceptions")),
    "character__in_play__profile",
    "approval__submitted_at",
)


class Line(NamedTuple):
    group: str
    reading: Reading


@dataclass
class CrewBoard:
    pcs: list[Reading]
    npcs: list[Reading]
    offered: list[Reading]
    retired: list[Reading]
    heat_map: HeatMap
    without_character: list[Membership]

    def lines(self, search: str) -> list[Line]:
        groups = {"pcs": self.pcs, "offered": self.offered, "npcs": self.npcs, "retired": self.retired}
        return [
            Line(group, reading)
            for group, readings in groups.items()
            for reading in readings
            if not search or mentions(search, reading.draft.title, reading.player, reading.sheet.summary)
        ]


def _seats(campaign_id: UUID) -> QuerySet[Seat]:
    return (
        Seat.objects.filter(campaign=campaign_id, character__deleted_at=None)
        .select_related("character__head", "character__in_play", "character__owner")
        .select_related("hero_level", "asked_level", "review", "approval")
        .defer(*NEVER_SHOWN)
        .order_by("character__created_at")
    )


def _throws_in_question(campaign_id: UUID) -> QuerySet[Throw]:
    """Those of the PCs whose working build is not approved, and of their players."""
    pcs = Seat.objects.filter(campaign=campaign_id, is_npc=False)
    pcs = pcs.exclude(approved_digest=F("character__head__build_digest"))
    theirs = Q(roll__character__in=pcs.values("pk")) | Q(player__in=pcs.values("character__owner"))
    return Throw.objects.filter(theirs, campaign=campaign_id, roll__secret=False).select_related("roll")


def _players(campaign_id: UUID) -> QuerySet[Membership]:
    players = Membership.objects.filter(campaign=campaign_id, role=Role.PLAYER)
    return players.select_related("user").only("user__username", "user__display_name")


def crew_of(member: Membership) -> Iterator[Reading]:
    """Every character that the member may see, as they may see it."""
    seats = [seat for seat in _seats(member.campaign_id) if member.is_gm or not seat.hidden]
    throws = _throws_in_question(member.campaign_id)
    prefetch_related_objects([seat.character for seat in seats if seat.character.ledger_length], "ledger")
    for seat in seats:
        seat.campaign, character = member.campaign, seat.character
        if seat.state != State.APPROVED:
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
    readings: list[Reading] = []
    retired: list[Reading] = []
    for reading in crew_of(member):
        (retired if reading.is_retired else readings).append(reading)
    pcs = [reading for reading in readings if reading.character.seat.is_crew]
    owners = {reading.character.owner_id for reading in pcs}
    return CrewBoard(
        pcs,
        npcs=[reading for reading in readings if reading.character.seat.is_npc],
        offered=[reading for reading in readings if reading.character.seat.is_offered],
        retired=retired,
        heat_map=HeatMap.of(member.campaign.game.board, pcs),
        without_character=[each for each in _players(member.campaign_id) if each.user_id not in owners],
    )
