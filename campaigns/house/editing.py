"""What every page that edits the rules needs: the rules that it was drawn from, and a way to refuse."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import messages
from django.core import signing
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from campaigns.house.inputs import Places
from campaigns.models import Campaign
from characters.errors import RefusedError
from characters.models import load_rulebook
from characters.rules.catalogue import Section
from characters.rules.house_edits import EditRefusedError


class Seen:
    """What a form showed when it was first drawn, so that only what the GM changed is applied."""

    def __init__(self, request: HttpRequest, campaign: Campaign, **values: Any) -> None:
        # Signed, so that a form cannot open the rules of another campaign.
        signer = signing.Signer(salt=f"rules-seen:{campaign.pk}")
        present = {"rules": campaign.proposed_rules.digest, "values": values}
        self.token = request.POST.get("seen") or signer.sign_object(present)
        try:
            shown = signer.unsign_object(self.token)
        except signing.BadSignature:
            raise RefusedError("This page is not from this campaign. Open it again.") from None
        self.rules, self.values = load_rulebook(shown["rules"]), shown["values"]


def section_of(campaign: Campaign, key: str) -> Section:
    if not (section := campaign.game.catalogue_model.sections().get(key)):
        raise Http404
    return section


@contextmanager
def refusal_at_its_field(form: BaseForm, places: Places | None = None) -> Iterator[None]:
    try:
        yield
    except EditRefusedError as refusal:
        form.add_error(places.get(refusal.path) if places else None, str(refusal))


def done(request: HttpRequest, campaign: Campaign, news: str) -> HttpResponse:
    messages.success(request, news)
    return redirect(reverse("campaigns:house-rules", args=[campaign.pk]))
