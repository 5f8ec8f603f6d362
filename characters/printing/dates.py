"""Dates on paper."""

from datetime import datetime

from django.utils import dateformat, timezone


def local_day(moment: datetime | None, pattern: str = "j M Y") -> str:
    """In the reader's zone. UTC stands in for one that is unknown, so it is named."""
    if not moment:
        return ""
    local = timezone.localtime(moment)
    return dateformat.format(local, pattern) + " UTC" * (local.tzname() == "UTC")
