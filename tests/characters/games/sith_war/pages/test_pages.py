import pytest

from campaigns.review import approval
from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.games.sith_war.rules.game import SITH_WAR
from characters.rules.files import character_file
from characters.services import revisions
from tests.builder_tab import ScriptedTab, Tab, stored
from tests.campaigns import acts
from tests.characters.games.sith_war.rules.drafts import draft, kit


def sample():
    return character_file.read(SITH_WAR.sample()).draft


@pytest.fixture
def tessaly(ann):
    return revisions.create(ann, SITH_WAR, sample())


@pytest.fixture
def seated(gm, ann):
    campaign = setup.create(gm, SITH_WAR, "The Rim")
    character = roster.add(campaign.memberships.create(user=ann), sample())
    approval.submit(character, ann)
    return character


@pytest.mark.parametrize(
    "broken",
    [
        SITH_WAR.new_draft(),
        draft(
            ["noble", "jedi-guardian", "jedi-consular", "tech-specialist"],
            ["skill-emphasis", "cleave", "run@gm-4", "run", "fame"],
            at={1: {"skills": {"fear": 9, "craft": 1}}},
            str=19,
            languages={"tusken": "written"},
            force_points_traded=4,
            equipment=kit("battleframe", "combat-jumpsuit", "bow"),
            ship={"plan": "sponsor"},
        ),
    ],
)
def test_every_finding_names_a_place_on_its_page(ann, ann_client, broken):
    character = revisions.create(ann, SITH_WAR, broken)
    pages = {step.key: Tab(ann_client, character, step.key).html for step in SITH_WAR.steps}
    findings = SITH_WAR.evaluate(broken).findings
    assert len(findings) > 5
    assert [each for each in findings if f'id="{each.field}"' not in pages[each.step]] == []


def test_turning_to_another_level_saves_the_one_on_show(ann_client, tessaly):
    tab = Tab(ann_client, tessaly, "skills").post({"levels.3.skills.pilot": "0", "shown": "1"})
    assert "pilot" not in stored(tessaly).build.levels[2].skills
    assert tab.values["levels.1.skills.pilot"] == "4"


def test_the_level_on_show_is_saved_though_the_script_posts_only_what_changed(ann_client, tessaly):
    tab = ScriptedTab(ann_client, tessaly, "skills")
    Tab(ann_client, tessaly, "skills")  # so that the save has to lay the page out for itself
    tab.autosave({"levels.3.skills.pilot": "0", "shown": "1"})
    assert "pilot" not in stored(tessaly).build.levels[2].skills


def test_a_refused_edit_keeps_its_level_on_show(ann_client, tessaly):
    tab = ScriptedTab(ann_client, tessaly, "skills")
    tab.autosave({"levels.3.skills.pilot": "zz", "shown": "1"})
    assert (tab.values["shown"], tab.values["levels.3.skills.pilot"]) == ("3", "zz")
    assert "Use a whole number" in tab.html


def test_a_field_is_added_bought_and_removed(ann_client, tessaly):
    tab = Tab(ann_client, tessaly, "skills").post(
        {"subject-skill": "craft", "subject-name": "droids"}, "subject"
    )
    tab.post({"levels.3.skills.craft.2": "2"})
    assert SITH_WAR.evaluate(stored(tessaly)).figures["check.craft.2"].value == 4
    tab.press("forget:craft.2")
    assert "craft.2" not in stored(tessaly).build.levels[2].skills


def test_a_feat_asks_what_it_is_for(ann_client, tessaly):
    tab = Tab(ann_client, tessaly, "feats").post({"feats.level-1": "skill-emphasis"})
    assert "Choose what Skill Emphasis is for." in tab.html
    tab.post({"feats.level-1.choice": "pilot"})
    assert SITH_WAR.evaluate(stored(tessaly)).figures["check.pilot"].value == 6 + 3 + 3


def test_down_payments_are_pooled(ann_client, tessaly):
    tab = Tab(ann_client, tessaly, "ship").press("drop-ship").press("take-ship")
    tab.post({"ship.name": "Skiff", "ship.price": "10000", "ship.payment": "1500"})
    assert "under the usual 20%" in tab.html
    tab.post({"co-owner-name": "Orlo", "co-owner-payment": "500"}, "co-owner")
    assert "under the usual 20%" not in tab.html
    assert SITH_WAR.evaluate(stored(tessaly)).figures["ship.balance"].value == 8000


