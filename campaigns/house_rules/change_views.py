"""Previewing and applying a change of rules."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from campaigns.house_rules import services as rule_changes
from campaigns.house_rules.preview import Prospect, effects_digest, prospects
from campaigns.web.lookup import as_gm
from campaigns.web.selection import Selection, SelectionRow, is_browsing, sent_by
from characters.api.catalogue import changed_entries, changed_options
from characters.api.web import LineField, refusal_shown_on, require_get_or_post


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
        "selection": _movers(everyone, sent, is_stale=is_stale),
        "entries": changed_entries(campaign.rules.catalogue, campaign.proposed_rules.catalogue),
        "options": changed_options(campaign.rules, campaign.proposed_rules),
    }
    return render(request, "campaigns/house_rules/rule_changes.html", context)


def _movers(everyone: list[Prospect], sent: QueryDict, *, is_stale: bool) -> Selection:
    """Those that need a decision come first. A tick given to other rules must not kill anyone under these."""
    ordered = sorted(everyone, key=lambda each: (not each.is_affected, each.starts_selected))
    rows = [SelectionRow(str(each.character.pk), str(each.character), each, each.player) for each in ordered]
    safe = {row.key for row in rows if row.subject.starts_selected}
    selected = set(sent.getlist("move")) if "proposal" in sent else safe
    if is_stale:
        return Selection("move", rows, selected & safe, QueryDict())
    return Selection("move", rows, selected, sent)


class ApplyRulesForm(forms.Form):
    reason = LineField(
        label="Reason for any exceptions",
        help_text="Recorded against each rule that an approved build would break.",
    )
