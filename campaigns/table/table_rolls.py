"""Rolls that concern no character. Call each with the campaign locked."""

from uuid import uuid4

from campaigns.activity import roll_log
from campaigns.models import Membership
from characters.api.rules import PlainDice
from characters.api.services import RefusedError, check_service
from characters.models import RolledCheck


def roll(gm: Membership, key: str, *, secret: bool) -> None:
    if not (table := gm.campaign.game.play.table_rolls.get(key)):
        raise RefusedError("This game has no such roll. Choose one from the list.")
    faces = check_service.throw(table.dice)
    total = table.dice.total(faces)
    rolled = RolledCheck(
        name=table.name, dice=table.dice.expression, faces=faces, total=total, outcome=table.outcome(total)
    )
    _log(gm, rolled, secret=secret)


def roll_plain(member: Membership, dice: PlainDice, typed: int | None, *, secret: bool) -> None:
    if typed is not None and not member.may_type_rolls:
        raise RefusedError(check_service.NO_TABLE_DICE)
    _log(member, check_service.plain_roll(dice, typed), secret=secret)


def _log(member: Membership, rolled: RolledCheck, *, secret: bool) -> None:
    rolled.rolled_by, rolled.operation, rolled.secret = member.user, uuid4().hex, secret
    rolled.save()
    roll_log.log(member.campaign, rolled)