def test_credits_are_spent_in_play(ann_client, tessaly):
    def buy(key, operation):
        posted = {"form": "shop", "buy": key, "operation": operation * 32}
        return ann_client.post(acts.url("characters:play-page", tessaly, "gear"), posted, follow=True)

    assert "Not enough credits" in buy("datapad", "a").text
    buy("knife", "b")
    sheet = acts.in_play(tessaly).sheet
    assert (sheet.figures["credits"].value, sheet.kit[-1].name) == (275, "Knife")


def test_armor_takes_its_share_of_damage_at_the_table(ann_client, tessaly):
    for operation, amount in (("a", 2), ("b", 21)):
        posted = {"form": "counters", "harm": "damage", "amount": amount, "operation": operation * 32}
        assert ann_client.post(acts.url("characters:play", tessaly), posted).status_code == 302
    assert [each.current for each in acts.in_play(tessaly).counters.values()] == [0, 11, 3]


def test_force_points_are_regained_and_wounds_are_healed(ann_client, tessaly):
    text = acts.read(ann_client, "characters:play", tessaly)
    assert "Regain Force Points" in text
    assert "Heal Wounds" in text


def test_the_review_points_out_the_ship(gm_client, seated):
    review = acts.read(gm_client, "review", seated)
    assert "Ship Option, which needs the GM's approval: The Late Fee" in review
    assert "8,000 down (own share 3,500, Orlo Pell 4,500), leaving 32,000 to pay off." in review


def test_the_review_asks_consent_for_the_ship_until_it_is_approved(gm_client, seated):
    assert "Needs your consent The Ship Option" in acts.read(gm_client, "review", seated)
    acts.approve(gm_client, seated)
    review = acts.read(gm_client, "review", seated)
    assert "The Ship Option needs the GM's approval" in review
    assert "Needs your consent" not in review


def test_the_review_has_no_dice(gm_client, seated):
    assert "No rolls" not in acts.read(gm_client, "review", seated)


def test_a_level_is_named_once(ann_client, gm_client, seated):
    acts.grant(gm_client, seated.seat.campaign, seated, "Level 4")
    assert "Claims 3 of the 4 levels granted." in acts.read(gm_client, "review", seated)
    choosing = acts.read(gm_client, "hero-level", seated)
    assert "It is now Level 4." in choosing
    assert "Level 4 Level 5" in choosing
    assert "At Level 4." in acts.read(ann_client, "characters:sheet", seated)
    assert "Your GM grants <b>Level 4</b>." in Tab(ann_client, seated, "classes").html
    assert "gave Tessaly Venn Level 4" in acts.read(gm_client, "activity", seated.seat.campaign)


@pytest.mark.parametrize("page", ["table", "awards"])
def test_only_a_game_with_practice_links_to_the_wrap_up(gm_client, seated, campaign, page):
    assert "skill improvements" in acts.read(gm_client, page, campaign).lower()
    assert "skill improvements" not in acts.read(gm_client, page, seated.seat.campaign).lower()


def test_levelling_up_leaves_the_approved_build_in_play(ann, ann_client, gm_client, seated):
    acts.approve(gm_client, seated)
    assert "level:4" not in Tab(ann_client, seated, "classes").buttons
    acts.grant(gm_client, seated.seat.campaign, seated, "Level 4")
    assert "The GM has granted level 4. Level up" in acts.read(ann_client, "characters:sheet", seated)

    tab = Tab(ann_client, seated, "classes").press("level:4")
    tab.post({"levels.4.class": "scoundrel", "levels.4.increase": "dexterity"})
    Tab(ann_client, seated, "skills").press("fill")
    approval.submit(acts.fresh(seated), ann)
    assert acts.in_play(seated).sheet.level == 3
    review = acts.read(gm_client, "review", seated)
    assert "Level 4 class: Scoundrel" in review
    assert "Level 1 class" not in review

    acts.approve(gm_client, seated)
    stats = acts.in_play(seated).sheet.stats()
    assert (stats["vitality"], stats["force_points"], stats["score.dexterity"]) == (23, 4, 17)
