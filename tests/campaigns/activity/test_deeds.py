from random import Random

import pytest

from campaigns.activity import wording
from campaigns.roster import services as roster
from campaigns.setup import services as setup
from characters.rules.installed import GAMES
from characters.rules.quick import Recipe
from characters.services import ledger as ledger_service
from tests.campaigns.acts import fresh, read
from tests.campaigns.transfers.dealings import approved, pay, undo


def story(campaign):
    return list(campaign.events.exclude(kind="").reverse().values_list("text", flat=True))


def hit(character, amount, harm="hp"):
    def make(view):
        return view.character.game.play.direct_hit(view.counters, harm, amount)

    return ledger_service.record(fresh(character), character.owner, "", make)


def heal(character, key="hp"):
    def make(view):
        return view.character.game.play.restore(view.counters, key, 5)

    return ledger_service.record(fresh(character), character.owner, "", make)


def take_back(character, number):
    ledger_service.undo(fresh(character), character.owner, "", number)


@pytest.mark.parametrize(
    ("title", "told"),
    [
        ("Awarded 15 points", "Lisa was awarded 15 points"),
        ("Spent 2 points: Security 40 to 42", "Lisa spent 2 points: Security 40 to 42"),
        ("Took a Jedi's free Lightsaber", "Lisa took a Jedi's free Lightsaber"),
        ("Freed of Debt", "Lisa was freed of Debt"),
        ("Used up Vita Kit", "Lisa used up Vita Kit"),
        ("Retired", "Lisa retired"),
        ("Purchase", "Lisa: Purchase"),
    ],
)
def test_a_ledgers_line_is_a_sentence(title, told):
    assert wording.deed("Lisa", title) == told


def test_the_first_releases_events_read_the_same_way(campaign, gm, ann_client):
    for verb in ("recorded", "undid"):
        campaign.events.create(actor=gm, text=f"{verb} “Awarded 15 points” for Lisa")
    shown = read(ann_client, "activity", campaign)
    assert (shown.count("Lisa was awarded 15 points"), shown.count("Undone: Lisa")) == (2, 1)


def test_a_gift_is_one_line_and_so_is_its_undoing(campaign, gm, ann, ann_client, approved_lisa):
    pay(ann_client, approved_lisa, approved(campaign, ann, "Tam", gm), "1")
    assert story(campaign) == ["Lisa Freeman gave 1.00 MU to Tam"]
    undo(ann_client, approved_lisa)
    assert story(campaign) == ["Undone: Lisa Freeman gave 1.00 MU to Tam"]


def test_only_the_hits_that_fell_or_kill_are_told(campaign, approved_lisa):
    hit(approved_lisa, 1)
    hit(approved_lisa, 999, "nhp")
    killing, needless = hit(approved_lisa, 999), hit(approved_lisa, 999)
    both = ["Lisa Freeman fell unconscious", "Lisa Freeman died"]
    assert story(campaign) == both
    take_back(approved_lisa, killing)  # the later hit lands in its place
    assert story(campaign) == both
    take_back(approved_lisa, needless)
    assert story(campaign) == both[:1]


def test_a_return_from_death_is_told_until_it_is_undone(campaign, approved_lisa):
    hit(approved_lisa, 999)
    healing = heal(approved_lisa)
    assert story(campaign) == ["Lisa Freeman died", "Lisa Freeman was brought back to life"]
    take_back(approved_lisa, healing)
    assert story(campaign) == ["Lisa Freeman died"]


@pytest.mark.parametrize(
    ("key", "harm", "told"), [("hero", "stun", "was knocked out"), ("sith-war", "damage", "died")]
)
def test_other_games_have_their_own_falls(gm, key, harm, told):
    game = GAMES[key]
    campaign = setup.create(gm, game, "Elsewhere")
    made = game.quick.generate(campaign.rules, Recipe("", ""), Random(1))
    character = roster.add(campaign.memberships.get(), made.draft, {"is_sample": True}, event="Generated")
    number = ledger_service.record(
        character, gm, "", lambda view: game.play.damage(view.draft, view.sheet, harm, 999)
    )
    assert story(campaign) == [f"{character} {told}"]
    take_back(character, number)
    assert story(campaign) == []
