"""How the GM sets a campaign up."""

from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns import (
    activity,
    dice,
    forms,
    founding,
    rule_changes,
)
from campaigns.views.lookup import as_gm, as_member_even_if_archived
from characters.errors import refusal_shown_on
from characters.games import pages_of
from characters.http import require_get_or_post


@require_get_or_post
def settings(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign = member.campaign
    form = forms.SettingsForm(campaign, request.POST or None)
    options = pages_of(campaign.game).OptionsForm(campaign.proposed_rules, request.POST or None)
    if form.is_valid() and options.is_valid():
        founding.configure(campaign, member.user, form.cleaned_data)
        if broken := dice.drafts_against_policy(campaign):
            names = ", ".join(map(str, broken))
            messages.info(request, f"The dice policy is in force, and these drafts break it: {names}.")
        rule_changes.propose(campaign, member.user, options.changed_rulebook())
        if campaign.proposed_rulebook_id:
            return redirect("campaigns:rule-changes", campaign.pk)
        messages.success(request, "The settings are saved.")
        return redirect("campaigns:settings", campaign.pk)
    context = {"member": member, "campaign": campaign, "form": form, "options": options}
    return render(request, "campaigns/settings.html", context)


@require_get_or_post
def changes(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign, posted = member.campaign, request.POST
    if "discard" in posted:
        rule_changes.propose(campaign, member.user, campaign.rules)
        messages.success(request, "The proposed changes are discarded.")
        return redirect("campaigns:settings", campaign.pk)
    form = forms.ApplyRulesForm(posted or None)
    if form.is_valid():
        with refusal_shown_on(form):
            reason = form.cleaned_data["reason"]
            rule_changes.apply(
                campaign, member.user, posted.get("digest", ""), posted.getlist("move"), reason
            )
            messages.success(request, "The new rules are in force.")
            return redirect(campaign)
    context = {
        "member": member,
        "campaign": campaign,
        "form": form,
        "moves": rule_changes.preview(campaign).items(),
    }
    return render(request, "campaigns/rule_changes.html", context)


@require_get_or_post
def levels(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign = member.campaign
    formset = forms.HeroLevelFormSet(
        request.POST or None, instance=campaign, form_kwargs={"game": campaign.game}
    )
    if formset.is_valid():
        with transaction.atomic():
            campaign.lock()
            formset.save()
            activity.announce(campaign, member.user, "edited the hero levels")
        messages.success(request, "The hero levels are saved. Approved builds stay as they are.")
        return redirect("campaigns:hero-levels", campaign.pk)
    return render(
        request, "campaigns/hero_levels.html", {"member": member, "campaign": campaign, "formset": formset}
    )


@require_POST
def archive(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_member_even_if_archived(request, campaign_id, gm=True)
    founding.set_archived(member.campaign, member.user, archived="reopen" not in request.POST)
    return redirect(member.campaign)
