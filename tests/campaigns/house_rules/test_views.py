"""Editing a campaign's entries."""

import re

import pytest

from campaigns.setup import services as setup
from characters.games.starflight.rules.catalogue import Catalogue
from tests.builder_tab import Tab, stored
from tests.campaigns.acts import apply_rules, errors, fresh, in_play, new_human, read, url, words
from tests.campaigns.house_rules.editor import GIFTED, SPEMIN, Editor, act, add, edit, proposed


@pytest.mark.parametrize(
    ("changes", "field", "message"),
    [
        (
            {"disciplines-science-maximum": "19"},
            "disciplines-science-maximum",
            "maximum is below the average",
        ),
        ({"disciplines-medicine-average": ""}, "disciplines-medicine-average", "Fill this in"),
        ({"height_dice-count": "1000000", "height_dice-sides": "6"}, "height_dice-count", "Use 100 or less"),
        ({"height_dice-count": "2"}, "height_dice-sides", "Fill this in"),
        ({"name": "HUMAN"}, "key", "Human already has the key"),
        ({"key": "No Good"}, "key", "small letters"),
        ({"name": " "}, "name", "Fill this in"),
        ({"android": "on"}, "android", "must be synthetic"),
        ({"stage_ages-adult": "20", "stage_ages-old-aged": "20"}, "stage_ages-old-aged", "later than Adult"),
        ({"stage_ages-adult": "100000"}, "stage_ages-adult", "Use 99999 or less"),
        ({"compulsory_traits-3-trait": "luck"}, "compulsory_traits-3-points", "Fill this in"),
    ],
)
def test_nonsense_gets_a_message_at_its_field(gm_client, campaign, changes, field, message):
    tab = Editor(gm_client, "house-add", campaign, "species")
    found = tab.errors(SPEMIN | changes)
    assert list(found) == [field]
    assert message in found[field]
    assert tab.values["durability"] == ["4"]
    assert len(proposed(campaign, "species")) == 5


@pytest.mark.parametrize(
    ("section", "key"),
    [
        ("species", "android"),
        ("traits", "luck"),
        ("skills", "dodge"),
        ("equipment", "pda"),
        ("roles", "captain"),
    ],
)
def test_an_untouched_form_changes_nothing_and_a_copy_has_every_field(gm_client, campaign, section, key):
    before, original = campaign.rulebook_id, Catalogue.built_in().by_key(section)[key]
    edit(gm_client, campaign, section, key)
    campaign.refresh_from_db()
    assert campaign.rulebook_id == before
    Editor(gm_client, "house-add", campaign, section, query=f"?copy={key}").save({"name": "双子"})
    copy = list(proposed(campaign, section).values())[-1]
    assert (copy.name, copy.origin) == ("双子", "house")
    assert copy.changed(key=key, name=original.name, origin=original.origin) == original


def test_a_changed_built_in_says_so_and_can_be_reset(gm_client, ann_client, campaign):
    edit(gm_client, campaign, "species", "human", durability="7")
    assert "Human house Changed built-in" in read(ann_client, "house-rules", campaign)
    act(gm_client, campaign, "species", "human", "reset")
    assert proposed(campaign, "species")["human"].durability == 6
    assert "Human rulebook" in read(ann_client, "house-rules", campaign)


def test_players_see_only_the_rules_in_force(gm_client, ann_client, campaign, seated_lisa):
    edit(gm_client, campaign, "species", "human", name="Terran", durability="7")
    assert "Terran house Changed built-in Not in force yet" in read(gm_client, "house-rules", campaign)
    assert "Terran species Changed" in read(gm_client, "rule-changes", campaign)
    for route in ("house-rules", "house-export"):
        assert "Terran" not in read(ann_client, route, campaign)


