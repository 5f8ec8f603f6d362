"""The last step of an evening, which happens whole or not at all, and only once."""

from collections.abc import Mapping
from uuid import UUID

from django.db import transaction

from campaigns.evening import services
from campaigns.evening.forms import EveningRewardsForm
from campaigns.models import Evening, Membership
from campaigns.ship import sharing
from campaigns.table import awards, wrap_up
from characters.api.services import RefusedError


@transaction.atomic
def end(gm: Membership, evening: Evening, form: EveningRewardsForm, answers: Mapping[str, object]) -> None:
    """`answers` has “confirm” or “pass” by the id of a check."""
    gm.campaign.lock()
    if not (current := services.unpublished(gm)) or current != evening:
        return
    entered = form.cleaned_data
    confirmed, passed_over = (
        {key for key, given in answers.items() if given == answer} for answer in ("confirm", "pass")
    )
    if refusals := wrap_up.settle(gm, confirmed, passed_over)[1]:
        raise RefusedError(" ".join(refusals))
    with_level = bool(entered.get("next_level"))
    if with_level or any(entered["amounts"].values()):
        recipients = [view for view in form.crew if str(view.character.pk) in entered["to"]]
        reason = entered["reason"] or str(current)
        operation = f"evening:{current.entry_id.hex}"
        awards.give(gm, operation, recipients, entered["amounts"], reason, with_level=with_level)
    if entered["profit"]:
        sharing.share_out(gm, entered["profit"], [UUID(each) for each in entered["among"]])
    services.publish(gm, current)
