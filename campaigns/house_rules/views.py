"""Reading the house rules, and editing them an entry at a time."""

from functools import partial
from typing import Any
from uuid import UUID

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from campaigns.house_rules import stat_blocks
from campaigns.house_rules.entry_form import HouseEntryForm
from campaigns.house_rules.listing import Listed, listings
from campaigns.house_rules.seen import Seen, done, refusal_at_its_field, section_of
from campaigns.house_rules.services import amend, amend_entries
from campaigns.web.lookup import as_gm, as_member
from campaigns.web.selection import Selection, SelectionRow, is_browsing, sent_by
from characters.api.catalogue import (
    CatalogueEntry,
    EditRefusedError,
    changed_options,
    house_edits,
    names_by_key,
    npc_only,
)
from characters.api.rules import Rulebook, name_order
from characters.api.services import RefusedError
from characters.api.web import page_of, require_get_or_post, search_in

OUTCOMES = {"retire": "retired", "restore": "on offer again", "reset": "reset", "delete": "deleted"}


@require_safe
def house_rules(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    campaign = member.campaign
    rulebook = campaign.proposed_rules if member.is_gm else npc_only.for_players(campaign.rules)
    search = search_in(request)
    context = {
        "member": member,
        "campaign": campaign,
        "search": search,
        "listings": [
            (section, page_of(request, own, parameter=section.key), built_in)
            for section, own, built_in in listings(campaign, rulebook, search)
        ],
        "options": changed_options(
            rulebook.model_validate({"options": {}, "catalogue": rulebook.catalogue}), rulebook
        ),
        "has_own": bool(rulebook.catalogue.house.places())
        or (member.is_gm and stat_blocks.saved_in(campaign).exists()),
    }
    return render(request, "campaigns/house_rules/rules.html", context)


@require_get_or_post
def entry(request: HttpRequest, campaign_id: UUID, section_key: str, key: str = "") -> HttpResponse:
    """Without a key it adds an entry, which may start as a copy of another."""
    member = as_gm(request, campaign_id)
    campaign = member.campaign
    section, seen = section_of(campaign, section_key), Seen(request, campaign, (section_key, key))
    entries = seen.rules.catalogue.by_key(section.key)
    if key and key not in entries:
        raise Http404
    original, pattern = entries.get(key), entries.get(request.GET.get("copy", ""))
    form = HouseEntryForm(seen.rules, section, request.POST or None, original, pattern, request.FILES)
    if form.is_valid():
        with refusal_at_its_field(form, form.places):
            is_in_force = amend_entries(campaign, member.user, form.applied_to)
            return done(request, campaign, f"{form.entry.name} is saved.", waits=not is_in_force)
    listed = original and Listed(campaign, seen.rules, section, original)
    context = {"member": member, "campaign": campaign, "form": form, "seen": seen, "listed": listed}
    return render(request, "campaigns/house_rules/entry.html", context)


@require_POST
def act(request: HttpRequest, campaign_id: UUID, section_key: str, key: str) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign, action = member.campaign, request.POST.get("action", "")
    section = section_of(campaign, section_key)
    if (
        not (subject := campaign.proposed_rules.catalogue.by_key(section.key).get(key))
        or action not in OUTCOMES
    ):
        raise Http404

    def edit(rulebook: Rulebook) -> Rulebook:
        if action == "reset":
            return house_edits.reset(rulebook, section.key, key)
        if action != "delete":
            return house_edits.set_retired(rulebook, section.key, key, retired=action == "retire")
        if not Listed(campaign, rulebook, section, subject).may_be_deleted:
            raise EditRefusedError(f"A character has {subject.name}, so retire it instead.")
        return house_edits.remove(rulebook, section.key, key)

    try:
        is_in_force = amend_entries(campaign, member.user, edit)
    except EditRefusedError as refusal:
        raise RefusedError(str(refusal)) from None
    return done(request, campaign, f"{subject.name} is {OUTCOMES[action]}.", waits=not is_in_force)


class OnSaleForm(forms.Form):
    def __init__(self, entries: list[CatalogueEntry], data: Any) -> None:
        super().__init__(data)
        self.fields["on_sale"] = forms.MultipleChoiceField(choices=names_by_key(entries), required=False)


@require_get_or_post
def sale(request: HttpRequest, campaign_id: UUID, section_key: str) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign = member.campaign
    if not (option := section_of(campaign, section_key).sale_option):
        raise Http404
    seen = Seen(request, campaign)
    entries = sorted(
        seen.rules.catalogue.by_key(section_key).values(), key=lambda each: name_order(each.name)
    )
    sent = sent_by(request)
    form = OnSaleForm(entries, None if is_browsing(sent) else request.POST or None)
    if form.is_valid():
        on_sale = [each.key for each in entries if each.key in form.cleaned_data["on_sale"]]
        wanted = seen.rules.with_options(**{option: on_sale})
        with refusal_at_its_field(form):
            amend(campaign, member.user, partial(house_edits.change_options, seen=seen.rules, wanted=wanted))
            return done(request, campaign, "What is on sale is saved.")
    names = names_by_key(entries)
    rows = [SelectionRow(each.key, names[each.key], each, getattr(each, "kind", "")) for each in entries]
    selected = sent.getlist("on_sale") if "seen" in sent else house_edits.listed_in(seen.rules, option)
    context = {"member": member, "campaign": campaign, "form": form, "seen": seen}
    return render(
        request,
        "campaigns/house_rules/sale.html",
        context | {"selection": Selection("on_sale", rows, selected, sent)},
    )
