"""Turns, the order and conditions. The caller holds the campaign's lock."""

from collections.abc import Sequence

from campaigns.activity.feed import mark_changed
from campaigns.fights.lineup import Lineup, Participant, places_standing
from campaigns.models import Combatant
from characters.api.rules import Condition, Turn, rank
from characters.api.services import RefusedError

MAX_CONDITIONS = 8


def name_of(among: Sequence[Participant], turn: Turn) -> str:
    """A button posts the turn that it ends, so two people who end the same turn skip nobody."""
    return f"{turn.round}.{next((each.key for each in among if each.row.place == turn.place), '')}"


def go_on(lineup: Lineup, turn: Turn, ended: str) -> None:
    if ended == name_of(lineup.present, turn):
        _go_to(lineup, turn.following(places_standing(lineup.present)))


def go_back(lineup: Lineup, left: str) -> None:
    if left == name_of(lineup.present, lineup.turn):
        _go_to(lineup, lineup.turn.preceding(places_standing(lineup.present)))


def _go_to(lineup: Lineup, turn: Turn) -> None:
    shown, fight = lineup.crews_turn, lineup.fight
    fight.round, fight.place = turn
    fight.save()
    del lineup.crews_turn
    mark_changed(lineup.campaign, gm_only=lineup.crews_turn == shown)


def slot_in(lineup: Lineup, movers: Sequence[Participant]) -> None:
    """By their Initiative. Everyone else keeps their order, which the GM may have changed."""
    ranks = {
        each.row: rank(
            each.row.initiative,
            each.fighter.initiative.value if each.fighter.initiative else 0,
            is_foe=each.row.is_foe,
        )
        for each in lineup.everyone
    }
    rows = [row for row in lineup.rows if row not in {each.row for each in movers}]
    for each in movers:
        slower = (at for at, row in enumerate(rows) if row in ranks and ranks[row] > ranks[each.row])
        rows.insert(next(slower, len(rows)), each.row)
    _rearrange(lineup, rows)


def move(lineup: Lineup, participant: Participant, *, earlier: bool) -> None:
    """Past one neighbor. Whoever is acting gives up the turn by moving later, as in a delay."""
    present = lineup.present
    first = present.index(participant) - earlier
    if 0 <= first < len(present) - 1:
        one, other = present[first : first + 2]
        rows = [{one.row: other.row, other.row: one.row}.get(row, row) for row in lineup.rows]
        if is_acting := one is lineup.at(lineup.turn):
            lineup.fight.round, lineup.fight.place = lineup.turn
        _rearrange(lineup, rows, acting=other.row if is_acting else None)
        mark_changed(lineup.campaign, gm_only=one.is_hidden or other.is_hidden)


def set_initiative(lineup: Lineup, participant: Participant, total: int) -> None:
    """Until the first turn has ended, the fastest is the one to act."""
    is_opening = lineup.turn == lineup.turn.preceding(places_standing(lineup.present))
    is_unseen = participant.is_hidden and participant is not lineup.at(lineup.turn)
    participant.row.initiative = total
    slot_in(lineup, [participant])
    if is_opening:
        lineup.fight.place = min(places_standing(lineup.present), default=0)
        lineup.fight.save()
    mark_changed(lineup.campaign, gm_only=is_unseen)


def _rearrange(lineup: Lineup, rows: list[Combatant], acting: Combatant | None = None) -> None:
    """Places count from 1, since a newcomer's is 0."""
    fight = lineup.fight
    for each in lineup.everyone:  # or what has run out would return with a later place
        each.row.conditions = each.conditions(fight.turn)
        each.row.surprised_until = each.row.surprised_until if each.is_surprised(fight.turn) else None
    acting = acting or next((row for row in lineup.rows if row.place >= fight.place > 0), None)
    for place, row in enumerate(rows, 1):
        row.place = place
    Combatant.objects.bulk_update(rows, ["place", "initiative", "conditions", "surprised_until"])
    lineup.everyone.sort(key=lambda each: each.row.place)
    fight.place = acting.place if acting else len(rows) + 1
    fight.save()


def take_by_surprise(side: Sequence[Participant]) -> None:
    """As a fight opens, each until its first turn."""
    for each in side:
        each.row.surprised_until = each.phases.first_from(1)
    Combatant.objects.bulk_update([each.row for each in side], ["surprised_until"])


def set_surprised(lineup: Lineup, participant: Participant, *, surprised: bool) -> None:
    row = participant.row
    row.surprised_until = lineup.turn.next_at(row.place, participant.phases).round if surprised else None
    save(lineup, participant)


def impose(lineup: Lineup, participant: Participant, name: str, rounds: int | None) -> None:
    """One that it has already is given the new length."""
    others = [each for each in participant.conditions(lineup.turn) if each.name.casefold() != name.casefold()]
    if len(others) >= MAX_CONDITIONS:
        raise RefusedError(f"{participant.name} can have at most {MAX_CONDITIONS} conditions.")
    participant.row.conditions = [
        *others,
        Condition.lasting(name, rounds, participant.row.place, lineup.turn, participant.phases),
    ]
    save(lineup, participant)


def lift(lineup: Lineup, participant: Participant, name: str) -> None:
    participant.row.conditions = [each for each in participant.row.conditions if each[0] != name]
    save(lineup, participant)


def save(lineup: Lineup, participant: Participant) -> None:
    participant.row.save()
    mark_changed(lineup.campaign, gm_only=participant.is_hidden)
