"""Submitting a build, and the GM's two answers."""

from collections.abc import Mapping

from django.utils import timezone

from campaigns.activity.feed import announce_about
from campaigns.models import Review, Seat, State
from campaigns.review import dice
from campaigns.seats import editing_seat
from characters.api.rules import Sheet, digest_of
from characters.api.services import OWNER_ACCESS, CharacterView, Edit, RefusedError, User
from characters.models import Character


def working_sheet(character: Character) -> Sheet:
    return CharacterView.of(character, OWNER_ACCESS).sheet


def version_of(seat: Seat) -> str:
    """Stands for all that a review judges: the build, its rules, the ledger and the granted level."""
    character = seat.character
    return digest_of([character.working.build_digest, character.ledger_length, seat.hero_level.points])


def submit(character: Character, player: User, exception_request: str = "") -> None:
    with editing_seat(character, player) as (edit, seat):
        _check_reviewable(seat)
        if not (working_sheet(character).legal or exception_request):
            raise RefusedError("This build breaks a rule. Mend it, or say why you ask for an exception.")
        if exception_request or seat.state != State.SUBMITTED:
            review = _open_review(seat)
            review.exception_request = exception_request
            if edit.game.hero_points(edit.draft) == seat.hero_level.points:
                seat.level_answer = ""  # it has been acted on
            file_review(edit, seat, review)
            announce_about(seat, player, f"submitted {character}")


def approve(character: Character, gm: User, seen: str, reasons: Mapping[str, str]) -> None:
    """`seen` is the version that the GM read. `reasons` excuse its breaks, by their messages."""
    with editing_seat(character, gm) as (edit, seat):
        _check_reviewable(seat)
        _check_seen(seat, seen, "approved")
        sheet = working_sheet(character)
        if not all(reasons.get(finding.message) for finding in sheet.errors):
            raise RefusedError("Each rule break needs a reason before it can be approved.")
        review = _open_review(seat)
        review.exceptions = exceptions_in(sheet, reasons)
        review.granted_points = max(seat.hero_level.points, edit.game.hero_points(edit.draft))
        seat.creation_closed, seat.is_replaced = bool(edit.draft.progress.rewards), False
        put_in_play(edit, seat, review)
        dice.renew_rerolls(seat.campaign, character.owner_id)
        announce_about(seat, gm, f"approved {character}")


def exceptions_in(sheet: Sheet, reasons: Mapping[str, str]) -> dict[str, str]:
    """Those already granted that still apply, and one for each break that has a reason."""
    return {
        finding.message: finding.exception or reasons[finding.message]
        for finding in sheet.findings
        if finding.exception or (finding.is_error and finding.message in reasons)
    }


def put_in_play(edit: Edit, seat: Seat, review: Review) -> None:
    review.state, review.decided_by, review.decided_at = State.APPROVED, edit.author, timezone.now()
    seat.approval, seat.approved_digest = review, edit.character.working.build_digest
    file_review(edit, seat, review)
    edit.put_in_play(review.revision if seat.needs_approval else None)


def send_back(character: Character, gm: User, seen: str, comment: str, step: str) -> None:
    with editing_seat(character, gm) as (edit, seat):
        _check_reviewable(seat)
        _check_seen(seat, seen, "sent back")
        if _is_repeat(seat, comment, step):
            return
        review = _open_review(seat)
        review.comment, review.step = comment, step
        review.state, review.decided_by, review.decided_at = State.RETURNED, gm, timezone.now()
        file_review(edit, seat, review)
        announce_about(seat, gm, f"asked for changes to {character}")


def _is_repeat(seat: Seat, comment: str, step: str) -> bool:
    last, answer = seat.review, (State.RETURNED, seat.character.working, comment, step)
    return last is not None and (last.state, last.revision, last.comment, last.step) == answer


def _open_review(seat: Seat) -> Review:
    """A GM may also answer a build that nobody has submitted."""
    return seat.review if seat.review and seat.state == State.SUBMITTED else Review()


def file_review(edit: Edit, seat: Seat, review: Review) -> None:
    review.campaign, review.revision = seat.campaign, edit.freeze()
    review.save()
    seat.review = review
    seat.reviewed_digest = review.revision.build_digest if review.state == State.SUBMITTED else ""
    seat.save()
    edit.touch()


def _check_seen(seat: Seat, seen: str, outcome: str) -> None:
    if seen != version_of(seat):
        raise RefusedError(
            f"The character changed after you opened it, so it is not {outcome}. Read it again."
        )


def _check_reviewable(seat: Seat) -> None:
    if not seat.needs_approval:
        raise RefusedError("This character needs no approval.")
    if seat.state == State.APPROVED:
        raise RefusedError("This build is already approved.")
