"""Changing a campaign's rules. A change is proposed, previewed, and then applied to chosen characters."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from django.db import transaction

from campaigns.activity import announce
from campaigns.approval import exceptions_in, file_review, put_in_play
from campaigns.models import Campaign, Review, Seat, State
from campaigns.seats import characters_in, editing_seat
from characters.errors import RefusedError
from characters.history import Difference, difference_between
from characters.http import User
from characters.models import Character, Revision, store_rulebook
from characters.policy import OWNER_ACCESS, policy
from characters.reading import Reading
from characters.rules.differences import Change
from characters.rules.findings import Finding
from characters.rules.game import Draft, Rulebook, Sheet
from characters.writing import Edit


@transaction.atomic
def propose(campaign: Campaign, gm: User, rulebook: Rulebook) -> None:
    """With no characters to disturb, the change applies at once."""
    campaign.lock()
    digest = store_rulebook(campaign.game, rulebook)
    campaign.proposed_rulebook_id = None if rulebook == campaign.rules else digest
    campaign.save(update_fields=["proposed_rulebook"])
    if campaign.proposed_rulebook_id and not campaign.seats.exists():
        apply(campaign, gm, digest, chosen=())


@transaction.atomic
def amend(campaign: Campaign, gm: User, edit: Callable[[Rulebook], Rulebook]) -> None:
    """Propose an edit of the rules as they stand now, so that nobody else's is lost."""
    campaign.lock()
    propose(campaign, gm, edit(campaign.proposed_rules))


@transaction.atomic
def discard(campaign: Campaign, gm: User, seen_digest: str) -> None:
    _lock_as_seen(campaign, seen_digest)
    propose(campaign, gm, campaign.rules)


def _lock_as_seen(campaign: Campaign, seen_digest: str) -> None:
    campaign.lock()
    if seen_digest != (campaign.proposed_rulebook_id or campaign.rulebook_id):
        raise RefusedError("The rules were changed again after you opened this preview. Read it again.")


@dataclass(frozen=True)
class Move:
    """What other rules would do to one build."""

    title: str
    draft: Draft
    sheet: Sheet
    difference: Difference
    breaks: list[Finding]
    lesser_effects: list[Change]  # on the figures that the difference leaves out, such as checks


def trial_move(character: Character, revision: Revision, rulebook: Rulebook, title: str = "") -> Move:
    game, before = character.game, Reading(character, OWNER_ACCESS, revision, character.working)
    draft = character.draft(revision, character.working)
    game.adopt(draft, rulebook)
    sheet = game.evaluate(draft, policy().limits(character, draft, revision))
    known = {finding.message for finding in before.sheet.errors}
    breaks = [finding for finding in sheet.errors if finding.message not in known]
    lesser_effects = [
        Change(figure.label, str(old), str(figure))
        for key, figure in sheet.figures.items()
        if not figure.abbreviation and (old := before.sheet.figures.get(key)) and old.value != figure.value
    ]
    difference = difference_between(game, before.draft, before.sheet, draft, sheet)
    return Move(title, draft, sheet, difference, breaks, lesser_effects)


def preview(campaign: Campaign) -> dict[Character, list[Move]]:
    digest = campaign.proposed_rulebook_id or campaign.rulebook_id
    moves = {}
    for character in characters_in(campaign).exclude(head__rulebook=digest):
        builds = {"Approved build": character.in_play} if character.in_play else {}
        if not character.in_play or character.seat.state != State.APPROVED:
            builds["Build" if character.seat.is_npc else "Draft"] = character.working
        moves[character] = [
            trial_move(character, revision, campaign.proposed_rules, title)
            for title, revision in builds.items()
        ]
    return moves


@transaction.atomic
def apply(campaign: Campaign, gm: User, seen_digest: str, chosen: Collection[str], reason: str = "") -> None:
    _lock_as_seen(campaign, seen_digest)
    if campaign.proposed_rulebook_id:
        campaign.rulebook_id, campaign.proposed_rulebook_id = seen_digest, None
        campaign.save(update_fields=["rulebook", "proposed_rulebook"])
        announce(campaign, gm, "changed the campaign's rules")
    for character in characters_in(campaign).exclude(head__rulebook=seen_digest):
        if str(character.pk) in chosen:
            with editing_seat(character, gm) as (edit, seat):
                _move(edit, seat, reason or "The campaign's rules changed")


def _move(edit: Edit, seat: Seat, reason: str) -> None:
    state, review, draft = seat.state, seat.review, edit.character.draft()
    edit.seal()
    if seat.approval:
        _move_approved(edit, seat, seat.approval, reason)
    if state == State.APPROVED:
        return
    edit.game.adopt(draft, seat.campaign.rules)
    edit.draft = draft
    edit.commit(event="Moved to the campaign's new rules")
    if review and state != State.DRAFT:
        file_review(edit, seat, review)  # so that it still waits for whoever it waited for


def _move_approved(edit: Edit, seat: Seat, approval: Review, reason: str) -> None:
    old = Reading.of(edit.character, OWNER_ACCESS, approval.revision).sheet
    move = trial_move(edit.character, approval.revision, seat.campaign.rules)
    edit.draft = move.draft
    edit.commit(event="Approved under the campaign's new rules")
    # Exceptions for dice or hero points no longer show as findings, and must stay on record all the same.
    shown = {finding.message for finding in old.findings}
    exceptions = {message: why for message, why in approval.exceptions.items() if message not in shown}
    exceptions |= exceptions_in(move.sheet, {finding.message: reason for finding in move.sheet.errors})
    put_in_play(edit, seat, Review(granted_points=approval.granted_points, exceptions=exceptions))
