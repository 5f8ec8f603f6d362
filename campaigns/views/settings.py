"""How the GM sets a campaign up."""

from functools import partial
from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns import activity, dice, founding, rule_changes
from campaigns.forms.hero_levels import HeroLevelFormSet
from campaigns.forms.settings import ApplyRulesForm, SettingsForm
from campaigns.house.editing import Seen, refusal_at_its_field
from campaigns.house.preview import Prospect, effects_digest, prospects
from campaigns.models import Membership
from campaigns.views.lookup import as_gm, as_member_even_if_archived
from campaigns.views.ticking import Row, TickList, is_browsing, sent_by
from characters.errors import refusal_shown_on
from characters.games import pages_of
from characters.http import require_get_or_post
from characters.rules.house_changes import changed_entries, changed_options
from characters.rules.house_edits import change_options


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
                founding.configure(campaign, member.user, changed, request.POST.get("confirmation", ""))
                if "archive" in request.POST:
                    founding.set_archived(campaign, member.user, archived=True)
                    return redirect(campaign)
            return _after_saving(request, member)
    context = {"member": member, "campaign": campaign, "form": form, "options": options, "seen": seen}
    return render(request, "campaigns/settings.html", context)


def _after_saving(request: HttpRequest, member: Membership) -> HttpResponse:
    campaign = member.campaign
    if broken := dice.drafts_against_policy(campaign):
        names = ", ".join(map(str, broken))
        messages.info(request, f"The dice policy is in force, and these drafts break it: {names}.")
    if campaign.proposed_rulebook_id:
        return redirect("campaigns:rule-changes", campaign.pk)
    messages.success(request, "The settings are saved.")
    return redirect("campaigns:settings", campaign.pk)


@require_get_or_post
def changes(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign, posted = member.campaign, request.POST
    sent = sent_by(request)
    form = ApplyRulesForm(initial=sent.dict()) if is_browsing(sent) else ApplyRulesForm(posted or None)
    if form.is_valid():
        with refusal_shown_on(form):
            if "discard" in posted:
                rule_changes.discard(campaign, member.user, posted.get("proposal", ""))
                messages.success(request, "The proposed changes are discarded.")
                return redirect("campaigns:house-rules", campaign.pk)
            reason, seen = form.cleaned_data["reason"], posted.get("effects", "")
            rule_changes.apply(
                campaign, member.user, posted.get("proposal", ""), posted.getlist("move"), reason, seen
            )
            messages.success(request, "The new rules are in force.")
            return redirect(campaign)
    everyone = prospects(campaign)
    shown = {"proposal": campaign.proposal, "effects": effects_digest(everyone)}
    is_stale = any(sent.get(name, value) != value for name, value in shown.items())
    context = {
        "member": member,
        "campaign": campaign,
        "form": form,
        "is_stale": is_stale,
        "effects": shown["effects"],
        "ticks": _movers(everyone, sent, is_stale=is_stale),
        "entries": changed_entries(campaign.rules.catalogue, campaign.proposed_rules.catalogue),
        "options": changed_options(campaign.rules, campaign.proposed_rules),
    }
    return render(request, "campaigns/rule_changes.html", context)


def _movers(everyone: list[Prospect], sent: QueryDict, *, is_stale: bool) -> TickList:
    """Those that need a decision come first. A tick given to other rules must not kill anyone under these."""
    ordered = sorted(everyone, key=lambda each: (not each.is_affected, each.starts_ticked))
    rows = [Row(str(each.character.pk), str(each.character), each, each.player) for each in ordered]
    safe = {row.key for row in rows if row.subject.starts_ticked}
    ticked = set(sent.getlist("move")) if "proposal" in sent else safe
    if is_stale:
        return TickList("move", rows, ticked & safe, QueryDict())
    return TickList("move", rows, ticked, sent)


@require_get_or_post
def levels(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_gm(request, campaign_id)
    campaign = member.campaign
    formset = HeroLevelFormSet(request.POST or None, instance=campaign, form_kwargs={"game": campaign.game})
    if formset.is_bound:
        with transaction.atomic():
            campaign.lock()  # first, because validation reads the levels and who holds them
            if is_saved := formset.is_valid():
                formset.save()
                activity.announce(campaign, member.user, "edited the hero levels")
        if is_saved:
            messages.success(request, "The hero levels are saved. Approved builds stay as they are.")
            return redirect("campaigns:hero-levels", campaign.pk)
    return render(
        request, "campaigns/hero_levels.html", {"member": member, "campaign": campaign, "formset": formset}
    )


@require_POST
def reopen(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    member = as_member_even_if_archived(request, campaign_id, gm=True)
    if member.campaign.archived_at:
        founding.set_archived(member.campaign, member.user, archived=False)
    return redirect(member.campaign)
