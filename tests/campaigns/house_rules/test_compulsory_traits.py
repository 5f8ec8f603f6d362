"""Greedy runs from -25 to -1. No edit may leave a species unable to take a trait that it must."""

import pytest

from characters.rules.files import pack_file
from tests.campaigns.acts import words
from tests.campaigns.house_rules.editor import SPEMIN, Editor, act, add, confirm, proposed, upload
from tests.characters.games.starflight.rules.drafts import house_species, trait

ROW = "compulsory_traits-2"
GREEDY = SPEMIN | {f"{ROW}-trait": "greedy", f"{ROW}-points": "10"}


@pytest.fixture
def spemin(gm_client, campaign):
    add(gm_client, campaign, "species", GREEDY | {f"{ROW}-points": "-10"})


def test_points_outside_the_range_are_refused_at_their_field(gm_client, campaign):
    assert Editor(gm_client, "house-add", campaign, "species").errors(GREEDY) == {
        f"{ROW}-points": "Spemin must take Greedy at +10, which is outside a range of -25 to -1."
    }


def test_a_pack_is_refused_too(gm_client, campaign):
    entries = campaign.game.catalogue_model(species=[house_species(compulsory_traits=[trait("greedy", 10)])])
    preview = upload(gm_client, campaign, pack_file.write(campaign.game, entries))
    assert "must take Greedy at +10" in words(confirm(gm_client, campaign, preview))
    assert "spemin" not in proposed(campaign, "species")


def test_the_range_may_narrow_to_the_points_and_no_further(gm_client, campaign, spemin):
    editor = Editor(gm_client, "house-edit", campaign, "traits", "greedy")
    assert "Spemin must take Greedy at -10" in editor.errors({"minimum": "-9"})["minimum"]
    editor.save({"minimum": "-10"})


def test_the_trait_retires_only_after_the_species(gm_client, campaign, spemin):
    assert "Change or retire that species first" in words(
        act(gm_client, campaign, "traits", "greedy", "retire")
    )
    act(gm_client, campaign, "species", "spemin", "retire")
    act(gm_client, campaign, "traits", "greedy", "retire")
    assert proposed(campaign, "traits")["greedy"].retired
    assert "which is retired" in words(act(gm_client, campaign, "species", "spemin", "restore"))


@pytest.mark.parametrize(("side", "sign"), [("Talents", 1), ("Complications", -1)])
def test_each_side_may_total_fifty_and_no_more(gm_client, campaign, side, sign):
    def taking(last):
        rows = [("luck", sign * 25), ("health", -sign * 20), ("nerves", sign * 20), ("reflexes", sign * last)]
        return SPEMIN | {
            f"compulsory_traits-{row}-{part}": str(value)
            for row, values in enumerate(rows, 1)
            for part, value in zip(("trait", "points"), values, strict=True)
        }

    assert Editor(gm_client, "house-add", campaign, "species").errors(taking(6)) == {
        "compulsory_traits-4-points": f"Spemin must take 51 points of {side}, and the limit is 50."
    }
    add(gm_client, campaign, "species", taking(5))
    assert len(proposed(campaign, "species")["spemin"].compulsory_traits) == 4
