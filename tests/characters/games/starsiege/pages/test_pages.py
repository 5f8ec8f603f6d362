import pytest

from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.games.starsiege.rules.game import STARSIEGE
from characters.services import revisions
from tests.builder_tab import FormReader, Tab, stored
from tests.campaigns import acts
from tests.characters.games.starsiege.rules.builds import KEYS, mara, rolled, stats


@pytest.fixture
def table(gm, ann):
    campaign = setup.create(gm, STARSIEGE, "Long Dark")
    campaign.memberships.create(user=ann)
    return campaign


@pytest.fixture
def recruit(table, ann_client):
    character = acts.arrived_at(ann_client.post(acts.url("create-character", table)))
    Tab(ann_client, character, "concept").post({"name": "Mara"})
    return character


@pytest.fixture
def solo(ann):
    return revisions.create(ann, STARSIEGE, mara())


def enter_dice(tab, *rolls):
    return tab.press(
        "table-ratings", {f"table-ratings-roll{at}": str(roll) for at, roll in enumerate(rolls, 1)}
    )


def test_placing_a_used_roll_swaps_and_another_method_loses_nothing(ann_client, solo):
    tab = Tab(ann_client, solo, "ratings").post({"ratings.physique": "18"})
    placed = stored(solo).build
    assert (placed.ratings["physique"], placed.ratings["confidence"]) == (18, 14)
    tab.post({"method": "point-buy"})
    assert (stored(solo).build.rolls, stored(solo).build.ratings) == ([], {})
    tab.press("roll:").press("split:")
    assert sum(stored(solo).build.ratings.values()) == 50 + sum(stored(solo).build.rolls)
    tab.post({"method": "3d6"})
    assert stored(solo).build == placed


@pytest.mark.parametrize(
    ("method", "dice", "claim"),
    [("3d6", [9] * 6, {"low_total_grant": "5"}), ("point-buy", [9, 10, 9], {"lucky_grant": "on"})],
)
def test_only_the_gm_makes_a_claimed_grant_legal(ann_client, gm_client, recruit, method, dice, claim):
    enter_dice(Tab(ann_client, recruit, "ratings").post({"method": method}), *dice).press("fill")
    Tab(ann_client, recruit, "extra-points").post(claim).press("fill")
    assert sum(stored(recruit).build.raises.values()) == 5
    assert acts.errors(recruit) == {"grant-not-allowed"}
    assert (
        ann_client.post(acts.url("review", recruit), acts.open_review(gm_client, recruit, "Mine")).status_code
        == 403
    )
    acts.approve(gm_client, recruit, "Granted")
    assert (acts.state(recruit), acts.errors(recruit)) == ("approved", set())


def test_an_allowed_grant_cannot_be_enlarged(ann_client, gm_client, recruit):
    enter_dice(Tab(ann_client, recruit, "ratings"), *[9] * 6).press("fill")
    tab = Tab(ann_client, recruit, "extra-points").post({"low_total_grant": "1"})
    acts.approve(gm_client, recruit, "Granted")
    tab.post({"low_total_grant": "2"})
    assert acts.errors(recruit) == {"grant-not-allowed"}


def test_a_file_brings_no_grant_into_a_campaign(table, ann):
    character = revisions.create(ann, STARSIEGE, rolled(*[9] * 6, low_total_grant=9))
    roster.bring_in(table.memberships.get(user=ann), character)
    assert acts.errors(character) == {"grant-not-allowed"}


def test_a_new_set_for_a_low_total_is_the_gms_to_roll(ann_client, gm, gm_client, table, recruit):
    setup.configure(table, gm, {"rerolls": 0})
    tab = enter_dice(Tab(ann_client, recruit, "ratings"), *[9] * 6)
    assert not [button for button in tab.buttons if button.startswith(("roll:", "table-"))]
    enter_dice(Tab(gm_client, recruit, "ratings"), *[12] * 6).press("fill")
    assert (stored(recruit).build.ratings, acts.errors(recruit)) == (dict.fromkeys(KEYS, 12), set())


def test_table_options_are_the_gms_in_a_campaign(ann_client, gm_client, table, recruit, solo):
    Tab(ann_client, solo, "concept").post({"base_wounds": "6"})
    assert stats(stored(solo))["wounds"] == 7
    Tab(ann_client, recruit, "concept").forge({"base_wounds": "6"})
    assert stored(recruit).rulebook.options.base_wounds is None
    address = acts.url("settings", table)
    posted = FormReader(gm_client.get(address).text).values | {"base_stress": "4", "required_method": "d20"}
    assert gm_client.post(address, posted).status_code == 302
    acts.apply_rules(gm_client, table, recruit)
    assert stats(stored(recruit))["stress"] == 4
    assert "method-not-allowed" in acts.errors(recruit)


def test_a_drawback_needs_no_minus_key_and_can_be_removed(ann_client, solo):
    written = {"name": "Limp", "side": "down", "attribute": "reflexes", "size": "3"}
    tab = Tab(ann_client, solo, "modifiers").press("take:nerve-lacing")
    tab.press("new-modifier", {f"new-modifier-{name}": value for name, value in written.items()})
    assert stats(stored(solo))["attribute.reflexes"] == -1 + 1 - 3
    assert STARSIEGE.off_catalogue(stored(solo)) == ["Written in: Limp (Reflexes -3)."]
    tab.press("remove:")
    assert stats(stored(solo))["attribute.reflexes"] == -4


def test_skills_are_picked_or_named_once_each(ann_client, solo):
    tab = (
        Tab(ann_client, solo, "skills").press("take:piloting").press("take:specialty:Landers").press("more:")
    )
    assert "You already have piloting." in tab.press("new-bundle", {"new-bundle-name": "piloting"}).html
    tab.press("new-bundle", {"new-bundle-name": "Cookery"})
    build = stored(solo).build
    assert [each.name for each in build.bundles] == ["Piloting", "Cookery"]
    assert [(each.name, each.bonus) for each in build.specialties] == [("Landers", 2)]


def test_the_conversion_reaches_the_sheet(ann_client, solo):
    Tab(ann_client, solo, "conversion").post({"strength_shift": "-1", "blend_mental": ""})
    shown = acts.read(ann_client, "characters:sheet", solo)
    assert all(text in shown for text in ("Strength 13", "Constitution 15", "Wisdom 13", "Charisma 13"))
