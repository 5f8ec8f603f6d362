"""The dice policy. Rerolls count for each player, across all their drafts, until an approval."""

from collections.abc import Iterator

from django.db.models import Q, QuerySet

from campaigns.models import Campaign, MemberRole, Seat, State, Throw
from campaigns.seats import pcs_in
from characters.api.rules import Draft, Finding, error
from characters.api.services import DiceAllowance, User
from characters.models import Character, Roll

FROM_ELSEWHERE = (Roll.Source.COPIED, Roll.Source.IMPORTED)


def usable_rolls(seat: Seat) -> QuerySet[Roll]:
    """The character's own, and those of its player's other drafts: a new draft is no fresh roll."""
    campaign = seat.campaign
    throws = campaign.throws.filter(
        Q(roll__character=seat.character)
        | Q(player=seat.character.owner_id, settled=False, roll__secret=False)
    )
    if not campaign.table_dice:
        throws = throws.filter(Q(made_elsewhere=False, roll__source=Roll.Source.SERVER) | Q(player=None))
    return Roll.objects.filter(pk__in=throws.values("roll"))


def rerolls_used(seat: Seat) -> int:
    return max((throw.reroll_number for throw in seat.throws if not throw.settled), default=0)


def allowance(seat: Seat, user: User) -> DiceAllowance:
    campaign = seat.campaign
    if campaign.role_of(user) == MemberRole.GM:
        return DiceAllowance()
    left = None if campaign.rerolls is None else max(campaign.rerolls - rerolls_used(seat), 0)
    return DiceAllowance(campaign.table_dice, left)


def record(seat: Seat, rolls: list[Roll], *, made_elsewhere: bool = False) -> None:
    campaign, owner = seat.campaign, seat.character.owner
    throws = [
        Throw(campaign=campaign, roll=roll, made_elsewhere=made_elsewhere or roll.source in FROM_ELSEWHERE)
        for roll in rolls
    ]
    if seat.is_crew and campaign.role_of(owner) != MemberRole.GM:
        for throw in throws:  # one by one, because each may be a reroll of the last
            throw.player = owner
            is_usable = campaign.table_dice or not throw.is_table_dice
            if is_usable and (throw.made_elsewhere or throw.roll.rolled_by_id == owner.pk):
                throw.reroll_number = _reroll_number(seat, throw)
            throw.save()
            seat.forget_throws()
    else:
        Throw.objects.bulk_create(throws)
        seat.forget_throws()


def _reroll_number(seat: Seat, throw: Throw) -> int:
    roll = throw.roll
    usable = usable_rolls(seat).filter(purpose=roll.purpose, expression=roll.expression)
    if not (earlier := list(seat.campaign.throws.filter(roll__in=usable).select_related("roll"))):
        return 0
    # A copy of a set, and a free reroll of one, take its number: neither can make one too many legal.
    if throw.made_elsewhere:
        stands_for = [each for each in earlier if each.roll.results == roll.results]
    else:
        stands_for = [max(earlier, key=lambda each: each.roll.pk)] if roll.free else []
    if not stands_for:
        return rerolls_used(seat) + 1
    return 0 if stands_for[-1].settled else stands_for[-1].reroll_number


def record_rolls_in_use(seat: Seat, draft: Draft) -> None:
    """Bringing a character in, or restoring a revision from before that, puts outside rolls to use."""
    game, character = seat.campaign.game, seat.character
    rolls = list(character.rolls.all())
    for request in game.dice(draft):
        if not (results := game.rolls(draft, request.purpose)):
            continue
        own = [roll for roll in rolls if (roll.purpose, roll.results) == (request.purpose, results)]
        if not own and not throw_behind(seat, request.purpose, results):
            # They were another draft's, in another campaign.
            own = [
                character.rolls.create(
                    purpose=request.purpose,
                    label=request.label,
                    expression=request.dice.expression,
                    results=results,
                    source=Roll.Source.COPIED,
                    rolled_by=character.owner,
                )
            ]
        if own and all(throw.roll != own[-1] for throw in seat.throws):
            record(seat, own[-1:], made_elsewhere=True)


def throw_behind(seat: Seat, purpose: str, results: list[int]) -> Throw | None:
    """The latest record of these results: the character's own, if it has one."""
    matching = [each for each in seat.throws if (each.roll.purpose, each.roll.results) == (purpose, results)]
    return max(matching, key=lambda each: (each.roll.character_id == seat.pk, each.pk), default=None)


def findings(seat: Seat, draft: Draft) -> Iterator[Finding]:
    campaign = seat.campaign
    for request in campaign.game.dice(draft):
        if not (results := campaign.game.rolls(draft, request.purpose)):
            continue
        throw = throw_behind(seat, request.purpose, results)
        # An exception is tied to the message, so the message names the dice that it covers.
        subject = f"{request.label} {', '.join(map(str, results))}"
        where = (request.step, f"rolls.{request.purpose}")
        if throw and throw.player_id is None:
            continue
        if not campaign.table_dice and (not throw or throw.is_table_dice):
            message = f"{subject} count as table dice, and this campaign uses server dice only."
            yield error("table-dice-not-allowed", message, *where)
        elif throw and campaign.rerolls is not None and throw.reroll_number > campaign.rerolls:
            yield error("too-many-rerolls", f"{subject} are a reroll beyond those allowed.", *where)


def renew_rerolls(campaign: Campaign, player_id: int) -> None:
    campaign.throws.filter(player=player_id).update(settled=True)


def drafts_against_policy(campaign: Campaign) -> list[Character]:
    drafts = (each for each in pcs_in(campaign) if each.seat.state != State.APPROVED)
    return [each for each in drafts if any(findings(each.seat, each.draft()))]
