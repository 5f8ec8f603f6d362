"""The list of campaigns, and how a GM sets one up."""

from functools import partial
from random import SystemRandom
from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns.house_rules import services as rule_changes
from campaigns.house_rules.seen import Seen, refusal_at_its_field
from campaigns.models import Membership
from campaigns.review import dice
from campaigns.setup import sample
from campaigns.setup import services as setup
from campaigns.setup.forms import NewCampaignForm, SettingsForm
from campaigns.web.lookup import as_gm, as_member_even_if_archived
from characters.api.catalogue import change_options
from characters.api.web import game_named, listing, pages_of, rate_limits, require_get_or_post, signed_in_user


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
        return redirect(setup.create(user, form.cleaned_data["game"], form.cleaned_data["name"]))
    members = Membership.objects.filter(user=user).select_related("campaign")
    ordered = members.order_by(F("campaign__archived_at").desc(nulls_first=True), "-campaign__created_at")
    return render(
        request, "campaigns/setup/list.html", listing(request, ordered, "campaign__name") | {"form": form}
    )


@require_POST
def add_sample(request: HttpRequest) -> HttpResponse:
    rate_limits.spend(request, "generating")
    return redirect(
        sample.create(signed_in_user(request), game_named(request.POST.get("game")), SystemRandom())
    )
