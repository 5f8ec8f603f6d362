"""A published recap owns up to what has been undone since."""

from typing import Any

from django.dispatch import receiver

from campaigns.activity.feed import retracted
from campaigns.evening import services, wording
from campaigns.models import Event


@receiver(retracted)
def strike_from_recap(event: Event, **_more: Any) -> None:
    """Whoever undid it need not be allowed to edit the recap. A line that a GM has reworded stays."""
    if not event.gm_only and (evening := services.telling_of(event)):
        evening.entry.text = wording.struck_out(evening.entry.text, event.text)
        evening.entry.save(update_fields=["text"])
