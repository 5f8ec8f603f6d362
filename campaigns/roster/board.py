"""A campaign's characters, in a number of queries that does not grow with the crew."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import HttpRequest

from campaigns.models import Campaign, MemberRole, Membership, Seat, State
from campaigns.roster.heat_map import HeatMap
from campaigns.roster.known_faces import known_face
from campaigns.seats import access_to
from characters.api.rules import UNNAMED, name_order
from characters.api.services import Access, Audience, CharacterView, Face
from characters.api.web import mentions, page_of, search_in

GROUPS = ("pcs", "offered", "npcs", "retired")


class SeatSummary(NamedTuple):
    """Enough of a seat to list it by. Only the few on show are then loaded and evaluated."""

    pk: UUID
    is_npc: bool
    is_offered: bool
    is_retired: bool
    name: str
    profile: dict[str, Any]
    username: str
    display_name: str

    @property
    def key(self) -> str:
        return str(self.pk)

    @property
    def title(self) -> str:
        return self.name or UNNAMED

    @property
    def player(self) -> str:
        return "NPC" if self.is_npc else self.profile.get("player") or self.display_name or self.username

    @property
    def is_active(self) -> bool:
        """Neither retired nor waiting to be claimed."""
        return not (self.is_offered or self.is_retired)

    @property
    def group(self) -> str:
        return (
            "retired"
            if self.is_retired
            else "npcs"
            if self.is_npc
            else "offered"
            if self.is_offered
            else "pcs"
        )


def _seats(member: Membership) -> QuerySet[Seat]:
    seats = member.campaign.seats.filter(character__deleted_at=None).order_by("character__created_at")
    return seats if member.is_gm else seats.filter(hidden=False)


def summaries_of(member: Membership) -> list[SeatSummary]:
    return _summaries(_seats(member))


def _known_by_name(member: Membership) -> list[SeatSummary]:
    """The NPCs of which a player has only the name and face. Not even their retirement is told."""
    seats = member.campaign.seats.filter(hidden=True, is_introduced=True, character__deleted_at=None)
    return [] if member.is_gm else [each._replace(is_retired=False) for each in _summaries(seats)]


def _summaries(seats: QuerySet[Seat]) -> list[SeatSummary]:
    own = ("is_retired", "head__name", "head__profile", "owner__username", "owner__display_name")
    rows = seats.values_list("pk", "is_npc", "is_offered", *(f"character__{name}" for name in own))
    return sorted(map(SeatSummary._make, rows), key=lambda each: name_order(each.title))


def crew_of(member: Membership, places: Collection[SeatSummary] | None = None) -> Iterator[CharacterView]:
    """Every character that the member may see, or just these, as the member may see it."""
    seats = _seats(member) if places is None else _seats(member).filter(pk__in=[each.pk for each in places])
    for seat in _loaded(member.campaign, seats):
        if access := access_to(seat, member.user_id, is_gm=member.is_gm):
            yield CharacterView.in_play(seat.character, access)


def views_by_id(campaign: Campaign, ids: Collection[UUID]) -> dict[UUID, CharacterView]:
    """Of those still in the campaign, hidden or not. The caller decides what is shown of them."""
    seats = _loaded(campaign, campaign.seats.filter(pk__in=ids, character__deleted_at=None))
    return {seat.pk: CharacterView.in_play(seat.character, Access(Audience.CREW)) for seat in seats}


def _loaded(campaign: Campaign, seats: QuerySet[Seat]) -> list[Seat]:
    parts = ("character__head", "character__in_play", "character__owner", "hero_level", "asked_level")
    chosen = sorted(seats.select_related(*parts, "review", "approval", "borrower"), key=name_order)
    _prefetch_throws(campaign, [seat for seat in chosen if seat.state != State.APPROVED and not seat.is_npc])
    return chosen


def _prefetch_throws(campaign: Campaign, seats: list[Seat]) -> None:
    theirs = Q(roll__character__in=[seat.pk for seat in seats])
    theirs |= Q(player__in={seat.character.owner_id for seat in seats})
    if not seats:
        return
    throws = campaign.throws.filter(theirs, roll__secret=False).select_related("roll")
    for seat in seats:
        owner_id = seat.character.owner_id
        seat.throws = [
            each for each in throws if each.player_id == owner_id or each.roll.character_id == seat.pk
        ]


def active_crew_of(member: Membership) -> list[CharacterView]:
    """The PCs and NPCs that can come to the table."""
    return [
        each for each in crew_of(member) if not (each.character.seat.is_offered or each.character.is_retired)
    ]


class BoardLine(NamedTuple):
    group: str
    title: str
    view: CharacterView | None
    face: Face | None  # in place of the view, for an NPC whose sheet is hidden


class CrewBoard:
    def __init__(self, request: HttpRequest, member: Membership) -> None:
        self.member, self.search = member, search_in(request)
        named = _known_by_name(member)
        self._named = {each.pk for each in named}
        places = sorted(
            [*summaries_of(member), *named],
            key=lambda each: (GROUPS.index(each.group), name_order(each.title)),
        )
        pcs = [each for each in places if each.group == "pcs"]  # all count toward the heat map's best
        # A search covers each sheet's summary, so it needs them all.
        wanted = None if self.search else [*pcs, *page_of(request, places)]
        loaded = {each.character.pk: each for each in crew_of(member, wanted)}
        self.page = page_of(request, [each for each in places if self._finds(each, loaded.get(each.pk))])
        on_show = self._named.intersection(each.pk for each in self.page)
        faces = {pk: known_face(view) for pk, view in views_by_id(member.campaign, on_show).items()}
        self.lines = [
            BoardLine(each.group, each.title, loaded.get(each.pk), faces.get(each.pk))
            for each in self.page
            if each.pk in loaded or each.pk in faces
        ]
        self.pcs = [loaded[each.pk] for each in pcs if each.pk in loaded]
        self.heat_map = HeatMap.of(member.campaign.game.board, self.pcs)

    def _finds(self, place: SeatSummary, view: CharacterView | None) -> bool:
        if place.pk in self._named:
            return not self.search or mentions(self.search, place.title)
        return not self.search or mentions(
            self.search, place.title, place.player, view and view.sheet.summary
        )

    @cached_property
    def without_character(self) -> list[Membership]:
        players = self.member.campaign.memberships.filter(role=MemberRole.PLAYER).select_related("user")
        owners = {view.character.owner_id for view in self.pcs}
        return sorted((each for each in players if each.user_id not in owners), key=name_order)