@pytest.mark.parametrize(
    ("section", "values"),
    [
        ("traits", GIFTED),
        ("species", SPEMIN),
        ("skills", {"name": "Juggling", "group": "finesse"}),
        ("equipment", {"name": "Towel"}),
    ],
)
def test_an_entry_that_changes_nobody_applies_at_once(gm_client, campaign, approved_lisa, section, values):
    add(gm_client, campaign, section, values)
    lisa, key = fresh(approved_lisa), values["name"].lower()
    assert (lisa.seat.state, lisa.seat.is_on_old_rules, lisa.seat.campaign.proposed_rulebook) == (
        "approved",
        False,
        None,
    )
    assert key in in_play(lisa).draft.rulebook.catalogue.by_key(section)
    act(gm_client, campaign, section, key, "delete")
    assert key not in in_play(lisa).draft.rulebook.catalogue.by_key(section)


def test_it_neither_waits_for_other_changes_nor_brings_them_in(gm_client, campaign, approved_lisa):
    edit(gm_client, campaign, "species", "human", durability="7")
    add(gm_client, campaign, "traits", GIFTED)
    lisa = in_play(approved_lisa)
    assert ("gifted" in lisa.draft.rulebook.catalogue.traits_by_key, lisa.sheet.stats()["hp"]) == (True, 60)
    assert (proposed(campaign, "species")["human"].durability, "gifted" in proposed(campaign, "traits")) == (
        7,
        True,
    )


def test_it_moves_nobody_who_was_left_on_older_rules(gm_client, campaign, approved_lisa):
    edit(gm_client, campaign, "species", "human", durability="7")
    apply_rules(gm_client, campaign)
    add(gm_client, campaign, "traits", GIFTED)
    assert (fresh(approved_lisa).seat.is_on_old_rules, in_play(approved_lisa).sheet.stats()["hp"]) == (
        True,
        60,
    )


def test_stale_tabs_lose_nothing(gm_client, campaign, seated_lisa):
    first, second, third = (Editor(gm_client, "house-edit", campaign, "species", "human") for _ in range(3))
    settings, stale_settings = (Editor(gm_client, "settings", campaign) for _ in range(2))
    add(gm_client, campaign, "species", SPEMIN)
    first.save({"durability": "7"})
    second.save({"base_hd": "55"})
    assert "changed to “7”" in third.errors({"durability": "8"})["durability"]
    third.save()
    settings.save({"course_price": "300", "rerolls": "5"})
    stale_settings.save({"allowed_species": ["human", "veloxi", "thrynn", "elowan"]})
    human, options = proposed(campaign, "species")["human"], campaign.proposed_rules.options
    assert (human.durability, human.base_hd, options.course_price, campaign.rerolls) == (8, 55, 300, 5)
    assert options.allowed_species == ("human", "veloxi", "thrynn", "elowan", "spemin")


def test_only_what_nobody_has_is_deleted(gm_client, ann_client, campaign, seated_lisa):
    add(gm_client, campaign, "traits", GIFTED)
    add(gm_client, campaign, "skills", {"name": "Juggling", "group": "finesse"})
    Tab(ann_client, seated_lisa, "traits").press("take:gifted:talent")
    Tab(ann_client, seated_lisa, "skills").post({"skills.juggling": "1"})
    assert "retire it instead" in words(act(gm_client, campaign, "skills", "juggling", "delete"))
    assert "retire it instead" in words(act(gm_client, campaign, "traits", "gifted", "delete"))
    add(gm_client, campaign, "traits", GIFTED | {"name": "Typo"})
    add(gm_client, campaign, "roles", {"name": "Cook", "talents-1": "typo"})
    assert "Cook names Typo" in words(act(gm_client, campaign, "traits", "typo", "delete"))
    act(gm_client, campaign, "roles", "cook", "delete")
    act(gm_client, campaign, "traits", "typo", "delete")
    assert proposed(campaign, "traits").keys() & {"gifted", "typo"} == {"gifted"}


def test_a_group_keeps_one_skill_to_spend_on(gm_client, campaign):
    *others, last = [skill.key for skill in Catalogue.built_in().skills if skill.group == "power"]
    for key in others:
        act(gm_client, campaign, "skills", key, "retire")
    assert "Power would have no skill" in words(act(gm_client, campaign, "skills", last, "retire"))


