from typing import Any
from uuid import uuid4

from django import template

from campaigns.encounters import saved
from campaigns.encounters.candidates import Candidates
from campaigns.models import Membership

register = template.Library()

SHOWN = 8


@register.inclusion_tag("campaigns/encounters/_card.html")
def saved_encounters(member: Membership) -> dict[str, Any]:
    """One Start button each, for the Table. A player gets nothing."""
    if not member.may_manage:
        return {}
    rows = saved.saved_in(member.campaign)
    return {
        "campaign": member.campaign,
        "encounters": saved.ready(rows[:SHOWN], Candidates(member)),
        "more": len(rows[SHOWN:]),
        "operation": uuid4,
    }
