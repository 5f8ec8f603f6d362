from django import template

from campaigns.fights.crew_view import CrewView
from campaigns.fights.lineup import Lineup
from campaigns.fights.panels import PlayerPanel, player_panels
from campaigns.models import Seat
from characters.api.services import User

register = template.Library()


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
