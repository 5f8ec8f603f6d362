"""A GM's rolls that concern no character."""

from random import SystemRandom

from django.db import transaction

from campaigns.activity import roll_log
from campaigns.models import Membership
from characters.api.rules import TableRoll
from characters.models import RolledCheck


@transaction.atomic
def roll(gm: Membership, operation: str, table: TableRoll, *, secret: bool) -> RolledCheck:
    """An `operation` that is sent twice gets the first roll again."""
    gm.campaign.lock()
    faces = table.dice.throw(SystemRandom())
    total = table.dice.total(faces)
    rolled, is_new = RolledCheck.objects.get_or_create(
        operation=f"{gm.user_id}:{operation}",
        defaults={
            "rolled_by": gm.user,
            "secret": secret,
            "name": table.name,
            "dice": table.dice.expression,
            "faces": faces,
            "total": total,
            "outcome": table.outcome(total),
        },
    )
    if is_new:
        roll_log.log(gm.campaign, rolled)
    return rolled
