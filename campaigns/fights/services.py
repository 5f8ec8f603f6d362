"""A fight's start and end, and who is in it. The caller holds the campaign's lock."""

from collections import defaultdict
from collections.abc import Sequence
from random import SystemRandom
from typing import Literal, NamedTuple

from django.dispatch import Signal
from django.utils import timezone

from campaigns.activity.feed import announce, announce_by_name, mark_changed
from campaigns.fights import order
from campaigns.fights.lineup import Lineup, Participant, places_standing
from campaigns.models import Combatant, Fight, Membership, Seat
from characters.api.rules import FACES, StatBlock
from characters.api.services import RefusedError
from characters.models import Character

MAX_COMBATANTS = 60
UNNAMED_FIGHT = "Fight"

Side = Literal["crew", "foes", ""]

fight_ended = Signal()  # with the `gm` who ended it


class Newcomer(NamedTuple):
    who: StatBlock | Character
    is_foe: bool = True
    hidden: bool = False


def start(gm: Membership, name: str, newcomers: Sequence[Newcomer], surprised: Side = "") -> Fight:
    if under_way := Lineup.current(gm.campaign):
        raise RefusedError(f"“{under_way.fight}” is under way. End it first, or add to it.")
    fight = gm.campaign.fights.create(name=name or UNNAMED_FIGHT)
    lineup = _admit(gm, fight, newcomers)
    fight.place = next(iter(places_standing(lineup.present)), 0)
    fight.save()
    if surprised:
        order.take_by_surprise([each for each in lineup.present if each.row.is_foe == (surprised == "foes")])
    announce(gm.campaign, gm.user, f"started a fight{f': {name}' if name else ''}")
    return fight


def add(gm: Membership, newcomers: Sequence[Newcomer]) -> None:
    """Late arrivals roll Initiative, and act when their place next comes."""
    _admit(gm, Lineup.under_way(gm).fight, newcomers)
    mark_changed(gm.campaign, gm_only=all(each.hidden for each in newcomers))


def end(gm: Membership, fight_id: str) -> None:
    """Another GM may have ended it, and started the next."""
    if (lineup := Lineup.current(gm.campaign)) and str(lineup.fight.pk) == fight_id:
        lineup.fight.ended_at = timezone.now()
        lineup.fight.save()
        moment = gm.campaign.fight_rules.clock.moment(lineup.crews_turn.round)
        announce(gm.campaign, gm.user, f"ended the fight in {moment.lower()}")
        fight_ended.send(Fight, gm=gm)


def resume(gm: Membership) -> None:
    if (fight := gm.campaign.fights.first()) and fight.ended_at:
        fight.ended_at = None
        fight.save()
        announce(gm.campaign, gm.user, "resumed the fight")


def set_hidden(gm: Membership, lineup: Lineup, participant: Participant, *, hidden: bool) -> None:
    if participant.is_pc:
        raise RefusedError("A player's character cannot be hidden.")
    participant.row.hidden = hidden
    participant.row.save()
    _number(lineup)
    if participant.view and not hidden:
        _introduce(gm, participant.view.character.seat)
    mark_changed(lineup.campaign)


def _admit(gm: Membership, fight: Fight, newcomers: Sequence[Newcomer]) -> Lineup:
    if not newcomers:
        raise RefusedError("Choose who is in the fight first.")
    if fight.combatants.count() + len(newcomers) > MAX_COMBATANTS:
        raise RefusedError(f"A fight holds at most {MAX_COMBATANTS} combatants.")
    generator, arrived = SystemRandom(), set()
    for who, is_foe, hidden in newcomers:
        if isinstance(who, StatBlock):
            block, face = who.model_dump(mode="json"), generator.randrange(FACES)
            arrived.add(fight.combatants.create(stat_block=block, face=face, is_foe=is_foe, hidden=hidden).pk)
            continue
        if not (seat := fight.campaign.seats.filter(pk=who.pk).first()):
            raise RefusedError(f"{who} is no longer in the campaign.")
        terms = {"is_foe": is_foe, "hidden": hidden and seat.is_npc, "has_left": False}
        row, is_new = fight.combatants.update_or_create(character=who, defaults=terms)
        if is_new:
            arrived.add(row.pk)
        if not hidden:
            _introduce(gm, seat)
    lineup = Lineup(fight)
    late = [each for each in lineup.everyone if each.row.pk in arrived]
    for each in late:
        each.row.initiative = lineup.campaign.fight_rules.roll_initiative(each.fighter, generator)
    order.slot_in(lineup, late)
    _number(lineup)
    return lineup


def _introduce(gm: Membership, seat: Seat) -> None:
    if seat.is_unknown:
        seat.is_introduced = True
        seat.save(update_fields=["is_introduced"])
        announce_by_name(seat, gm.user, f"revealed {seat}")


def _number(lineup: Lineup) -> None:
    """Names each stat block. Those that players have not seen are numbered last, so no gap betrays them."""
    kinds = defaultdict(list)
    for row in lineup.rows:
        if row.stat_block:
            kinds[row.stat_block["name"]].append(row)
    for name, rows in kinds.items():
        rows.sort(key=lambda row: (row.number is None, row.number, row.hidden, row.place))
        seen = [row for row in rows if row.number or not row.hidden]
        for number, row in enumerate(rows, 1):
            row.number = number if row in seen else None
            is_alone = number == 1 and (len(seen) or len(rows)) == 1
            row.name = name if is_alone else f"{name} {number}"
    Combatant.objects.bulk_update([row for rows in kinds.values() for row in rows], ["name", "number"])
