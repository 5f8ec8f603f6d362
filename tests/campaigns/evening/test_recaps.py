import re
from datetime import UTC, date, datetime
from functools import partial
from unittest.mock import patch

import pytest
from django.utils import timezone

from campaigns.evening import wording
from campaigns.evening.wording import FoughtFoe
from campaigns.fights.services import Newcomer
from campaigns.log import services as log
from campaigns.models import EntryKind, Evening, Readership
from campaigns.setup import services as setup
from campaigns.ship import ledger, party, sharing
from characters.access import OWNER_ACCESS
from characters.rules.installed import GAMES
from characters.services import checks
from characters.services import ledger as ledger_service
from characters.services.checks import Attempt
from tests.campaigns.acts import fresh, read, url, words
from tests.campaigns.evening.endings import begin, page_of, publish
from tests.campaigns.fights.fighting import attack, change, foe, lineup, press, start
from tests.campaigns.transfers.dealings import KITS, approved, give, hurt, money


@pytest.fixture
def referee(campaign, gm):
    return campaign.memberships.get(user=gm)


def end_fight(gm_client, campaign):
    assert press(gm_client, "end-fight", campaign, fight=lineup(campaign).fight.pk).status_code == 302


def roll(character, user, target, key="security", **options):
    attempt = Attempt(key, target=target, **options)
    return checks.roll(fresh(character), user, OWNER_ACCESS, f"{character.pk.hex}{key}{target}", attempt)


def test_it_tells_of_fights_falls_rolls_and_gifts(gm_client, campaign, gm, ann, approved_lisa, dice_show):
    tam = approved(campaign, ann, "Tam *Okoro*", gm)
    start(campaign, approved_lisa, foe(), foe(), foe("Raider"))
    change(gm_client, campaign, "Raider", harm="hp", amount=99)
    assert "is under way" in words(gm_client.post(url("end-evening", campaign)))
    end_fight(gm_client, campaign)
    give(gm_client, approved_lisa, tam, KITS)
    hurt(fresh(tam), hp=999)
    dice_show(50)
    best = roll(approved_lisa, ann, 1)
    gm_client.cookies["zone"] = "America/Los_Angeles"
    with patch(
        "campaigns.evening.views.timezone.localdate",
        partial(timezone.localdate, datetime(2031, 1, 1, 5, tzinfo=UTC)),
    ):
        entry = begin(gm_client, campaign).entry
    assert entry.title == "The evening of 31 December 2030"
    assert "for 1 round. Of the foes, 1 fell and 2 still stood." in entry.text
    assert all(
        each in entry.text for each in ("Boarders in the hold: the crew fought", "Spemin × 2", "Raider")
    )
    assert r"- Tam \*Okoro\* died." in entry.text
    assert f"Lisa Freeman rolled Security: success by {best.margin}." in entry.text
    assert entry.text.count("Vita Kit") == 1


def test_no_secret_reaches_a_recap(gm_client, ann_client, campaign, gm, referee, approved_lisa, hidden_npc):
    start(campaign, approved_lisa, foe(), foe("Xenon", hidden=True), Newcomer(hidden_npc, hidden=True))
    attack(gm_client, campaign, "Xenon", "Lisa Freeman", typed=99)
    change(gm_client, campaign, "Xenon", harm="hp", amount=99)
    hurt(fresh(hidden_npc), hp=999)
    end_fight(gm_client, campaign)
    roll(hidden_npc, gm, 1)
    roll(approved_lisa, gm, 1, secret=True)
    log.publish(referee, log.create(referee, EntryKind.CLUE, title="Xenon", text="Xenon"), Readership.GMS)
    hail = log.create(referee, EntryKind.TRANSMISSION, text="Xenon")
    log.translate(referee, hail, 0)
    log.publish(referee, hail)
    evening = begin(gm_client, campaign)
    assert ann_client.get(evening.entry.get_absolute_url()).status_code == 404
    publish(gm_client, evening)
    assert Evening.objects.get().entry.text == (
        "## Fights\n\n- Boarders in the hold: the crew fought Spemin for 1 round. The foe still stood."
    )
    assert "Xenon" not in read(ann_client, "activity", campaign)
    assert "Xenon Informant died" in read(gm_client, "activity", campaign)


def test_there_is_one_draft_which_follows_play_until_it_is_edited(
    gm_client, campaign, gm, referee, approved_lisa
):
    hurt(approved_lisa, hp=999)
    first = begin(gm_client, campaign)
    assert "died" in first.entry.text
    ledger_service.undo(fresh(approved_lisa), gm, "", 1)
    assert (begin(gm_client, campaign), Evening.objects.get().entry.text) == (first, wording.QUIET)
    log.change(referee, first.entry, text="We talked.")
    hurt(fresh(approved_lisa), nhp=999)
    assert begin(gm_client, campaign).entry.text == "We talked."
    assert "since this was drafted" in words(gm_client.get(page_of(first)))
    assert "fell unconscious" in begin(gm_client, campaign, again="").entry.text


