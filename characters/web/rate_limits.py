"""Limits on costly requests. RATE_LIMITS holds the figures, and RATE_COUNTER names what keeps count."""

from typing import Literal

from django.conf import settings
from django.http import HttpRequest
from django.utils.module_loading import import_string

Activity = Literal["sign-in", "sign-up", "printing", "generating", "exporting"]


def spend(request: HttpRequest, activity: Activity) -> None:
    """Counts one use, or ends the request with status 429. Call it outside any transaction."""
    import_string(settings.RATE_COUNTER)(request, activity)
