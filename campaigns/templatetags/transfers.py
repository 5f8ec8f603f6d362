"""Giving, loot, remedies and rests, for any live page. A `view` is a seated character, with its access."""

from typing import Any
from uuid import uuid4

from django import template

from campaigns.fights.lineup import Lineup
from campaigns.models import Campaign
from campaigns.transfers import giving, healing, looting
from campaigns.transfers.parties import why_no_trade
from characters.api.services import CharacterView

register = template.Library()

Context = dict[str, Any]
MOST_REASONS = 5


def _of(view: CharacterView, **more: object) -> Context:
    return {"character": view.character, "campaign": view.character.seat.campaign, "operation": uuid4, **more}


@register.inclusion_tag("campaigns/transfers/give.html")
def give_card(view: CharacterView) -> Context:
    held = view.character.game.play.possessions(view.sheet) if view.access.may_edit else []
    others, left_out = giving.recipients(view.character.seat) if held else ([], [])
    if not (others or left_out):
        return {}
    groups = {view.character.game.words.group.capitalize(): [each for each in others if not each.seat.is_npc]}
    groups["Others"] = [each for each in others if each.seat.is_npc]
    return _of(
        view,
        groups=groups,
        obstacle=why_no_trade(view) or ("" if others else left_out[0]),
        left_out=left_out[:MOST_REASONS],
        items=[each for each in held if not each.is_money],
        money=next((each for each in held if each.is_money), None),
    )


@register.inclusion_tag("campaigns/transfers/remedy.html")
def remedy_button(
    view: CharacterView, lineup: Lineup | None = None, *, unless_fighting: bool = False
) -> Context:
    """It opens to the choice of patient. Giving the fight's `lineup` saves loading it."""
    if not (view.access.may_play and (remedy := view.character.game.play.remedy(view.sheet))):
        return {}
    lineup = lineup or Lineup.current(view.character.seat.campaign)
    rows = lineup.rows if lineup and unless_fighting else []
    if any(row.character_id == view.character.pk and not row.has_left for row in rows):
        return {}
    is_down = view.is_down and not view.access.is_gm
    return _of(view, remedy=remedy, is_down=is_down, patients=healing.choices(view, remedy, lineup))


@register.inclusion_tag("campaigns/transfers/loot.html")
def loot_card(view: CharacterView) -> Context:
    seat = view.character.seat
    if not (view.access.may_play and (offered := looting.on_offer(seat.campaign))):
        return {}
    fallen = [each for each in offered if each.foe.row.character_id != seat.pk]
    return _of(view, fallen=fallen, obstacle=why_no_trade(view))


@register.inclusion_tag("campaigns/transfers/leave.html")
def loot_leave_card(campaign: Campaign, lineup: Lineup | None = None) -> Context:
    """For GMs alone."""
    fallen = [] if campaign.archived_at else looting.fallen(lineup or looting.latest_lineup(campaign))
    waiting = sum(bool(each.goods) and not each.is_allowed for each in fallen)
    return {
        "campaign": campaign,
        "operation": uuid4,
        "fallen": fallen,
        "waiting": waiting,
        "all": looting.EVERY_FOE,
    }


@register.inclusion_tag("campaigns/transfers/rest.html")
def crew_rest_card(campaign: Campaign) -> Context:
    """For GMs alone. It shows while someone is hurt, or there is a rest to undo."""
    play = campaign.game.play
    if campaign.archived_at or not play.rest_rule:
        return {}
    sheets = [view.sheet for view in healing.hurt_crew(campaign)]
    return {
        "campaign": campaign,
        "operation": uuid4,
        "may_rest": any(play.rest(sheet) for sheet in sheets),
        "may_recover": any(play.rest(sheet, fully=True) for sheet in sheets),
        "latest": healing.latest_rest(campaign),
    }
