"""The list of campaigns, and how a GM sets one up."""

from functools import partial
from random import SystemRandom
from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.house_rules import services as rule_changes
from campaigns.house_rules.seen import Seen, refusal_at_its_field
from campaigns.models import Membership
from campaigns.review import dice
from campaigns.setup import deletion, sample
from campaigns.setup import services as setup
from campaigns.setup.forms import NewCampaignForm, SettingsForm, first_options_form
from campaigns.web.lookup import as_gm, as_member_even_if_archived, as_owner
from characters.api.catalogue import change_options
from characters.api.rules import name_order
from characters.api.web import (
    add_undoable_message,
    game_named,
    listing,
    pages_of,
    rate_limits,
    require_get_or_post,
    signed_in_user,
)


@require_get_or_post
def settings(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign = member.campaign
    form = SettingsForm(campaign, request.POST or None)
    seen = Seen(request, campaign, **form.initial)
    options = pages_of(campaign.game).OptionsForm(seen.rules, request.POST or None)
    if form.is_valid() and options.is_valid():
        with refusal_at_its_field(form):
            edit = partial(change_options, seen=seen.rules, wanted=options.changed_rulebook())
            changed = {
                name: value for name, value in form.cleaned_data.items() if value != seen.values.get(name)
            }
            with transaction.atomic():
                rule_changes.amend(campaign, member.user, edit)
                setup.configure(campaign, member.user, changed, request.POST.get("confirmation", ""))
                if "archive" in request.POST:
                    setup.set_archived(campaign, member.user, archived=True)
                    return redirect(campaign)
            return _after_saving(request, member)
    context = {"member": member, "campaign": campaign, "form": form, "options": options, "seen": seen}
    return render(request, "campaigns/setup/settings.html", context)


def _after_saving(request: HttpRequest, member: Membership) -> HttpResponse:
    campaign = member.campaign
    if broken := dice.drafts_against_policy(campaign):
        names = ", ".join(map(str, broken))
        messages.info(request, f"The dice policy is in force, and these drafts break it: {names}.")
    if campaign.proposed_rulebook_id:
        return redirect("campaigns:rule-changes", campaign.pk)
    messages.success(request, "The settings are saved.")
    return redirect("campaigns:settings", campaign.pk)


@require_POST
def reopen(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_member_even_if_archived(request, campaign_id, gm=True)
    if member.campaign.archived_at:
        setup.set_archived(member.campaign, member.user, archived=False)
    return redirect(member.campaign)


@require_get_or_post
def campaigns(request: HttpRequest) -> HttpResponse:
    user, form = signed_in_user(request), NewCampaignForm(request.POST or None)
    if form.is_valid():
        game, name = form.cleaned_data["game"], form.cleaned_data["name"]
        is_answered = "answered" in request.POST or not game.asked_options
        options = first_options_form(game, request.POST if is_answered else None)
        if options.is_valid():
            return redirect(setup.create(user, game, name, options.cleaned_data))
        context = {"game": game, "name": name, "options": options}
        return render(request, "campaigns/setup/first_options.html", context)
    members = Membership.objects.filter(user=user).select_related("campaign")
    listed = listing(
        request,
        members.filter(campaign__deleted_at=None),
        "campaign__name",
        order=lambda each: (bool(each.campaign.archived_at), name_order(each.campaign)),
    )
    deleted = members.filter(is_owner=True, campaign__deleted_at__isnull=False).order_by(
        "-campaign__deleted_at"
    )
    return render(request, "campaigns/setup/list.html", listed | {"form": form, "deleted": deleted})


@require_get_or_post
def delete(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    owner = as_owner(request, campaign_id, even_if_deleted=request.method == "POST")  # as on a second tap
    campaign = owner.campaign
    if request.method != "POST":
        return render(request, "campaigns/setup/delete.html", {"campaign": campaign})
    deletion.delete(campaign, owner.user)
    undo_url = reverse("campaigns:undelete", args=[campaign.pk])
    add_undoable_message(request, messages.INFO, f"Deleted {campaign}.", undo_url=undo_url)
    return redirect("campaigns:list")


@require_POST
def undelete(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    owner = as_owner(request, campaign_id, even_if_deleted=True)
    news = f"{owner.campaign} is back."
    if left_out := deletion.undelete(owner.campaign, owner.user):
        count = len(left_out)
        news += f" {count} PC{pluralize(count)} changed or moved meanwhile, and must be brought in again."
    messages.success(request, news)
    return redirect(owner.campaign)


@require_POST
def add_sample(request: HttpRequest) -> HttpResponse:
    rate_limits.spend(request, "generating")
    return redirect(
        sample.create(signed_in_user(request), game_named(request.POST.get("game")), SystemRandom())
    )
