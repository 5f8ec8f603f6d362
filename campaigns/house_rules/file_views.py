"""Packs in and out, and the preview that a spreadsheet shares with them."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_POST, require_safe

from campaigns.house_rules import stat_blocks
from campaigns.house_rules.importing import FileForm, Import
from campaigns.house_rules.seen import done, section_of
from campaigns.house_rules.services import amend_entries
from campaigns.house_rules.spreadsheets.rows import ImportTarget
from campaigns.house_rules.spreadsheets.upload import SheetUpload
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


@require_get_or_post
def choose_file(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign, form = member.campaign, FileForm("Pack", request)
    if form.is_valid():
        try:
            data = form.cleaned_data["file"].read(pack_file.PACK.max_bytes + 1)
            entries, notice = pack_file.read(campaign.game, data)
            return _preview(request, member, entries, notice=notice)
        except (UnreadableFileError, EditRefusedError) as refusal:
            form.add_error("file", str(refusal))
    context = {"member": member, "campaign": campaign, "form": form}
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
        return (_confirm_sheet if "section" in request.POST else _confirm_pack)(request, member)
    except (UnreadableFileError, EditRefusedError) as refusal:
        raise RefusedError(f"Nothing was imported. {refusal}") from None
    except forms.ValidationError as problem:
        raise RefusedError(f"Nothing was imported. {problem.messages[0]}") from None


def _confirm_pack(request: HttpRequest, member: Membership) -> HttpResponse:
    entries, _ = pack_file.read(member.campaign.game, request.POST.get("pack", "").encode())
    try:
        return _take(request, member, entries)
    except EditRefusedError as refusal:
        return _preview(request, member, entries, refusal=str(refusal))


def _confirm_sheet(request: HttpRequest, member: Membership) -> HttpResponse:
    upload = SheetUpload.carried_in(destination(member.campaign, request.POST["section"]), request.POST)
    if "again" in request.POST:
        return sheet_preview(request, member, upload)
    if not upload.was_shown:
        refusal = "You changed how the file is read, so check the rows again."
        return sheet_preview(request, member, upload, refusal=refusal)
    try:
        return _take(request, member, _as_pack(member.campaign, upload.to.section, upload.entries()))
    except forms.ValidationError:
        return sheet_preview(request, member, upload)
    except EditRefusedError as problem:
        return sheet_preview(request, member, upload, refusal=str(problem))


def _take(request: HttpRequest, member: Membership, entries: Catalogue) -> HttpResponse:
    campaign = member.campaign
    with transaction.atomic():
        campaign.lock()
        arriving = Import(campaign, entries, request.POST)
        arriving.require_answers()
        is_in_force = not arriving.taken_rules or amend_entries(campaign, member.user, arriving.applied_to)
        stat_blocks.put(campaign, arriving.taken_stat_blocks)
    count = len(arriving.taken)
    news = f"Imported {count} entr{pluralize(count, 'y,ies')}."
    if request.POST.get("section") != pack_file.STAT_BLOCKS:
        return done(request, campaign, news, waits=not is_in_force)
    messages.success(request, news)
    return redirect("campaigns:stat-blocks", campaign.pk)


def _preview(request: HttpRequest, member: Membership, entries: Catalogue, **notes: str) -> HttpResponse:
    campaign = member.campaign
    context = {
        "member": member,
        "campaign": campaign,
        "import": Import(campaign, entries, request.POST),
        "pack": pack_file.write(campaign.game, entries).decode(),
    }
    return render(request, "campaigns/house_rules/import_preview.html", context | notes)


def sheet_preview(
    request: HttpRequest, member: Membership, upload: SheetUpload, refusal: str = ""
) -> HttpResponse:
    campaign = member.campaign
    context = {"member": member, "campaign": campaign, "upload": upload, "notice": upload.notice}
    try:
        by_row = upload.entries()
        entries, rows = _as_pack(campaign, upload.to.section, by_row), {e.key: n for n, e in by_row.items()}
        context |= {
            "import": Import(campaign, entries, request.POST, rows, upload.fields),
            "refusal": refusal,
        }
    except forms.ValidationError as problem:
        context["problems"] = problem.messages
    except EditRefusedError as problem:
        context["problems"] = [str(problem)]
    return render(request, "campaigns/house_rules/import_preview.html", context)


def destination(campaign: Campaign, key: str) -> ImportTarget:
    catalogue = campaign.proposed_rules.catalogue
    if key == pack_file.STAT_BLOCKS and (model := campaign.fight_rules.stat_block_model):
        section = Section("stat block", key=key, title="Stat blocks", model=model)
        return ImportTarget(section, catalogue, stat_blocks.by_key(campaign))
    return ImportTarget(section_of(campaign, key), catalogue, catalogue.by_key(key))


def _as_pack(campaign: Campaign, section: Section, by_row: dict[int, Any]) -> Catalogue:
    model: type[Catalogue] = campaign.game.catalogue_model
    if section.key == pack_file.STAT_BLOCKS:
        return pack_file.with_stat_blocks(campaign.game, model(), by_row.values())
    return model.model_validate({section.key: list(by_row.values())})
