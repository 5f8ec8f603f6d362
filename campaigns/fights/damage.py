"""A combatant's counters, whether a character's ledger holds them or the fight does."""

from django.dispatch import Signal

from campaigns.fights import order
from campaigns.fights.lineup import Lineup, Participant
from campaigns.models import Membership, RolledAttack
from characters.api.rules import Entry, EntrySummary, Reversal, in_effect, reversal_of
from characters.api.services import TABLE_ACCESS, ledger_service

pre_reversal = Signal()  # member, combatant (a stat block), number. A receiver may refuse it


def deal(
    member: Membership,
    lineup: Lineup,
    target: Participant,
    harm: str,
    amount: int,
    *,
    direct: bool = False,
    reason: str = "",
) -> int:
    """Returns the entry's number."""
    play, counters = lineup.campaign.game.play, target.fighter.counters
    entry: Entry
    if direct:
        entry = play.direct_hit(counters, harm, amount)
    elif view := target.view:
        entry = play.damage(view.draft, view.sheet, harm, amount)
    else:
        entry = target.rules.damage(target.fighter, harm, amount)
    return record(member, lineup, target, entry, reason)


def heal(member: Membership, lineup: Lineup, target: Participant, key: str, amount: int) -> int:
    return record(
        member, lineup, target, lineup.campaign.game.play.restore(target.fighter.counters, key, amount)
    )


def undo(member: Membership, lineup: Lineup, target: Participant, number: int) -> None:
    ledger = target.view.draft.ledger if target.view else target.ledger
    record(member, lineup, target, reversal_of(ledger, number, as_referee=member.is_gm))


def last_change(target: Participant) -> EntrySummary | None:
    """The damage or healing that Undo would take back."""
    if target.view:
        return target.view.draft.progress.latest.get("counters")
    standing = reversed(in_effect(target.ledger))
    return next((EntrySummary(number, entry.kind, entry.title, {}) for number, entry in standing), None)


def record(member: Membership, lineup: Lineup, target: Participant, entry: Entry, reason: str = "") -> int:
    """The lineup was read under the campaign's lock, which every write to its characters takes too."""
    if target.view:
        access = None if member.is_gm else TABLE_ACCESS
        return ledger_service.record(
            target.view.character, member.user, "", lambda _: entry, reason, access=access
        )
    if isinstance(entry, Reversal):
        pre_reversal.send(Participant, member=member, combatant=target.row, number=entry.of)
    target.row.ledger.append(entry.model_dump(mode="json", exclude_defaults=True) | {"kind": entry.kind})
    order.save(lineup, target)
    if isinstance(entry, Reversal):
        RolledAttack.objects.filter(target=target.row, entry=entry.of).update(is_undone=True)
    return len(target.row.ledger)
