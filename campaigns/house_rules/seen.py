"""What every page that edits the rules needs: the rules that it was rendered from, and a way to refuse."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import messages
from django.core import signing
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from campaigns.house_rules.inputs import Places
from campaigns.models import Campaign
from characters.api.catalogue import EditRefusedError, Section, key_lists, listed_in
from characters.api.rules import Rulebook
from characters.api.services import RefusedError


class Seen:
    """What a form showed when it was first rendered, so that only what the GM changed is applied.

    The form carries it, because superseded rules are not stored: the entry at `place`, or else the options.
    """

    def __init__(
        self, request: HttpRequest, campaign: Campaign, place: tuple[str, str] | None = None, **values: Any
    ) -> None:
        # Signed, so that a form cannot bring in rules from another campaign.
        signer, now = signing.Signer(salt=f"rules-seen:{campaign.pk}"), campaign.proposed_rules
        self.rules, self.values = now, values
        if not (token := request.POST.get("seen")):
            options = now.options.model_dump(mode="json") | {
                name: listed_in(now, name) for name in key_lists(now)
            }
            entries = now.catalogue.where({place} if place else ()).written()
            self.token = signer.sign_object(
                [now.digest, None if place else options, entries, values], compress=True
            )
            return
        self.token = token
        try:
            digest, options, entries, self.values = signer.unsign_object(token)
            if digest != now.digest:
                self.rules = _as_seen(now, options, entries)
        except (signing.BadSignature, ValueError):
            raise RefusedError("This page is not of this campaign's present rules. Open it again.") from None


def _as_seen(now: Rulebook, options: dict[str, Any] | None, entries: dict[str, Any]) -> Rulebook:
    catalogue = now.catalogue.with_entries(now.catalogue.model_validate(entries))
    for name, section in key_lists(now).items():
        if options:
            options[name] = [key for key in options[name] if key in catalogue.by_key(section)]
    return now.model_validate({"options": options or now.options, "catalogue": catalogue})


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


def done(request: HttpRequest, campaign: Campaign, news: str, *, waits: bool = False) -> HttpResponse:
    messages.success(request, f"{news} Preview the change to put it in force." if waits else news)
    return redirect(reverse("campaigns:house-rules", args=[campaign.pk]))
