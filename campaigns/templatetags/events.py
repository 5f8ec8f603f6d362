from django import template

from campaigns.activity import wording
from campaigns.models import Event

register = template.Library()


@register.filter
def sentence(event: Event) -> str:
    """Blank for an event whose text goes on from its actor's name."""
    return event.text if event.kind else wording.retold(event.text)
