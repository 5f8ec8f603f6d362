"""One tap rolls, compares and deals the damage. The caller holds the campaign's lock."""

from collections.abc import Collection
from random import SystemRandom
from typing import NamedTuple
from uuid import UUID, uuid4

from django.db.models import QuerySet

from campaigns.activity import roll_log
from campaigns.activity.feed import mark_changed
from campaigns.fights import damage
from campaigns.fights.lineup import Lineup, Participant
from campaigns.models import Membership, RolledAttack
from campaigns.seats import access_to
from characters.api.rules import LINE_LENGTH, AttackOption, Figure, in_percent
from characters.api.services import RefusedError, check_service
from characters.models import RolledCheck

NAME_LENGTH = 90  # of each of the two names in a line of the log


class Aim(NamedTuple):
    attacker: str
    target: str
    weapon: str
    situation: int = 0
    typed: int | None = None  # what dice at the table showed
    extras: Collection[str] = ()


def may_act_for(member: Membership, participant: Participant) -> bool:
    if member.is_gm:
        return True
    access = participant.view and access_to(participant.view.character.seat, member.user_id, is_gm=False)
    return bool(access and access.may_play)


def attack(member: Membership, aim: Aim) -> RolledAttack:
    lineup, rules = Lineup.under_way(member), member.campaign.fight_rules
    attacker, target, weapon = _parties(member, lineup, aim)
    if not (defense := _defense(lineup, weapon, target)):
        raise RefusedError(f"{target.name} {rules.no_defense}.")
    if aim.typed is not None and not member.may_type_rolls:
        raise RefusedError(check_service.NO_TABLE_DICE)
    faces = check_service.throw(weapon.dice, aim.typed)
    situation = aim.situation + attacker.fighter.bonus_from(aim.extras)
    blow = rules.strike(weapon, target.fighter, defense, weapon.dice.total(faces), situation, SystemRandom())
    terms = [(weapon.name, weapon.bonus.value), ("Situation", situation)]
    is_hidden = attacker.is_hidden or target.is_hidden
    rolled = RolledCheck.objects.create(
        rolled_by=member.user,
        operation=uuid4().hex,
        name=f"{attacker.name[:NAME_LENGTH]} {weapon.verb} {target.name[:NAME_LENGTH]}",
        dice=weapon.dice.expression,
        faces=faces,
        is_typed=aim.typed is not None,
        terms=terms if blow.terms is None else list(blow.terms),
        total=blow.total,
        success=blow.is_hit,
        outcome=blow.words,
    )
    roll_log.log(member.campaign, rolled, hidden=is_hidden)
    reason = "" if is_hidden else rolled.name[:LINE_LENGTH]
    entry = damage.record(member, lineup, target, blow.entry, reason) if blow.entry else None
    return RolledAttack.objects.create(
        rolled=rolled,
        attacker=attacker.row,
        target=target.row,
        defense=f"{defense.short_label} {defense}",
        is_defense_known=target.has_known_figures,
        entry=entry,
    )


def _parties(member: Membership, lineup: Lineup, aim: Aim) -> tuple[Participant, Participant, AttackOption]:
    among = lineup.present if member.is_gm else lineup.visible
    attacker = lineup.find(aim.attacker, among)
    if not may_act_for(member, attacker):
        raise RefusedError(f"{attacker.name} is not yours to play.")
    if not aim.target:
        raise RefusedError("Tap a target first.")
    target = lineup.find(aim.target, among)
    if not member.is_gm and attacker.is_down:
        raise RefusedError(f"{attacker.name} is {attacker.condition.lower()}, and cannot attack.")
    if not member.is_gm and target.row.is_foe == attacker.row.is_foe:
        raise RefusedError(f"{target.name} is on your side. Only a GM can roll that attack.")
    if not (weapon := next((each for each in attacker.fighter.attacks if each.key == aim.weapon), None)):
        raise RefusedError(f"{attacker.name} no longer has that weapon in hand.")
    return attacker, target, weapon


def _defense(lineup: Lineup, weapon: AttackOption, target: Participant) -> Figure | None:
    is_surprised = target.is_surprised(lineup.turn)
    return lineup.campaign.fight_rules.defense(weapon, target.fighter, is_surprised=is_surprised)


def chance_in_words(lineup: Lineup, weapon: AttackOption, target: Participant, situation: int) -> str:
    """For GMs alone, since it gives the defense away."""
    defense = _defense(lineup, weapon, target)
    return in_percent(lineup.campaign.fight_rules.chance(weapon, defense, situation)) if defense else ""


def undoable_by(member: Membership, lineup: Lineup) -> QuerySet[RolledAttack]:
    """The newest first. A player may undo only their own."""
    attacks = RolledAttack.objects.filter(target__fight=lineup.fight, is_undone=False)
    if not member.is_gm:
        seen = [each.row.pk for each in lineup.visible]
        attacks = attacks.filter(rolled__rolled_by=member.user, attacker__in=seen, target__in=seen)
    return attacks.select_related("rolled").order_by("-rolled__rolled_at")


def undo(member: Membership, roll_id: UUID) -> None:
    """The roll stays in the log, marked, so that nobody rerolls a miss unseen."""
    lineup = Lineup.under_way(member)
    if not (made := undoable_by(member, lineup).filter(pk=roll_id).first()):
        raise RefusedError("That attack has been undone already, or is not yours to undo.")
    if made.entry:
        damage.undo(member, lineup, lineup.find(str(made.target_id), lineup.everyone), made.entry)
    made.is_undone = True
    made.save()
    mark_changed(member.campaign, gm_only=roll_log.is_for_gms(made.rolled))
