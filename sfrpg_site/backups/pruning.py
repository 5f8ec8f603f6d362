"""Which automatic backups have aged out. Plain Python, which touches no file."""

from collections.abc import Iterable
from datetime import datetime

LATEST_KEPT = 6  # or the backup of a mistake would replace the one from just before it
DAYS_KEPT = 7
WEEKS_KEPT = 4


def aged_out(moments: Iterable[datetime], newest: datetime) -> set[datetime]:
    """Keeps the latest few, the last of each of the latest days, and then of each of a few earlier weeks.

    Only days and weeks that have a backup count, so a long pause costs none. A moment after `newest` means
    that a clock was wrong: it is kept, and pushes out no other.
    """
    past = sorted(moment for moment in moments if moment <= newest)
    daily = list({moment.date(): moment for moment in past}.values())[-DAYS_KEPT:]
    last_of_week = {moment.isocalendar()[:2]: moment for moment in past}
    weekly = [moment for moment in last_of_week.values() if moment not in daily][-WEEKS_KEPT:]
    return set(past) - {*past[-LATEST_KEPT:], *daily, *weekly}
