"""What passes between a player and the GM about one character."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from campaigns.activity import feed as activity
from campaigns.review import approval, gm_notes, hero_levels
from campaigns.review.forms import ApproveForm, GmNoteForm, SendBackForm, SubmitForm
from campaigns.review.level_forms import AskForm, GrantForm, HeroLevelFormSet
from campaigns.review.report import ReviewReport
from campaigns.web.lookup import as_gm, seat_for_gm, seat_for_insider
from characters.api.services import CharacterView
from characters.api.web import refusal_shown_on, require_get_or_post, signed_in_user


@require_get_or_post
def submit(request: HttpRequest, character_id: UUID) -> HttpResponse:
    seat, access = seat_for_insider(request, character_id)
    form = SubmitForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusal_shown_on(form):
            approval.submit(seat.character, signed_in_user(request), form.cleaned_data["exception_request"])
            return redirect(seat.character)
    return render(
        request,
        "campaigns/review/submit.html",
        {"view": CharacterView.of(seat.character, access), "form": form},
    )


@require_get_or_post
@never_cache
def review(request: HttpRequest, character_id: UUID) -> HttpResponse:
    seat, access = seat_for_gm(request, character_id)
    character, gm, posted = seat.character, signed_in_user(request), request.POST
    view, version = CharacterView.of(character, access), approval.version_of(seat)
    approving = ApproveForm(view.sheet.errors, posted if "approve" in posted else None)
    returning = SendBackForm(character.game, view.sheet.errors, posted if "send-back" in posted else None)
    if approving.is_bound:
        with refusal_shown_on(approving):
            approval.approve(character, gm, posted.get("digest", ""), approving.reasons)
            messages.success(request, f"{character} is approved.")
            return redirect(seat.campaign)
    if returning.is_valid():
        with refusal_shown_on(returning):
            approval.send_back(character, gm, posted.get("digest", ""), **returning.cleaned_data)
            messages.success(request, f"{character} is sent back.")
            return redirect(seat.campaign)
    context = {
        "seat": seat,
        "view": view,
        "version": version,
        "report": ReviewReport(seat, view),
        "approving": approving,
        "returning": returning,
    }
    return render(request, "campaigns/review/review.html", context)


@require_get_or_post
def hero_level(request: HttpRequest, character_id: UUID) -> HttpResponse:
    """A GM grants a level here, and a player asks for one."""
    seat, access = seat_for_insider(request, character_id)
    user, suggestion = signed_in_user(request), hero_levels.catch_up(seat)
    form = (GrantForm if access.is_gm else AskForm)(seat, request.POST or None)
    if access.is_gm and suggestion and "catch-up" in request.POST:
        hero_levels.grant_catch_up(seat, user, suggestion)
    elif access.is_gm and "keep" in request.POST:
        hero_levels.grant(seat.character, user, seat.hero_level)
    elif not form.is_valid():
        context = {"seat": seat, "access": access, "form": form, "suggestion": suggestion}
        return render(request, "campaigns/review/hero_level.html", context)
    elif access.is_gm:
        hero_levels.grant(seat.character, user, **form.cleaned_data)
    else:
        hero_levels.ask(seat.character, user, **form.cleaned_data)
    return redirect(seat.character)


@require_POST
def take_answer(request: HttpRequest, character_id: UUID) -> HttpResponse:
    character, user = seat_for_insider(request, character_id)[0].character, signed_in_user(request)
    if character.owner != user:
        raise PermissionDenied
    if hero_levels.take_answer(character, user):
        return redirect(character.step_url(character.game.hero_levels.step))
    return redirect(character)


@require_get_or_post
@never_cache
def notes(request: HttpRequest, character_id: UUID) -> HttpResponse:
    seat, _access = seat_for_gm(request, character_id)
    form = GmNoteForm(request.POST or None, initial={"text": gm_notes.text_of(seat)})
    if form.is_valid():
        with refusal_shown_on(form):
            gm_notes.save(seat, request.POST.get("seen", ""), form.cleaned_data["text"])
            return redirect(seat.character)
    return render(
        request,
        "campaigns/review/gm_notes.html",
        {"seat": seat, "form": form, "saved": gm_notes.text_of(seat)},
    )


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
        request,
        "campaigns/review/hero_levels.html",
        {"member": member, "campaign": campaign, "formset": formset},
    )
