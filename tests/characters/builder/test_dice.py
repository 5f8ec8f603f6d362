import pytest

from characters.services import restore as restore_service
from tests.builder_tab import Tab, stored


@pytest.fixture
def human(ann_client, blank):
    Tab(ann_client, blank, "species").post({"species": "human"})
    return blank


def table_dice(purpose, *totals):
    return {f"table-{purpose}-roll{number}": str(total) for number, total in enumerate(totals, 1)}


def test_the_server_records_each_die(ann_client, human):
    Tab(ann_client, human, "attributes").press("roll:physical")
    roll = human.rolls.get()
    assert (roll.source, roll.expression) == ("server", "6d10")
    assert [len(faces) for faces in roll.faces] == [6, 6, 6]
    assert [sum(faces) for faces in roll.faces] == roll.results == stored(human).build.rolls["physical"]


def test_neither_reloading_nor_an_old_tab_rolls_again(ann_client, human):
    tab, old_tab = Tab(ann_client, human, "disciplines"), Tab(ann_client, human, "disciplines")
    for _ in range(2):
        tab.send(action=tab.button("roll:"))
    old_tab.press("roll:")
    Tab(ann_client, human, "disciplines")
    assert human.rolls.count() == 1


def test_a_reroll_keeps_the_earlier_rolls_on_record(ann_client, human):
    tab = Tab(ann_client, human, "attributes").press("table-physical", table_dice("physical", 17, 30, 34))
    tab.press("roll:physical")
    table, server = human.rolls.all()
    assert (table.source, table.results) == ("table", [17, 30, 34])
    assert stored(human).build.rolls["physical"] == server.results
    assert "17, 30, 34" in tab.html


@pytest.mark.parametrize(("total", "accepted"), [(5, False), (6, True), (60, True), (61, False)])
def test_table_dice_must_be_possible(ann_client, human, total, accepted):
    tab = Tab(ann_client, human, "attributes").press("table-physical", table_dice("physical", total, 30, 34))
    assert human.rolls.exists() is accepted
    assert ("6d10 shows 6 to 60." in tab.html) is not accepted


def test_restoring_a_revision_from_before_the_roll_is_no_fresh_roll(ann, ann_client, human):
    stored(human)
    unrolled = human.working
    Tab(ann_client, human, "disciplines").press("roll:")
    restore_service.restore(human, ann, unrolled, build=True, description=True)
    assert stored(human).build.rolls["disciplines"] == human.rolls.get().results
