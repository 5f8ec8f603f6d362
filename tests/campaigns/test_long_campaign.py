"""A year of play costs a request nothing, and leaves nothing needless stored."""

import pytest

from characters.models import Character, StoredRulebook
from characters.rules.files import character_file
from characters.services import revisions
from tests.builder_tab import Tab
from tests.campaigns.acts import fresh, in_play, read, url
from tests.campaigns.house_rules.editor import Editor, edit, proposed
from tests.campaigns.table import gm_acts
from tests.characters.play.acts import buy, counters, do, hit, spend, stats
from tests.characters.printing.printouts import describe, portrait
from tests.long_campaign import play_on


@pytest.fixture
def loads(monkeypatch):
    """How many entries each load from the database brought."""
    adapter = type(character_file.GAMES["starflight"].entry_list)
    validate, sizes = adapter.validate_python, []

    def counted(self, rows, **options):
        if self is character_file.GAMES["starflight"].entry_list:
            sizes.append(len(rows))
        return validate(self, rows, **options)

    monkeypatch.setattr(adapter, "validate_python", counted)
    return sizes


def test_no_everyday_request_loads_the_old_entries(ann_client, gm_client, campaign, approved_lisa, loads):
    play_on(approved_lisa, 400)
    loads.clear()
    gm_acts.tap(gm_client, campaign, approved_lisa, harm="hp", amount="5")
    do(ann_client, approved_lisa, "ledger", f"undo.{hit(ann_client, approved_lisa, 7)}")
    buy(ann_client, approved_lisa, "pda")
    gm_acts.award(gm_client, campaign, approved_lisa, points="1")
    spend(ann_client, approved_lisa, "dodge", 1)
    Tab(ann_client, approved_lisa, "description").post({"name": "Lisa Longstay"})
    Tab(gm_client, approved_lisa, "skills").post({"skills.security": "49"})
    for page in ("sheet", "play", "ledger", "history"):
        read(ann_client, f"characters:{page}", approved_lisa)
    for page in ("board", "table", "awards", "rolls"):
        read(gm_client, page, campaign)
    read(gm_client, "review", approved_lisa)
    assert max(loads) == 1
    # Twenty evenings each leave 1 point and 1.80 MU.
    assert stats(approved_lisa, "points", "money") == (20, "36.64")
    assert counters(approved_lisa)["Shield"] == 95


def test_an_old_entry_can_still_be_read_and_undone(gm_client, approved_lisa):
    play_on(approved_lisa, 400)
    address = url("characters:ledger", approved_lisa) + "?page=27"
    assert "Evening 0: award" in gm_client.get(address).text
    gm_client.post(address, {"form": "undo.5", "operation": "1" * 32})
    assert stats(approved_lisa, "money") == ("38.64",)
    assert "Undone by no. 401" in gm_client.get(address).text


def test_a_lost_checkpoint_is_rebuilt(approved_lisa):
    play_on(approved_lisa, 100)
    stored, figures = fresh(approved_lisa).checkpoint, in_play(approved_lisa).sheet.stats()
    for damaged in ('{"earlier": "from another version"}', ""):
        Character.objects.update(checkpoint=damaged)
        assert approved_lisa.game.evaluate(fresh(approved_lisa).draft()).stats() == figures
    revisions.build_missing_checkpoints()
    assert fresh(approved_lisa).checkpoint == stored


def test_play_goes_on_past_what_a_file_holds(ann_client, gm_client, campaign, approved_lisa):
    play_on(approved_lisa, 20_000)
    hit(gm_client, approved_lisa, 130)
    gm_acts.award(gm_client, campaign, approved_lisa, points="7")
    do(ann_client, approved_lisa, "ledger", "retire")
    assert fresh(approved_lisa).ledger_length == 20_003

    file = character_file.read(ann_client.get(url("characters:export", approved_lisa)).content)
    sheet = file.game.evaluate(file.draft)
    assert sheet.stats() == in_play(approved_lisa).sheet.stats()
    assert sheet.stats()["points"] == 1_007
    assert file.game.play.counters(file.draft, sheet)["armor.5"].current == 20
    assert sum(not entry.is_passing for entry in file.draft.ledger) == 5_001
    assert file.draft.progress.is_retired


def test_superseded_proposals_go_and_a_form_opened_under_one_still_saves(gm_client, campaign, approved_lisa):
    edit(gm_client, campaign, "species", "human", durability="7")
    opened_early, count = (
        Editor(gm_client, "house-edit", campaign, "species", "human"),
        StoredRulebook.objects.count(),
    )
    for durability in "89":
        edit(gm_client, campaign, "species", "human", durability=durability)
    assert StoredRulebook.objects.count() == count
    opened_early.save({"learning_rate": "3"})
    human = proposed(campaign, "species")["human"]
    assert (human.durability, human.learning_rate) == (9, 3)


def test_a_portrait_that_comes_again_is_stored_once(lisa):
    for picture in (portrait(), b"another", portrait()):
        describe(lisa, picture)
    assert lisa.portraits.count() == 2
    assert fresh(lisa).working.portrait_jpeg == portrait()
