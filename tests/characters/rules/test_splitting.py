import pytest
from hypothesis import given
from hypothesis import strategies as st

from characters.rules.splitting import split_by_weight, split_evenly, with_rest
from tests.characters.games.starflight.rules.drafts import seeded


@pytest.mark.parametrize(("left", "expected"), [(25, 65), (60, 100), (61, 100), (-15, 25), (-41, 0)])
def test_rest_here_takes_or_gives_back_all_that_fits(left, expected):
    assert with_rest(40, left, 100) == expected


@pytest.mark.parametrize(
    ("total", "rooms", "shares"),
    [(17, [100] * 3, [6, 6, 5]), (10, [1, 0, 100, 100], [1, 0, 5, 4]), (-5, [9, 9], [0, 0]), (5, [], [])],
)
def test_an_even_split_gives_odd_points_to_the_first_with_room(total, rooms, shares):
    assert split_evenly(total, rooms) == shares


@seeded(100)
@given(st.integers(0, 700), st.lists(st.integers(0, 100), max_size=10))
def test_an_even_split_places_all_that_fits_and_nobody_with_room_is_two_behind(total, rooms):
    shares = split_evenly(total, rooms)
    assert sum(shares) == min(total, sum(rooms))
    for share, room in zip(shares, rooms, strict=True):
        assert min(room, max(shares) - 1) <= share <= room


@pytest.mark.parametrize(
    ("total", "weights", "rooms", "shares"),
    [
        (60, [1, 3, 2], [100] * 3, [10, 30, 20]),
        (60, [1, 3, 1], [100, 10, 100], [25, 10, 25]),
        (1, [1, 3], [9, 9], [0, 1]),
        (60, [0, 1, 1], [100, 10, -5], [0, 10, 0]),
    ],
)
def test_a_weighted_split_is_in_proportion_until_room_runs_out(total, weights, rooms, shares):
    assert split_by_weight(total, weights, rooms) == shares