def test_what_is_retired_or_off_sale_is_kept_but_not_offered(gm_client, ann_client, campaign, approved_lisa):
    before = in_play(approved_lisa).sheet.stats()
    retired = [("species", "human"), ("traits", "luck"), ("skills", "dodge"), ("equipment", "satchel")]
    for section, key in [*retired, ("skills", "geology"), ("roles", "captain")]:
        act(gm_client, campaign, section, key, "retire")
    sale = Editor(gm_client, "house-sale", campaign, "equipment")
    sale.save({"on_sale": [key for key in sale.values["on_sale"] if key != "pda"]})
    add(gm_client, campaign, "equipment", {"name": "Towel"})
    assert "Gear on sale removed: PDA" in read(gm_client, "rule-changes", campaign)
    apply_rules(gm_client, campaign, approved_lisa)
    assert (errors(approved_lisa), in_play(approved_lisa).sheet.stats()) == (set(), before)
    assert fresh(approved_lisa).seat.approval.exceptions == {}

    skills = Tab(ann_client, approved_lisa, "skills")
    assert (skills.values["skills.dodge"], "skills.geology" in skills.values) == ("30", False)
    assert "take:luck:talent" not in Tab(ann_client, approved_lisa, "traits").buttons
    shop = Tab(ann_client, approved_lisa, "equipment")
    assert {"buy:pda", "buy:satchel", "buy:towel"} & set(shop.buttons) == {"buy:towel"}
    [pda] = [item for item in stored(approved_lisa).build.equipment if item.key == "pda"]
    shop.post({f"equipment.{pda.id}.quantity": "2"})
    assert pda in stored(approved_lisa).build.equipment
    assert stored(new_human(ann_client, campaign)).build.species is None


def test_a_changed_item_gives_its_owners_the_new_figures_at_the_price_they_paid(
    gm_client, campaign, approved_lisa
):
    edit(gm_client, campaign, "equipment", "class-3-sonic-gun", price="29", damage="45")
    apply_rules(gm_client, campaign, approved_lisa)
    stats = in_play(approved_lisa).sheet.stats()
    assert (stats["si"], stats["money"]) == (255, "3.64")


def test_a_species_ages_and_dice_guide_the_description(gm_client, ann_client, campaign):
    dice = {"height_dice-count": "1", "height_dice-sides": "2", "height_dice-bonus": "300"}
    dice |= {"weight_dice-count": "1", "weight_dice-sides": "2", "weight_dice-bonus": "500"}
    edit(
        gm_client,
        campaign,
        "species",
        "human",
        **dice,
        **{"stage_ages-adult": "18", "stage_ages-old-aged": "60"},
    )
    human = new_human(ann_client, campaign)
    Tab(ann_client, human, "description").press("roll-size", {"profile.age": "60"})
    profile = stored(human).profile
    assert (str(profile.height_m), profile.weight_kg) in [
        (m, kg) for m in ("3.01", "3.02") for kg in (501, 502)
    ]
    assert "usually Old-Aged" in words(ann_client.get(human.step_url("age")))


def test_a_form_from_another_campaign_is_refused(gm_client, gm, campaign):
    tab = Editor(gm_client, "house-add", campaign, "traits")
    other = setup.create(gm, campaign.game, "Other")
    assert gm_client.post(url("house-add", other, "traits"), tab.values | GIFTED).status_code == 409


def test_a_whole_kind_is_taken_off_sale_by_searching_for_it(gm_client, campaign):
    sale, gear = Editor(gm_client, "house-sale", campaign, "equipment"), campaign.rules.catalogue.equipment
    page = gm_client.post(
        url("house-sale", campaign, "equipment"), sale.values | {"search": "weapon", "tick": "none"}
    )
    campaign.refresh_from_db()
    assert campaign.rules.options.allowed_equipment is None
    selected = re.findall(r'name="on_sale" value="([^"]+)" checked', page.text)
    sale.save({"on_sale": selected})
    campaign.refresh_from_db()
    assert set(campaign.rules.options.allowed_equipment) == {
        each.key for each in gear if each.kind != "weapon"
    }
