"""Changing a campaign's rules. A change is proposed, previewed, and then applied to chosen characters."""

from collections.abc import Callable, Collection

from django.db import transaction

from campaigns.activity.feed import announce
from campaigns.house_rules.preview import disturbs, effects_digest, moved, prospects
from campaigns.models import Campaign, Review, Seat, State
from campaigns.review.approval import exceptions_in, file_review, put_in_play
from campaigns.seats import characters_in, editing_seat
from characters.api.catalogue import EditRefusedError, npc_only
from characters.api.rules import Rulebook
from characters.api.services import OWNER_ACCESS, CharacterView, Edit, RefusedError, StalePreviewError, User
from characters.models import discard_rulebook, store_rulebook


@transaction.atomic
def propose(campaign: Campaign, gm: User, rulebook: Rulebook) -> None:
    """With no characters to disturb, the change applies at once."""
    campaign.lock()
    digest, superseded = store_rulebook(campaign.game, rulebook), campaign.proposed_digest
    campaign.proposed_rulebook_id = None if rulebook == campaign.rules else digest
    campaign.save(update_fields=["proposed_rulebook"])
    discard_rulebook(superseded)
    if campaign.proposed_rulebook_id and not campaign.seats.exists():
        apply(campaign, gm, campaign.proposal, chosen=())


@transaction.atomic
def amend(campaign: Campaign, gm: User, edit: Callable[[Rulebook], Rulebook]) -> None:
    """Propose an edit of the rules as they stand now, so that nobody else's is lost."""
    campaign.lock()
    propose(campaign, gm, edit(campaign.proposed_rules))


@transaction.atomic
def amend_entries(campaign: Campaign, gm: User, edit: Callable[[Rulebook], Rulebook]) -> bool:
    """An edit that changes no character applies at once, even while others wait. Returns whether it did."""
    campaign.lock()
    in_force, before = campaign.rules, campaign.proposed_rules
    after = edit(before)
    touched, waiting = _differing(before, after), _differing(in_force, before)
    propose(campaign, gm, after)
    if not touched & _differing(campaign.rules, after):
        return True
    if touched & waiting:
        return False
    try:
        alone = after if before == in_force else edit(in_force)
    except EditRefusedError:  # it rests on something that waits
        return False
    seats = [each.seat for each in characters_in(campaign) if not each.seat.is_on_old_rules]
    alters_entries = bool(touched & in_force.catalogue.places() & alone.catalogue.places())
    if any(disturbs(seat, alone, alters_entries=alters_entries) for seat in seats):
        return False
    _put_in_force(campaign, gm, store_rulebook(campaign.game, alone), {str(seat.pk) for seat in seats})
    return True


def _differing(one: Rulebook, other: Rulebook) -> set[npc_only.Place]:
    ours, theirs = one.catalogue, other.catalogue
    return {
        (section, key)
        for section, key in ours.places() | theirs.places()
        if ours.by_key(section).get(key) != theirs.by_key(section).get(key)
    } | (npc_only.kept_back(one) ^ npc_only.kept_back(other))


@transaction.atomic
def discard(campaign: Campaign, gm: User, seen_proposal: str) -> None:
    _lock_as_seen(campaign, seen_proposal)
    propose(campaign, gm, campaign.rules)


def _lock_as_seen(campaign: Campaign, seen_proposal: str) -> None:
    campaign.lock()
    if seen_proposal != campaign.proposal:
        since = "changed again" if campaign.proposed_rulebook_id else "settled"
        raise RefusedError(f"The rules were {since} after you opened this preview, so nothing was done.")


@transaction.atomic
def apply(
    campaign: Campaign,
    gm: User,
    seen_proposal: str,
    chosen: Collection[str],
    reason: str = "",
    seen_effects: str = "",
) -> None:
    """`seen_effects` is the digest of the preview that the GM read, if they read one."""
    _lock_as_seen(campaign, seen_proposal)
    if seen_effects and seen_effects != effects_digest(prospects(campaign)):
        raise StalePreviewError("A character")
    _put_in_force(campaign, gm, campaign.proposed_digest, chosen, reason)


def _put_in_force(
    campaign: Campaign, gm: User, digest: str, chosen: Collection[str], reason: str = ""
) -> None:
    if digest != campaign.rulebook_id:
        superseded, seen_by_players = campaign.rulebook_id, npc_only.for_players(campaign.rules)
        if digest == campaign.proposed_rulebook_id:
            campaign.proposed_rulebook_id = None
        campaign.rulebook_id = digest
        campaign.save(update_fields=["rulebook", "proposed_rulebook"])
        discard_rulebook(superseded)
        is_secret = seen_by_players == npc_only.for_players(campaign.rules)
        announce(campaign, gm, "changed the campaign's rules", gm_only=is_secret)
    for character in characters_in(campaign).exclude(head__rulebook=campaign.rulebook_id):
        if str(character.pk) in chosen and character.seat.is_on_old_rules:
            with editing_seat(character, gm) as (edit, seat):
                _move(edit, seat, reason or "The campaign's rules changed")


def _move(edit: Edit, seat: Seat, reason: str) -> None:
    state, review = seat.state, seat.review
    draft = moved(seat, edit.freeze(), seat.campaign.rules).draft
    if seat.approval:
        _move_approved(edit, seat, seat.approval, reason)
    if state == State.APPROVED:
        return
    edit.draft = draft
    edit.commit(event="Moved to the campaign's new rules", previewed=True)
    if review and state != State.DRAFT:
        file_review(edit, seat, review)  # so that it still waits for whoever it waited for


def _move_approved(edit: Edit, seat: Seat, approval: Review, reason: str) -> None:
    old = CharacterView.of(edit.character, OWNER_ACCESS, approval.revision).sheet
    sheet = moved(seat, approval.revision, seat.campaign.rules)
    edit.draft = sheet.draft
    edit.commit(event="Approved under the campaign's new rules", previewed=True)
    # Exceptions for dice or hero points no longer show as findings, and must stay on record all the same.
    shown = {finding.message for finding in old.findings}
    exceptions = {message: why for message, why in approval.exceptions.items() if message not in shown}
    exceptions |= exceptions_in(
        sheet, {each.message: reason for each in sheet.errors if each not in old.errors}
    )
    put_in_play(edit, seat, Review(granted_points=approval.granted_points, exceptions=exceptions))
