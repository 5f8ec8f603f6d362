"""Plain dice and the rolls that a GM asks for, on the Table and on Play."""

from collections import defaultdict
from datetime import timedelta
from typing import Any, NamedTuple
from uuid import uuid4

from django import template
from django.db.models import Q
from django.utils import timezone

from campaigns.models import Membership, RequestedRoll, RollRequest
from campaigns.roll_requests.forms import TypedRollForm
from campaigns.roll_requests.services import rolls_in
from characters.api.rules import Check, Figure, name_order
from characters.api.services import Attempt, CharacterView, chance_in_words, table_rules
from characters.api.web import PlainDiceForm
from characters.models import RolledCheck

register = template.Library()
RESULT_SHOWN_FOR = timedelta(minutes=1)


class RollOnOffer(NamedTuple):
    requested: RequestedRoll
    check: Check
    ticked: list[str]
    bonus: Figure
    chance: str
    form: TypedRollForm | None


@register.inclusion_tag("campaigns/table/_dice.html")
def dice_form(member: Membership) -> dict[str, Any]:
    play = member.campaign.game.play
    tables = play.table_rolls if member.is_gm else {}
    form = PlainDiceForm(play)
    form.fields["typed"].widget.attrs["form"] = "plain-dice"  # its fold stands outside the form
    return {"member": member, "form": form, "tables": tables, "operation": uuid4}


@register.simple_tag
def roll_requests(gm: Membership) -> list[tuple[RollRequest, list[RequestedRoll]]]:
    """The newest first."""
    if not gm.campaign.roll_requests.exists():  # far quicker to ask than the join below
        return []
    found = defaultdict(list)
    rolls = rolls_in(gm.campaign).select_related("rolled", "character__head", "character__in_play")
    for each in sorted(rolls, key=lambda each: name_order(each.character)):
        found[each.request].append(each)
    return sorted(found.items(), key=lambda pair: pair[0].asked_at, reverse=True)


@register.simple_tag(takes_context=True)
def requested_rolls(context: template.RequestContext, view: CharacterView) -> list[RollOnOffer]:
    """Those that wait for the character or have just been rolled, oldest first."""
    character, request = view.character, context["request"]
    is_current = Q(rolled=None) | Q(rolled__rolled_at__gt=timezone.now() - RESULT_SHOWN_FOR)
    current = (
        rolls_in(character.seat.campaign).filter(is_current, character=character).select_related("rolled")
    )
    if not view.access.may_play or not (rolls := current.order_by("request__asked_at")) or view.is_gone:
        return []
    play, offers = character.game.play, []
    checks = {check.key: check for check in play.checks(view.sheet)}
    may_type = table_rules().may_type_rolls(character, request.user)
    for each in rolls:
        if check := checks.get(each.request.key):
            ticked = request.GET.getlist(f"extra.{each.pk}")
            attempt = Attempt(check.key, ticked, target=each.request.target, opposed=each.request.opposed)
            form = TypedRollForm(auto_id=f"{each.pk}.%s") if may_type else None
            chance = chance_in_words(play, check, attempt)
            offers.append(RollOnOffer(each, check, ticked, check.with_extras(ticked), chance, form))
    return offers


@register.filter
def verdict(rolled: RolledCheck) -> str:
    """Short enough to stand beside a face."""
    if rolled.success is None:
        return "Tie" if rolled.margin == 0 else f"Rolled {rolled.total}"
    return f"By {rolled.margin}" if rolled.success else "Failed"
