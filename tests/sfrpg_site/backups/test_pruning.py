from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from sfrpg_site.backups.pruning import aged_out

MONDAY = datetime(2026, 6, 1, 20, tzinfo=UTC)


def kept_after(moments):
    """Pruned after each backup, as a server does."""
    kept = set()
    for moment in moments:
        kept.add(moment)
        kept -= aged_out(kept, moment)
    return sorted(kept)


def test_daily_play_keeps_seven_days_and_four_sundays_before_them():
    kept = kept_after(MONDAY + timedelta(days=day, hours=hour) for day in range(60) for hour in (0, 2))
    assert [(each - MONDAY).days for each in kept] == [27, 34, 41, 48, 53, 54, 55, 56, 57, 57, 58, 58, 59, 59]
    assert {each.hour for each in kept[:-6]} == {22}


def test_a_mistakes_backup_leaves_those_from_just_before_it():
    evening = [MONDAY + timedelta(minutes=10 * number) for number in range(9)]
    assert kept_after(evening) == evening[-6:]


def test_one_evening_a_week_keeps_eleven_evenings():
    evenings = [MONDAY + timedelta(weeks=week) for week in range(60)]
    assert kept_after(evenings) == evenings[-11:]


def test_a_clock_that_was_ahead_costs_no_backup():
    wrong = [MONDAY + timedelta(days=900 + day) for day in range(7)]
    right = [MONDAY + timedelta(days=day) for day in range(7)]
    assert kept_after([*wrong, *right]) == [*right, *wrong]


@pytest.mark.parametrize("seed", range(10))
def test_any_history_keeps_its_latest_six_its_last_seven_days_and_four_more(seed):
    chance, moments = Random(seed), [MONDAY]
    for _ in range(150):
        moments.append(moments[-1] + timedelta(hours=chance.choice([0.2, 3, 20, 50, 170, 2000])))
    kept = kept_after(moments)
    days = sorted({each.date() for each in moments})[-7:]
    recent = {max(each for each in moments if each.date() == day) for day in days} | set(moments[-6:])
    older = set(kept) - recent
    assert recent <= set(kept)
    assert len({each.isocalendar()[:2] for each in older}) == len(older) == 4
    assert set(moments) - aged_out(chance.sample(moments, len(moments)), moments[-1]) == set(kept)
