from collections.abc import Sequence
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaigns.fights.crew_view import CrewView
from campaigns.fights.lineup import Lineup
from campaigns.fights.panels import PlayerPanel, player_panels
from campaigns.models import Seat
from characters.api.rules import Counter
from characters.api.services import User

register = template.Library()


@register.filter
def bars(counters: Sequence[Counter]) -> SafeString:
    return _bars(tuple(counters))


@lru_cache(maxsize=1_000)
def _bars(counters: tuple[Counter, ...]) -> SafeString:
    """Most of a fight's rows are as they were at the last refresh."""
    return render_to_string("campaigns/fights/partials.html#gauges", {"counters": counters})


@register.simple_tag
def current_fight(seat: Seat) -> Lineup | None:
    return Lineup.current(seat.campaign)


@register.simple_tag
def fight_panel(lineup: Lineup | None, seat: Seat, user: User) -> PlayerPanel | None:
    """If the character is in the fight."""
    if not lineup or not (keys := [str(row.pk) for row in lineup.rows if row.character_id == seat.pk]):
        return None
    panels = player_panels(seat.campaign.memberships.get(user=user), lineup, CrewView.of(lineup))
    return next((each for each in panels if each.own.key in keys), None)
