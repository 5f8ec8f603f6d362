"""Packs and CSV files, in and out."""

from uuid import UUID

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_POST, require_safe

from campaigns.house_rules import spreadsheet, stat_blocks
from campaigns.house_rules.importing import FileForm, Import
from campaigns.house_rules.seen import done, section_of
from campaigns.house_rules.services import amend_entries
from campaigns.models import Campaign, Membership
from campaigns.roster.adoption import lacking_entries
from campaigns.web.lookup import as_gm, as_member, seat_for_gm
from characters.api.catalogue import (
    Catalogue,
    EditRefusedError,
    Section,
    UnreadableFileError,
    npc_only,
    pack_file,
)
from characters.api.services import RefusedError
from characters.api.web import download, file_stem, require_get_or_post


@require_safe
def export(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    campaign = member.campaign
    rulebook = campaign.proposed_rules if member.is_gm else npc_only.for_players(campaign.rules)
    blocks = stat_blocks.by_key(campaign).values() if member.is_gm else ()
    entries = pack_file.with_stat_blocks(campaign.game, rulebook.catalogue.house, blocks)
    content = pack_file.write(campaign.game, entries, campaign.name)
    name = file_stem(campaign.name) or "campaign"
    return download(content, "application/json", f"{name}.house-rules.json")


@require_safe
def template(request: HttpRequest, campaign_id: UUID, section_key: str) -> HttpResponse:
    campaign = as_gm(request, campaign_id).campaign
    section = _csv_section(campaign, section_key)
    # Without the byte order mark, Excel would not read it as UTF-8.
    content = spreadsheet.template(section, campaign.rules.catalogue).encode("utf-8-sig")
    return download(content, "text/csv; charset=utf-8", f"{section.key}.csv")


@require_get_or_post
def choose_file(request: HttpRequest, campaign_id: UUID, section_key: str = "") -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign = member.campaign
    section = _csv_section(campaign, section_key) if section_key else None
    bound = (request.POST, request.FILES) if request.method == "POST" else ()
    form = FileForm(campaign.game, campaign.proposed_rules, section, *bound)
    if form.is_valid():
        entries, notice = form.cleaned_data["file"]
        try:
            return _preview(request, member, entries, notice=notice)
        except EditRefusedError as refusal:
            form.add_error("file", str(refusal))
    columns = spreadsheet.columns_of(section).values() if section else ()
    context = {"member": member, "campaign": campaign, "form": form, "columns": columns}
    return render(request, "campaigns/house_rules/import.html", context)


@require_safe
def adopt(request: HttpRequest, character_id: UUID) -> HttpResponse:
    """The entries that a character came in with, as if from a pack."""
    seat, _access = seat_for_gm(request, character_id)
    member = as_gm(request, seat.campaign_id)
    notice = (
        f"{seat} came in with these. When you apply the new rules, it gets back the choices that rest on "
        "them. If it has been rebuilt since, restore the earlier build from its history."
    )
    try:
        return _preview(request, member, lacking_entries(seat), notice=notice)
    except EditRefusedError as refusal:
        raise RefusedError(str(refusal)) from None


@require_POST
def confirm(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    try:
        entries, _ = pack_file.read(member.campaign.game, request.POST.get("pack", "").encode())
        return _take(request, member, entries)
    except (UnreadableFileError, EditRefusedError) as refusal:
        raise RefusedError(f"Nothing was imported. {refusal}") from None


def _take(request: HttpRequest, member: Membership, entries: Catalogue) -> HttpResponse:
    campaign = member.campaign
    try:
        with transaction.atomic():
            campaign.lock()
            arriving = Import(campaign, entries, request.POST)
            arriving.require_answers()
            is_in_force = not arriving.taken_rules or amend_entries(
                campaign, member.user, arriving.applied_to
            )
            stat_blocks.put(campaign, arriving.taken_stat_blocks)
    except EditRefusedError as refusal:
        return _preview(request, member, entries, refusal=str(refusal))
    count = len(arriving.taken)
    return done(
        request, campaign, f"Imported {count} entr{pluralize(count, 'y,ies')}.", waits=not is_in_force
    )


def _preview(request: HttpRequest, member: Membership, entries: Catalogue, **notes: str) -> HttpResponse:
    campaign = member.campaign
    context = {
        "member": member,
        "campaign": campaign,
        "import": Import(campaign, entries, request.POST),
        "pack": pack_file.write(campaign.game, entries).decode(),
    }
    return render(request, "campaigns/house_rules/import_preview.html", context | notes)


def _csv_section(campaign: Campaign, key: str) -> Section:
    if not (section := section_of(campaign, key)).from_csv:
        raise Http404
    return section
