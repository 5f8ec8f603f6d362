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
        deeds = []
        if seat.asked_level and seat.asked_level != level:
            deeds.append(f"turned down {in_a_sentence(seat.asked_level)} for {character}")
        if is_new := seat.hero_level != level:
            deeds.append(f"gave {character} {in_a_sentence(level)}")
        for deed in deeds:
            announce_about(seat, gm, deed)
        if seat.asked_level and not deeds:
            deeds.append(f"kept {character} at {in_a_sentence(level)}")
        if deeds and seat.is_crew and gm != character.owner:
            seat.level_answer, seat.is_level_new = " and ".join(deeds), is_new
        seat.hero_level, seat.asked_level, seat.asked_reason = level, None, ""
        seat.save()
        if is_new and is_unseen:
            edit.game.set_hero_points(edit.draft, level.points)
            with suppress(UnconfirmedError):  # its player makes the change then, and is warned
                edit.commit(event=f"Given {in_a_sentence(level)}")
        edit.touch()


def ask(character: Character, player: User, level: HeroLevel, reason: str) -> None:
    with editing_seat(character, player) as (edit, seat):
        seat.asked_level, seat.asked_reason, seat.level_answer = level, reason, ""
        seat.save()
        edit.touch()
        announce_about(seat, player, f"asked for {in_a_sentence(level)} for {character}")


def calls_for_rebuild(seat: Seat) -> bool:
    """Whether the GM's answer leaves the player points to place, or to give back."""
    claimed = seat.campaign.game.hero_points(seat.character.draft(ledger_length=0))
    if seat.approval and claimed <= seat.approval.granted_points:  # an approved build keeps its terms
        return seat.is_level_new and claimed < seat.hero_level.points
    return seat.is_level_new or claimed > seat.hero_level.points


def take_answer(character: Character, player: User) -> bool:
    """Puts the granted points into the build, if the answer calls for that. Returns whether it does."""
    with editing_seat(character, player) as (edit, seat):
        is_to_rebuild = bool(seat.level_answer) and edit.may_rebuild and calls_for_rebuild(seat)
        seat.level_answer = ""
        seat.save()
        if is_to_rebuild:
            edit.game.set_hero_points(edit.draft, seat.hero_level.points)
            with suppress(UnconfirmedError):  # the step asks, when its player makes the change there
                edit.commit(event=f"Took up {in_a_sentence(seat.hero_level)}")
        edit.touch()
        return is_to_rebuild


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
