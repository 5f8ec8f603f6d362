from datetime import datetime

from django import template
from django.utils import dateformat, timezone

register = template.Library()


@register.filter
def local_day(moment: datetime | None, pattern: str = "j M Y") -> str:
    """In the reader's zone. UTC stands in for one that is unknown, so it is named."""
    if not moment:
        return ""
    local = timezone.localtime(moment)
    return dateformat.format(local, pattern) + " UTC" * (local.tzname() == "UTC")