def test_the_next_starts_where_the_last_stopped(gm_client, campaign, approved_lisa):
    hurt(approved_lisa, nhp=999)
    publish(gm_client, begin(gm_client, campaign), points="5", to=approved_lisa.pk)
    second = publish(gm_client, begin(gm_client, campaign)).context["entry"]
    assert (Evening.objects.count(), second.text) == (2, wording.QUIET)


def test_rewards_are_given_once_and_listed(gm_client, campaign, gm, ann, referee, approved_lisa, dice_show):
    tam = approved(campaign, ann, "Tam", gm)
    ship = ledger.commission(referee, "Tern")
    ledger.record(referee, ship, ship.rules.find(ship.sheet, "lead", 1_01))
    ledger.record(referee, ship, ship.rules.sell(ship.sheet, "lead", None))
    sharing.pay_in(referee, ship, tam.pk, 1_00)
    dice_show(50)
    check, evening = roll(approved_lisa, ann, 1), begin(gm_client, campaign)
    assert evening.entry.title.endswith(", stardate 01-01-4620")
    assert "The evening made 40.40 MU" in words(gm_client.get(page_of(evening)))
    both = [approved_lisa.pk, tam.pk]
    posted = {"points": "5", "to": both, "among": both, str(check.pk): "confirm"}
    refused = publish(gm_client, evening, **posted, profit="99999")
    assert ("too little" in words(refused), 'value="99999"' in refused.text) == (True, True)
    assert fresh(approved_lisa).ledger_length == 0
    for _tap in range(2):
        shown = words(publish(gm_client, evening, **posted, profit="40.41"))
    assert (money(approved_lisa), money(tam), fresh(approved_lisa).ledger_length) == ("23.84", "22.84", 3)
    assert ledger.ship_in(campaign).sheet.purse == 12_001_00
    assert all(each in shown for each in ("learned by doing", "Tam was awarded 5 points", "20.20 MU each"))
    assert "received" not in read(gm_client, "activity", campaign)


def test_what_is_undone_later_is_struck_out_of_its_own_recap(
    gm_client, ann_client, campaign, gm, referee, approved_lisa
):
    ship = ledger.commission(referee, "Tern")
    for _evening in range(2):
        find = ledger.record(referee, ship, ship.rules.find(ship.sheet, "lead", 1_00))
        publish(gm_client, begin(gm_client, campaign), points="5", to=approved_lisa.pk)
    party.undo(referee, ship, find.number)
    ledger_service.undo(fresh(approved_lisa), gm, "", 1)
    recaps = [
        ann_client.get(each.entry.get_absolute_url()).text for each in Evening.objects.order_by("until")
    ]
    assert [re.findall(r"<s>(.*?)</s> \(undone\)", each) for each in recaps] == [
        ["Lisa Freeman was awarded 5 points."],
        ["The crew loaded 1 m³ of Lead."],
    ]


def test_it_waits_at_home_until_it_is_read(gm_client, ann_client, crewmate_client, campaign):
    evening = begin(gm_client, campaign)
    assert "New recap" not in ann_client.get("/").text
    publish(gm_client, evening)
    assert ["New recap" in each.get("/").text for each in (ann_client, gm_client)] == [True, False]
    address = evening.entry.get_absolute_url()
    assert f'value="http://testserver{address}"' in ann_client.get(address).text
    assert ["New recap" in each.get("/").text for each in (ann_client, crewmate_client)] == [False, True]


@pytest.mark.parametrize("key", GAMES)
def test_every_game_has_evenings(key, gm, gm_client):
    evening = begin(gm_client, setup.create(gm, GAMES[key], "Elsewhere"))
    assert wording.QUIET in words(gm_client.get(page_of(evening)))
    assert publish(gm_client, evening).context["entry"].readership == Readership.ALL


@pytest.mark.parametrize(
    ("foes", "told"),
    [
        ([], "The crew fought for 3 rounds"),
        ([("Rat", True, False)] * 2, "The crew fought Rat × 2 for 3 rounds. Every foe fell"),
        ([("Rat", False, True)], "The crew fought Rat for 3 rounds. The foe got away"),
    ],
)
def test_how_a_fight_ended(foes, told):
    assert wording.fight("", "3 rounds", [FoughtFoe(*each) for each in foes], "crew") == told


def test_names_stay_text_and_a_long_list_is_cut():
    assert wording.sections({"Finds": ["1. [a](b) <i>"]}) == "## Finds\n\n" + r"- 1\. \[a\](b) \<i\>."
    assert wording.sections({"Finds": ["Lead"] * 30}).endswith("- Lead.\n- And 5 more.")
    assert wording.title(date(2027, 3, 4)) == "The evening of 4 March 2027"


def test_done_leads_back_to_the_rewards_until_it_is_published(gm_client, campaign):
    def done():
        [action] = re.findall(r'value="(go:\w*)"', gm_client.get(evening.entry.edit_url).text)
        return gm_client.post(evening.entry.edit_url, {"action": action}).url

    evening = begin(gm_client, campaign)
    assert done() == page_of(evening)
    assert page_of(evening) in gm_client.get(evening.entry.get_absolute_url()).text
    publish(gm_client, evening)
    assert done() == evening.entry.get_absolute_url()
