"""Cards of stat blocks and of an encounter, for GMs alone."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_safe

from campaigns.encounters.candidates import Candidates
from campaigns.encounters.saved import ReadyEncounter
from campaigns.models import Membership
from campaigns.printing.cards import as_document, block_card, encounter_cards
from campaigns.web.lookup import as_gm
from campaigns.web.selection import Selection, SelectionRow
from characters.api.printing import Document, DocumentKey, chooser, deliver, to_document

MOST_CARDS = 60  # whose keys fit in an address


@require_safe
def choose_blocks(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm, ticked = as_gm(request, campaign_id), request.GET.getlist("npc")
    if not gm.campaign.fight_rules.has_stat_blocks:
        raise Http404
    if "make" in request.GET and 0 < len(set(ticked)) <= MOST_CARDS:
        return to_document(
            request, "campaigns:block-cards-pdf", "campaigns:block-cards-printable", campaign_id
        )
    rows = [SelectionRow(key, each.name, each) for key, each in Candidates(gm).blocks.items()]
    context = {
        "member": gm,
        "campaign": gm.campaign,
        "selection": Selection("npc", rows, ticked, request.GET),
    }
    if "make" in request.GET:
        context["refusal"] = f"Tick from 1 to {MOST_CARDS} stat blocks to print cards for."
    return chooser(
        request, "campaigns/encounters/print_blocks.html", context, "".join(row.title for row in rows)
    )


@require_safe
def block_cards(request: HttpRequest, campaign_id: UUID, paper: str) -> HttpResponse:
    gm, asked = as_gm(request, campaign_id), set(request.GET.getlist("npc"))
    offers = [each for key, each in Candidates(gm).blocks.items() if key in asked]
    if not 0 < len(offers) <= MOST_CARDS:
        return redirect("campaigns:stat-block-print", campaign_id)
    cards = [block_card(each) for each in offers]
    return _deliver(request, paper, as_document(gm.campaign, gm.campaign.name, "Stat blocks", cards))


@require_safe
def choose_for_encounter(request: HttpRequest, campaign_id: UUID, encounter_id: UUID) -> HttpResponse:
    gm = as_gm(request, campaign_id)
    encounter = _encounter(gm, encounter_id)
    if "make" in request.GET:
        routes = "campaigns:encounter-pdf", "campaigns:encounter-printable"
        return to_document(request, *routes, campaign_id, encounter_id)
    context = {"member": gm, "campaign": gm.campaign, "encounter": encounter}
    words = encounter.row.name + "".join(pick.name for pick in encounter.picks)
    return chooser(request, "campaigns/encounters/print.html", context, words)


@require_safe
def encounter_sheet(request: HttpRequest, campaign_id: UUID, encounter_id: UUID, paper: str) -> HttpResponse:
    gm = as_gm(request, campaign_id)
    encounter = _encounter(gm, encounter_id)
    if not (cards := encounter_cards(encounter)):
        return redirect("campaigns:encounter-print", campaign_id, encounter_id)
    return _deliver(request, paper, as_document(gm.campaign, str(encounter.row), "Encounter", cards))


def _encounter(gm: Membership, encounter_id: UUID) -> ReadyEncounter:
    row = get_object_or_404(gm.campaign.encounters, pk=encounter_id, deleted_at=None)
    return ReadyEncounter(row, Candidates(gm))


def _deliver(request: HttpRequest, paper: str, document: Document) -> HttpResponse:
    return deliver(request, paper, DocumentKey(markup=document.parts[0]), lambda: document)
