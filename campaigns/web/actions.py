"""Buttons that post from a live page. A refusal is raised, and shown on the page that sent it."""

from collections.abc import Callable, Collection
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit
from uuid import UUID

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme

from campaigns.models import Membership
from campaigns.seats import ARCHIVED
from characters.api.services import RefusedError


def cleaned(form: forms.Form) -> dict[str, Any]:
    for name, errors in form.errors.items():
        raise RefusedError(f"{form[name].label}: {errors[0]}" if name in form.fields else errors[0])
    return form.cleaned_data


def apply_once(request: HttpRequest, member: Membership, act: Callable[[], object]) -> None:
    """With the campaign locked. A request that is sent again does nothing."""
    try:
        operation = f"{member.user_id}:{UUID(request.POST.get('operation', '')).hex}"
    except ValueError:
        raise RefusedError("That request has no operation id. Reload the page and try again.") from None
    with transaction.atomic():
        member.campaign.lock()
        if member.campaign.archived_at:
            raise RefusedError(ARCHIVED)
        if not member.campaign.applied_actions.filter(operation=operation).exists():
            act()
            member.campaign.applied_actions.create(operation=operation)


def back(request: HttpRequest, member: Membership, *, without: Collection[str] = ()) -> HttpResponse:
    """To the page that held the button, less the named parts of its query."""
    if not url_has_allowed_host_and_scheme(referer := request.headers.get("Referer", ""), request.get_host()):
        return redirect("campaigns:table", member.campaign_id)
    page = urlsplit(referer)
    query = [(name, value) for name, value in parse_qsl(page.query) if name not in without]
    return redirect(page._replace(query=urlencode(query)).geturl())
