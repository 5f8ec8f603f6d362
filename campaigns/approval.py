"""Submitting a build, and the GM's two answers."""

from collections.abc import Mapping

from django.utils import timezone

from campaigns import dice
from campaigns.activity import announce_about
from campaigns.models import Review, Seat, State
from campaigns.seats import editing_seat
from characters.errors import RefusedError
from characters.http import User
from characters.models import Character
from characters.policy import OWNER_ACCESS
from characters.reading import Reading
from characters.rules.base import Sheet
from characters.rules.ledger import has_rewards
from characters.writing import Edit


def working_sheet(character: Character) -> Sheet:
    return Reading.of(character, OWNER_ACCESS).sheet


def submit(character: Character, player: User, plea: str = "") -> None:
    with editing_seat(character, player) as (edit, seat):
        _check_reviewable(seat)
        if not (working_sheet(character).legal or plea):
            raise RefusedError("This build breaks a rule. Mend it, or say why you ask for an exception.")
        if plea or seat.state != State.SUBMITTED:
            review = _open_review(seat)
            review.plea = plea
            file_review(edit, seat, review)
            announce_about(seat, player, f"submitted {character}")


def approve(character: Character, gm: User, seen_digest: str, reasons: Mapping[str, str]) -> None:
    """`seen_digest` names the build that the GM read. `reasons` excuse its breaks, by their messages."""
    with editing_seat(character, gm) as (edit, seat):
        _check_reviewable(seat)
        if character.working.build_digest != seen_digest:
            raise RefusedError("The build changed after you opened it, so it is not approved. Read it again.")
        sheet = working_sheet(character)
        if not all(reasons.get(finding.message) for finding in sheet.errors):
            raise RefusedError("Each rule break needs a reason before it can be approved.")
        review = _open_review(seat)
        review.exceptions = exceptions_in(sheet, reasons)
        review.granted_points = max(seat.hero_level.points, edit.game.hero_points(edit.draft))
        put_in_play(edit, seat, review)
        Seat.objects.filter(pk=seat.pk).update(
            creation_closed=has_rewards(character.draft(played=True).ledger)
        )
        dice.renew_rerolls(seat.campaign, character.owner_id)
        announce_about(seat, gm, f"approved {character}")


def exceptions_in(sheet: Sheet, reasons: Mapping[str, str]) -> dict[str, str]:
    """Those already granted that still apply, and one for each new break."""
    return {
        finding.message: finding.exception or reasons[finding.message]
        for finding in sheet.findings
        if finding.is_error or finding.exception
    }


def put_in_play(edit: Edit, seat: Seat, review: Review) -> None:
    review.state, review.decided_by, review.decided_at = State.APPROVED, edit.author, timezone.now()
    seat.approval, seat.approved_digest = review, edit.character.working.build_digest
    edit.character.in_play = edit.character.working if seat.needs_approval else None
    file_review(edit, seat, review)


def send_back(character: Character, gm: User, comment: str, step: str) -> None:
    with editing_seat(character, gm) as (edit, seat):
        _check_reviewable(seat)
        review = _open_review(seat)
        review.comment, review.step = comment, step
        review.state, review.decided_by, review.decided_at = State.RETURNED, gm, timezone.now()
        file_review(edit, seat, review)
        announce_about(seat, gm, f"asked for changes to {character}")


def _open_review(seat: Seat) -> Review:
    """A GM may also answer a build that nobody has submitted."""
    return seat.review if seat.review and seat.state == State.SUBMITTED else Review()


def file_review(edit: Edit, seat: Seat, review: Review) -> None:
    review.campaign, review.revision = seat.campaign, edit.seal()
    review.save()
    seat.review = review
    seat.reviewed_digest = review.revision.build_digest if review.state == State.SUBMITTED else ""
    seat.save()
    edit.touch()


def _check_reviewable(seat: Seat) -> None:
    if not seat.needs_approval:
        raise RefusedError("This character needs no approval.")
    if seat.state == State.APPROVED:
        raise RefusedError("This build is already approved.")
