"""The GMs' pages for stat blocks."""

from urllib.parse import urlsplit
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST, require_safe

from campaigns.house_rules import stat_blocks
from campaigns.house_rules.stat_block_form import StatBlockForm
from campaigns.house_rules.stat_blocks import OfferedBlock
from campaigns.models import Campaign
from campaigns.web.lookup import as_gm
from characters.api.rules import StatBlock
from characters.api.web import add_undoable_message, page_of, refusal_shown_on, require_get_or_post, search_in


@require_safe
def index(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member, search = as_gm(request, campaign_id), search_in(request)
    campaign = member.campaign
    _model_of(campaign)
    context = {
        "member": member,
        "campaign": campaign,
        "search": search,
        "page": page_of(request, [each for each in stat_blocks.own(campaign) if each.matches(search)]),
        "bestiary": [each for each in stat_blocks.bestiary(campaign) if each.matches(search)],
    }
    return render(request, "campaigns/house_rules/stat_blocks.html", context)


@require_get_or_post
def edit(request: HttpRequest, campaign_id: UUID, stat_block_id: UUID | None = None) -> HttpResponse:
    """Without an id it adds one, which may start as a copy. With `back`, it returns there as `made`."""
    member = as_gm(request, campaign_id)
    campaign, back = member.campaign, _way_back(request)
    row = get_object_or_404(campaign.stat_blocks, pk=stat_block_id) if stat_block_id else None
    start = OfferedBlock(campaign, row).block if row else _copy(campaign, request.GET.get("copy", ""))
    bound = (request.POST, request.FILES) if request.method == "POST" else ()
    form = StatBlockForm(_model_of(campaign), campaign.proposed_rules.catalogue, start, *bound)
    if form.is_valid() and not (row and form.is_overtaken()):
        with refusal_shown_on(form):
            saved = OfferedBlock(campaign, stat_blocks.save(campaign, form.block, row))
            messages.success(request, f"{saved.name} is saved.")
            if not back:
                return redirect("campaigns:stat-blocks", campaign.pk)
            query = QueryDict(urlsplit(back).query, mutable=True)
            query["made"] = saved.key
            return redirect(f"{urlsplit(back).path}?{query.urlencode()}")
    context = {"member": member, "campaign": campaign, "form": form, "row": row, "back": back}
    return render(request, "campaigns/house_rules/stat_block.html", context)


@require_POST
def delete(request: HttpRequest, campaign_id: UUID, stat_block_id: UUID) -> HttpResponse:
    campaign = as_gm(request, campaign_id).campaign
    stat_blocks.delete(campaign, row := get_object_or_404(campaign.stat_blocks, pk=stat_block_id))
    undo_url = reverse("campaigns:stat-block-undelete", args=[campaign.pk, row.pk])
    add_undoable_message(request, messages.INFO, f"Deleted {row}.", undo_url=undo_url)
    return redirect("campaigns:stat-blocks", campaign.pk)


@require_POST
def undelete(request: HttpRequest, campaign_id: UUID, stat_block_id: UUID) -> HttpResponse:
    campaign = as_gm(request, campaign_id).campaign
    if (row := get_object_or_404(campaign.stat_blocks, pk=stat_block_id)).deleted_at:
        stat_blocks.save(campaign, OfferedBlock(campaign, row).block, row)
    return redirect("campaigns:stat-blocks", campaign.pk)


def _model_of(campaign: Campaign) -> type[StatBlock]:
    if not (model := campaign.fight_rules.stat_block_model):
        raise Http404
    return model


def _copy(campaign: Campaign, key: str) -> StatBlock | None:
    offered = [*stat_blocks.own(campaign), *stat_blocks.bestiary(campaign)] if key else []
    block = next((each.block for each in offered if each.key == key), None)
    return block and block.model_copy(update={"name": f"{block.name} (copy)"})


def _way_back(request: HttpRequest) -> str:
    """Only ever a page of this campaign."""
    back, pages = request.GET.get("back", ""), request.path.partition("stat-blocks/")[0]
    return back if back.startswith(pages) and url_has_allowed_host_and_scheme(back, None) else ""
