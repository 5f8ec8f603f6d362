"""The Posts card, as one member sees it."""

from typing import NamedTuple

from campaigns.models import Membership
from campaigns.posts import assignment
from campaigns.posts.holders import crew, eligible, holders, is_cleared
from campaigns.roster.known_faces import known_face
from characters.api.posts import PostKind
from characters.api.rules import Figure, name_order
from characters.api.services import CharacterView, Face

MOST_CANDIDATES = 6


class Officer(NamedTuple):
    """Someone who holds a post, or could."""

    view: CharacterView
    face: Face
    score: Figure | None  # unless the sheet is hidden from the reader
    posts: list[str]
    is_movable: bool  # by the reader


class PostRow(NamedTuple):
    kind: PostKind
    holder: Officer | None
    suggested: Officer | None
    candidates: list[Officer]  # the best first


class PostsCard:
    def __init__(self, member: Membership) -> None:
        self.member, campaign = member, member.campaign
        self.rules, self.held = assignment.rules_of(campaign), holders(campaign)
        self.pcs = crew(campaign)
        self.suggested = assignment.suggestions(self.rules, self.held, self.pcs)
        self.rows = [self._row(kind) for kind in self.rules.kinds.values()]
        # A campaign may have hundreds of NPCs, so this list evaluates none.
        everyone = sorted(eligible(campaign), key=name_order) if member.may_manage else []
        self.choices = {
            "Crew": [each for each in everyone if not each.seat.is_npc],
            "NPCs": [each for each in everyone if each.seat.is_npc],
        }

    def _row(self, kind: PostKind) -> PostRow:
        holder, suggested = self.held.get(kind.key), self.suggested.get(kind.key)
        others = [view for view in self.pcs if not holder or view.character != holder.character]
        others.sort(key=lambda view: -self.rules.score(view.sheet, kind).value)
        listed = [
            view
            for place, view in enumerate(others)
            if place < MOST_CANDIDATES or view is suggested or assignment.is_own(self.member, view)
        ]
        return PostRow(
            kind,
            self._officer(kind, holder) if holder else None,
            self._officer(kind, suggested) if suggested else None,
            [self._officer(kind, view) for view in listed],
        )

    def _officer(self, kind: PostKind, view: CharacterView) -> Officer:
        member, seat = self.member, view.character.seat
        posts = [self.rules.kinds[key] for key, each in self.held.items() if each.character == view.character]
        is_open = kind in posts or (kind.key not in self.held and is_cleared(view))
        is_movable = member.is_gm or (assignment.is_own(member, view) and is_open)
        return Officer(
            view,
            known_face(view) if seat.hidden else view.face,
            None if seat.hidden and not member.is_gm else self.rules.score(view.sheet, kind),
            [each.name for each in posts],
            is_movable and not member.campaign.archived_at,
        )
