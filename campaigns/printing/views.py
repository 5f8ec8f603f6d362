from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.models import Ship
from campaigns.printing.cards import cards_document, npcs_for
from campaigns.printing.crew import crew_document, crew_for_all
from campaigns.printing.ship import ship_record
from campaigns.printing.spreadsheet import crew_csv
from campaigns.web.lookup import as_member
from campaigns.web.selection import Selection, SelectionRow
from characters.api.catalogue import character_file
from characters.api.printing import (
    ASKING,
    Document,
    DocumentKey,
    SheetOrder,
    chooser,
    deliver,
    filename,
    omitted_sections,
    orders_for,
    sections_of,
    to_document,
)
from characters.api.services import CharacterView
from characters.api.web import download


@require_safe
def choose(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    if "make" in request.GET:
        kind = "cards" if "cards" in request.GET else "crew"
        return to_document(request, f"campaigns:{kind}-pdf", f"campaigns:{kind}-printable", campaign_id)
    campaign = member.campaign
    crew, npcs, sections = crew_for_all(campaign), npcs_for(member), sections_of(campaign.game)
    del sections["private_notes"]
    context = {
        "member": member,
        "campaign": campaign,
        "crew": crew,
        "ship": Ship.of(campaign),
        "sections": sections,
        "selection": _cards_to_print(request, npcs),
    }
    words = [each.player + character_file.write(campaign.game, each.draft).decode() for each in crew + npcs]
    return chooser(request, "campaigns/print.html", context, campaign.name + "".join(words))


def _cards_to_print(request: HttpRequest, npcs: list[CharacterView]) -> Selection:
    """All start ticked, unless the address names some."""
    rows = [SelectionRow(str(each.character.pk), each.draft.title, each, each.sheet.summary) for each in npcs]
    is_chosen = "npc" in request.GET or "cards" in request.GET
    selected = request.GET.getlist("npc") if is_chosen else [row.key for row in rows]
    return Selection("npc", rows, selected, request.GET)


@require_safe
def crew_sheets(request: HttpRequest, campaign_id: UUID, paper: str) -> HttpResponse:
    campaign = as_member(request, campaign_id).campaign
    omitted = omitted_sections(request, campaign.game) | {"private_notes"}
    orders = orders_for(request, crew_for_all(campaign), omitted)
    ship = ship_record(each) if (each := Ship.of(campaign)) else ""
    key = DocumentKey(campaign.name, tuple(order.key for order in orders), markup=ship)
    return deliver(request, paper, key, lambda: crew_document(campaign, orders, ship))


@require_safe
def choose_for_ship(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    if not (ship := Ship.of(member.campaign)):
        return redirect("campaigns:ship", campaign_id)
    if "make" in request.GET:
        return to_document(request, "campaigns:ship-pdf", "campaigns:ship-printable", campaign_id)
    context = {"member": member, "campaign": member.campaign, "ship": ship}
    return chooser(request, "campaigns/ship/print.html", context, ship_record(ship))


@require_safe
def ship_sheet(request: HttpRequest, campaign_id: UUID, paper: str) -> HttpResponse:
    if not (ship := Ship.of(as_member(request, campaign_id).campaign)):
        return redirect("campaigns:ship", campaign_id)
    name, record = ship.sheet.name, ship_record(ship)
    document = Document(f"{name} · Ship Record Sheet", filename(name, "ship.pdf"), [record])
    return deliver(request, paper, DocumentKey(markup=record), lambda: document)


@require_safe
def npc_cards(request: HttpRequest, campaign_id: UUID, paper: str) -> HttpResponse:
    member, asked = as_member(request, campaign_id), request.GET.getlist("npc")
    npcs = [view for view in npcs_for(member) if str(view.character.pk) in asked]
    if not npcs:
        if ASKING not in request.headers:  # the script then opens the same address
            messages.error(request, "Tick at least one NPC to print a card for.")
        return redirect("campaigns:print", campaign_id)
    key = DocumentKey(member.campaign.name, tuple(SheetOrder(each).key for each in npcs))
    return deliver(request, paper, key, lambda: cards_document(member.campaign, npcs))


@require_safe
@never_cache
def spreadsheet(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    campaign = as_member(request, campaign_id).campaign
    content = crew_csv(crew_for_all(campaign))
    return download(
        content, "text/csv; charset=utf-8", filename(campaign.name, f"{campaign.game.words.group}.csv")
    )
