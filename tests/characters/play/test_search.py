import re

import pytest

from tests.characters.play.actions import address


def listed(client, character, part, **query):
    html = client.get(address(character, "play"), query).text
    return re.findall(r"<span>([^<]+)</span>", html.partition(f'id="{part}"')[2].partition("</ul>")[0])


def test_the_best_checks_are_offered_first(ann_client, lisa):
    """They stand at +66, +66, +59, +57, +57 and +49."""
    assert listed(ann_client, lisa, "best") == [
        "Vehicle Piloting",
        "Synthesize",
        "Security",
        "Alpha Sector Languages",
        "Personality",
        "Inspire",
    ]


def test_a_check_is_found_by_an_everyday_word(ann_client, lisa):
    found = listed(ann_client, lisa, "found", search="heal")
    assert found[0] == "Long-Term Care"
    assert {"Treatment", "Intensive Care"} < set(found)
    assert "Stealth" not in found


def test_a_check_is_found_by_its_description(ann_client, lisa):
    assert listed(ann_client, lisa, "found", search="dying") == ["Intensive Care"]


def test_a_name_comes_before_a_higher_bonus(ann_client, lisa):
    assert listed(ann_client, lisa, "found", search="treat")[0] == "Treatment"


@pytest.mark.parametrize(
    ("search", "check"),
    [
        ("scan", "Planetology"),
        ("mining", "Geology"),
        ("trade", "Negotiate"),
        ("hail", "Translate"),
        ("laser", "Marksmanship"),
        ("medicine check", "Treatment"),
    ],
)
def test_what_a_starship_crew_would_type_finds_a_check(ann_client, lisa, search, check):
    found = listed(ann_client, lisa, "found", search=search)
    assert check in found
    assert "Lifting" not in found
