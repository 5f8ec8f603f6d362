"""Granting hero levels, and asking for one."""

from contextlib import suppress
from typing import NamedTuple

from campaigns.activity.feed import announce_about
from campaigns.models import Campaign, HeroLevel, Seat, State
from campaigns.review.level_names import in_a_sentence
from campaigns.seats import crewmates_of, editing_seat
from characters.api.services import UnconfirmedError, User
from characters.models import Character


def grant(character: Character, gm: User, level: HeroLevel) -> None:
    """A build that the GM has seen stays as it is. Any other takes up the new points at once."""
    with editing_seat(character, gm) as (edit, seat):
        is_unseen = not seat.approval and seat.state != State.SUBMITTED
        if seat.asked_level and seat.asked_level != level:
            announce_about(seat, gm, f"turned down {in_a_sentence(seat.asked_level)} for {character}")
        if is_new := seat.hero_level != level:
            announce_about(seat, gm, f"gave {character} {in_a_sentence(level)}")
        seat.hero_level, seat.asked_level, seat.asked_reason = level, None, ""
        seat.save()
        if is_new and is_unseen:
            edit.game.set_hero_points(edit.draft, level.points)
            with suppress(UnconfirmedError):  # its player makes the change then, and is warned
                edit.commit(event=f"Given {in_a_sentence(level)}")
        edit.touch()


def ask(character: Character, player: User, level: HeroLevel, reason: str) -> None:
    with editing_seat(character, player) as (edit, seat):
        seat.asked_level, seat.asked_reason = level, reason
        seat.save()
        edit.touch()
        announce_about(seat, player, f"asked for {in_a_sentence(level)} for {character}")


class CatchUp(NamedTuple):
    weakest: Character
    points: int


def catch_up(seat: Seat) -> CatchUp | None:
    """The hero points that would bring a late joiner level with the weakest PC already in play."""
    if seat.approval or not seat.is_crew:
        return None
    game = seat.campaign.game
    worths = {
        other: game.worth(draft)
        for other, draft in crewmates_of(seat).items()
        if other.in_play or (not seat.needs_approval and game.evaluate(draft).legal)
    }
    if not worths:
        return None
    weakest, draft = min(worths, key=worths.__getitem__), seat.character.draft(ledger_length=0)
    points = worths[weakest] - game.worth(draft) + game.hero_points(draft)
    allowed = game.hero_levels.allowed
    return CatchUp(weakest, max(allowed[0], min(points, allowed[-1])))


def grant_catch_up(seat: Seat, gm: User, suggestion: CatchUp) -> None:
    grant(seat.character, gm, level_for(seat.campaign, suggestion.points, "Late joiner"))


def level_for(campaign: Campaign, points: int, name_if_new: str) -> HeroLevel:
    level = campaign.hero_levels.filter(points=points).first()
    return level or campaign.hero_levels.create(name=name_if_new, points=points)
