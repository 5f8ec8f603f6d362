"""Lisa, and her copy Tam, have +59 in Security."""

from uuid import uuid4

import pytest

from campaigns.models import RequestedRoll, RollRequest
from campaigns.roster import services as roster
from campaigns.setup import services as setup
from campaigns.waiting import waiting_for
from characters.models import RolledCheck
from characters.rules.files import character_file
from characters.rules.installed import GAMES
from characters.services import revisions
from tests.campaigns.acts import in_play, read, url, words
from tests.campaigns.table.gm_acts import kill, retire


@pytest.fixture
def ask(gm_client, campaign):
    def ask(*characters, **values):
        posted = {"operation": uuid4(), "check": "security", "to": [each.pk for each in characters]}
        return gm_client.post(url("request-roll", campaign), posted | values)

    return ask


@pytest.fixture
def answer(campaign):
    def answer(client, requested, **values):
        posted = {"operation": uuid4(), "requested": requested.pk, **values}
        return client.post(url("answer-request", campaign), posted)

    return answer


def asked_of(user):
    return [task.text for task in waiting_for(user) if task.verb == "Roll"]


def best_trait(character):
    checks = character.game.play.checks(in_play(character).sheet)
    extras = next(check.extras for check in checks if check.key == "security")
    key, term = max(extras, key=lambda extra: extra.term.value)
    return key, term.value


def test_the_results_gather(ask, answer, ann, ann_client, gm_client, campaign, approved_lisa, tam, dice_show):
    ask(everyone=f"{approved_lisa.pk} {tam.pk}", difficulty="Moderate")
    assert "Moderate · 23% chance Roll Security +59" in read(ann_client, "characters:play", approved_lisa)
    assert asked_of(ann) == ["The GM asks Lisa Freeman to roll Security"]
    assert asked_of(ann)[0] in read(ann_client, "characters:sheet", approved_lisa)
    answer(ann_client, approved_lisa.requested_rolls.get(), typed="88")
    assert "Lisa Freeman: By 12 Table dice Tam Okoro: Waiting" in read(gm_client, "table", campaign)
    assert asked_of(ann) == []
    assert "The GM asks" not in read(ann_client, "characters:play", approved_lisa)
    dice_show(76)  # 135, and a tie fails
    answer(gm_client, tam.requested_rolls.get())
    assert "Tam Okoro: Failed" in read(gm_client, "table", campaign)


def test_it_is_rolled_once_by_someone_who_may(
    ask, answer, ann_client, crewmate_client, gm_client, seated_lisa
):
    ask(seated_lisa)
    ask(seated_lisa)
    requested = RequestedRoll.objects.get()
    clients = (crewmate_client, ann_client, ann_client, gm_client)
    assert [answer(each, requested).status_code for each in clients] == [403, 302, 302, 302]
    assert RolledCheck.objects.get().rolled_by == seated_lisa.owner


def test_asking_again_gives_a_second_roll_but_never_two_buttons(ask, answer, ann_client, seated_lisa, tam):
    ask(seated_lisa, tam)
    answer(ann_client, seated_lisa.requested_rolls.get())
    ask(seated_lisa, tam)
    assert [each.requested_rolls.filter(rolled=None).count() for each in (seated_lisa, tam)] == [1, 1]
    for target in range(5):
        ask(tam, target=target)
    assert sorted(RollRequest.objects.values_list("target", flat=True)) == [0, 1, 2, 3, 4]


def test_closing_withdraws_it_and_keeps_the_rolls(
    ask, answer, ann_client, gm_client, campaign, seated_lisa, tam
):
    ask(seated_lisa, tam)
    hers, his = seated_lisa.requested_rolls.get(), tam.requested_rolls.get()
    answer(ann_client, hers)
    gm_client.post(url("close-request", campaign), {"operation": uuid4(), "close": his.request_id})
    assert "no longer asking" in answer(gm_client, his).text
    assert (RolledCheck.objects.count(), asked_of(tam.owner)) == (1, [])


@pytest.mark.parametrize(
    "go",
    [
        retire,
        kill,
        lambda pc: roster.take_out(pc, pc.owner),
        lambda pc: revisions.set_deleted(pc, pc.owner, deleted=True),
    ],
)
def test_nothing_waits_for_a_character_who_has_gone(ask, ann, approved_lisa, go):
    ask(approved_lisa)
    go(approved_lisa)
    assert asked_of(ann) == []
    assert "Tick at least one" in ask(approved_lisa).text


def test_a_request_needs_a_check_and_a_pc(ask, seated_lisa, hidden_npc):
    assert "Choose a check first" in ask(seated_lisa, check="").text
    assert "has that check" in ask(seated_lisa, check="knitting").text
    assert "Use a whole number" in ask(seated_lisa, target="hard").text
    assert "Tick at least one" in ask(hidden_npc).text
    assert not RollRequest.objects.exists()


def test_a_ticked_trait_counts_in_the_chance_and_the_roll(ask, answer, ann_client, seated_lisa):
    ask(seated_lisa, target="135")
    requested, (key, points) = RequestedRoll.objects.get(), best_trait(seated_lisa)
    ticks = {f"extra.{requested.pk}": key}
    page = words(ann_client.get(url("characters:play", seated_lisa), ticks))
    assert f"DC 135 · {23 + points}% chance Roll Security +{59 + points}" in page
    answer(ann_client, requested, typed="10", **ticks)
    assert seated_lisa.checks.get().total == 69 + points


def test_the_ranking_follows_the_ticks_and_keeps_them_after_a_roll(gm_client, campaign, seated_lisa, tam):
    key, points = best_trait(tam)
    asked = {"check": "security", "target": "135", f"extra.{tam.pk}": key}
    rolled = gm_client.post(
        url("table", campaign), {"operation": uuid4(), "roll": tam.pk, **asked}, follow=True
    )
    for page in (gm_client.get(url("table", campaign), asked), rolled):
        assert [
            (each.actor.view.character, each.bonus.value, each.chance)
            for each in page.context["browsing"].ranking
        ] == [(tam, 59 + points, f"{23 + points}%"), (seated_lisa, 59, "23%")]


@pytest.mark.parametrize("key", GAMES)
def test_every_game_asks_and_takes_a_typed_roll(key, gm, ann, gm_client, ann_client):
    game = GAMES[key]
    campaign, draft = setup.create(gm, game, "Elsewhere"), character_file.read(game.sample()).draft
    game.adopt(draft, campaign.rules)
    pc = roster.add(campaign.memberships.create(user=ann), draft)
    check = game.play.checks(in_play(pc).sheet)[0]
    gm_client.post(url("request-roll", campaign), {"operation": uuid4(), "check": check.key, "to": pc.pk})
    assert f"Roll {check.name} {check.bonus}" in read(ann_client, "characters:play", pc)
    posted = {"operation": uuid4(), "requested": pc.requested_rolls.get().pk, "typed": "3"}
    ann_client.post(url("answer-request", campaign), posted)
    # HERO rolls under the check's figure, and the rest add it.
    verdict = f"By {check.bonus.value - 3}" if key == "hero" else f"Rolled {check.bonus.value + 3}"
    assert f"{pc}: {verdict} Table dice" in read(gm_client, "table", campaign)
