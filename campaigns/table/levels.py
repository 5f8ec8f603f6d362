"""Awarding a level to several PCs, and taking it back. Each player adds it to their own build."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from campaigns.activity.feed import announce_about, retract, tell
from campaigns.models import Campaign, Event, GrantedLevel, HeroLevel, Membership, Seat
from campaigns.review.hero_levels import level_for
from campaigns.seats import editing_seat
from characters.api.services import CharacterView, RefusedError

TITLE = "Granted a level"
LISTED = 200  # rows, each of one PC


class LevelHeading(NamedTuple):
    """What the list of awards reads of a ledger's entry."""

    title: str
    reason: str
    by: str
    at: datetime


class LevelShare(NamedTuple):
    view: CharacterView
    row: GrantedLevel

    @property
    def key(self) -> str:
        return f"level.{self.row.pk}"

    @property
    def entry(self) -> LevelHeading:
        return LevelHeading(TITLE, self.row.reason, str(self.row.granted_by or "A former GM"), self.row.at)


def grant(gm: Membership, operation: str, view: CharacterView, reason: str) -> None:
    """The caller holds the campaign's lock."""
    campaign, character = gm.campaign, view.character
    if campaign.granted_levels.filter(character=character, operation=operation).exists():
        return
    with editing_seat(character, gm.user) as (edit, seat):
        if not seat.is_crew:
            raise RefusedError("Only a player's character is granted levels. Add this one's in the builder.")
        before = seat.hero_level.points
        level = max(before, _approved_level(seat)) + 1
        if level not in campaign.game.hero_levels.allowed:
            raise RefusedError(f"Level {level - 1} is the highest.")
        row = campaign.granted_levels.create(
            character=character,
            operation=operation,
            level_before=before,
            level=level,
            reason=reason,
            granted_by=gm.user,
        )
        seat.hero_level = _named(campaign, level)
        if seat.asked_level and seat.asked_level.points <= level:
            seat.asked_level, seat.asked_reason = None, ""
        seat.level_answer, seat.is_level_new = _news(seat), True
        seat.save()
        edit.touch()
        sentence = f"{view.draft.title} was granted level {level}"
        tell(campaign, gm.user, sentence, Event.Kind.REWARD, source=_source(row), gm_only=seat.hidden)


def recent(campaign: Campaign, crew: Iterable[CharacterView]) -> list[list[LevelShare]]:
    """Those that were granted together are in one list."""
    if not campaign.game.hero_levels.rise_in_play:
        return []
    views, batches = {view.character.pk: view for view in crew}, defaultdict(list)
    rows = campaign.granted_levels.filter(character__in=views, is_reversed=False)
    for row in rows.select_related("granted_by").reverse()[:LISTED]:
        batches[row.operation].append(LevelShare(views[row.character_id], row))
    return [batch[::-1] for batch in batches.values()]


def take_back(gm: Membership, share: LevelShare) -> list[str]:
    """Returns what the GM should be warned of. The caller holds the campaign's lock."""
    campaign, row, character = gm.campaign, share.row, share.view.character
    if not campaign.granted_levels.filter(pk=row.pk, is_reversed=False).update(is_reversed=True):
        return []
    with editing_seat(character, gm.user) as (edit, seat):
        if (now := seat.hero_level.points) > row.level:
            raise RefusedError(f"{character} has since been granted level {now}. Take that back first.")
        built = edit.game.hero_points(edit.draft)
        is_unnoticed = seat.level_answer == _news(seat) and built < row.level
        seat.hero_level = _named(campaign, min(now, row.level_before))
        deed = f"took back level {row.level} from {character}"
        seat.is_level_new = built < seat.hero_level.points  # an earlier level still waits
        seat.level_answer = _news(seat) if seat.is_level_new else "" if is_unnoticed else deed
        seat.save()
        edit.touch()
        retract(campaign, _source(row))
        announce_about(seat, gm.user, deed)
        if _approved_level(seat) < row.level:
            return []
    return [f"{character} is approved at level {row.level}, and keeps it until it is removed in the builder."]


def _approved_level(seat: Seat) -> int:
    if not (seat.needs_approval and seat.approval):
        return 0
    return seat.campaign.game.hero_points(seat.character.draft(seat.approval.revision, ledger_length=0))


def _named(campaign: Campaign, level: int) -> HeroLevel:
    return level_for(campaign, level, f"Level {level}")


def _news(seat: Seat) -> str:
    return f"granted {seat.character} level {seat.hero_level.points}"


def _source(row: GrantedLevel) -> str:
    return f"level {row.pk}"
