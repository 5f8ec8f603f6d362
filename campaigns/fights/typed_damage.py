"""Hits that wait for a GM to type their damage. The caller holds the campaign's lock."""

from uuid import UUID

from django.db.models import QuerySet

from campaigns.activity import roll_log
from campaigns.activity.feed import mark_changed
from campaigns.fights import damage
from campaigns.fights.lineup import Lineup
from campaigns.models import Membership, RolledAttack
from characters.api.rules import LINE_LENGTH
from characters.api.services import RefusedError

NO_ENTRY = 0  # entries count from 1, so this marks a hit that was settled with no damage


def waiting(lineup: Lineup) -> QuerySet[RolledAttack]:
    """The oldest first."""
    if not lineup.campaign.fight_rules.typed_harms:
        return RolledAttack.objects.none()
    hits = RolledAttack.objects.filter(
        target__in=[each.row for each in lineup.present], rolled__success=True, entry=None, is_undone=False
    )
    return hits.select_related("rolled").order_by("rolled__rolled_at")


def settle(member: Membership, roll_id: UUID, harm: str, amount: int | None) -> None:
    """The damage becomes the attack's, so that one undo takes back both. No `harm` means no damage."""
    if not member.is_gm:
        raise RefusedError("Only a GM can type a hit's damage.")
    lineup, rules = Lineup.under_way(member), member.campaign.fight_rules
    if not (hit := waiting(lineup).filter(pk=roll_id).first()):
        raise RefusedError("That hit has its damage already, or has been undone.")
    rolled, is_secret = hit.rolled, roll_log.is_for_gms(hit.rolled)
    if not harm or amount == 0:
        hit.entry, dealt = NO_ENTRY, "no damage"
    elif harm not in rules.typed_harms:
        raise RefusedError("That is not on offer. Reload the page and try again.")
    elif amount is None:
        raise RefusedError("Type the damage first.")
    else:
        target = lineup.find(str(hit.target_id))
        is_secret = (
            is_secret or target.is_hidden or lineup.find(str(hit.attacker_id), lineup.everyone).is_hidden
        )
        reason = "" if is_secret else rolled.name[:LINE_LENGTH]
        hit.entry = damage.deal(member, lineup, target, harm, amount, reason=reason)
        dealt = f"{rules.play.harms[harm]} {amount}"
    hit.save()
    rolled.outcome = f"{rolled.outcome} ({dealt})"
    rolled.save(update_fields=["outcome"])
    mark_changed(member.campaign, gm_only=is_secret)
