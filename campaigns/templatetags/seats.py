from django import template
from django.db.models import QuerySet
from django.http import HttpRequest

from campaigns import waiting
from campaigns.models import MemberRole, Seat, Throw
from campaigns.review import gm_notes, level_names
from campaigns.roster import adoption
from campaigns.roster.crewmates import Crewmate
from characters.api.services import CharacterView, User
from characters.api.web import signed_in_user

register = template.Library()


@register.filter
def crewmate(view: CharacterView) -> Crewmate:
    return Crewmate.of(view)


@register.filter
def gm_note(seat: Seat) -> str:
    return gm_notes.text_of(seat)


@register.filter
def lacking_entries(seat: Seat) -> list[str]:
    """Their names, until the GM has settled the matter by approving the character."""
    return (
        [] if seat.approval else [entry.name for _section, entry in adoption.lacking_entries(seat).entries()]
    )


@register.filter
def secret_throws(seat: Seat) -> QuerySet[Throw]:
    return seat.campaign.throws.filter(roll__character=seat.character, roll__secret=True).select_related(
        "roll"
    )


@register.filter
def comment_step(seat: Seat) -> str:
    """The name of the step that the GM's comment is about."""
    return next(
        step.label for step in seat.campaign.game.steps if seat.review and step.key == seat.review.step
    )


@register.filter
def news_for(seat: Seat, request: HttpRequest) -> list[waiting.Task]:
    on_play = bool(request.resolver_match and request.resolver_match.url_name == "play")
    return list(waiting.news_of(seat, signed_in_user(request), on_play=on_play))


@register.filter
def is_run_by(seat: Seat, user: User) -> bool:
    return seat.campaign.role_of(user) == MemberRole.GM


register.filter(level_names.in_a_sentence)
register.filter(level_names.names_its_points)
register.filter(level_names.with_points)
