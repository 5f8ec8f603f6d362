import re

import pytest

from campaigns.printing.ship import ship_record
from characters.games.starflight.pages.ship_drawing import draw, pods
from tests.campaigns.acts import read, url
from tests.campaigns.posts.crewing import appoint, crammed, refitted
from tests.conftest import add_lisa
from tests.pdf_tools import page_texts

POSTS = ("captain", "science", "navigator", "engineer", "communications", "doctor")


def drawn(ship):
    found = re.findall(r'class="([\w-]+)"', draw(ship.sheet, on_paper=False))
    return {name: found.count(name) for name in found}


def pages(client, route, campaign, paper="letter"):
    return [" ".join(text.split()) for text in page_texts(client.get(url(route, campaign, paper)).getvalue())]


def test_the_drawing_shows_what_is_fitted_and_what_is_damaged(ship):
    assert drawn(ship) == {"starport": 1, "coil": 1}
    classes = {"engine": 2, "shield": 1, "armor": 2, "laser": 1, "missile": 3}
    ship = refitted(ship, classes=classes, pods=6, place={}, losses={"armor": 375, "hull": 40})
    fitted = {"coil": 2, "shield": 1, "laser": 2, "missile": 6, "pod": 6}
    assert drawn(ship) == fitted | {"flame": 2, "plate": 6, "lost-plate": 6, "crack": 2}
    assert "In space. The hold has 20 m³ of 350 m³. Armor 375 of 750." in draw(ship.sheet, on_paper=False)
    assert "var(" not in draw(ship.sheet, on_paper=True)


def test_pods_fill_in_turn_once_the_ships_own_hold_is_full(ship):
    ship = refitted(ship, pods=3, cargo={"iron": {"key": "iron", "name": "Iron", "volume": 125_00}})
    assert [pod.filled for pod in pods(ship.sheet) if pod.is_fitted] == [30, 15, 0]


@pytest.mark.parametrize(
    ("paper", "name"),
    [("letter", "Bo"), ("letter", "W" * 120), ("letter", "Wilhelmina Maw " * 4), ("a4", "MMMMMMMMMM " * 10)],
    ids=["short", "widest", "long", "a4"],
)
def test_the_record_is_one_page_however_full(paper, name, ship, campaign, gm, ann_client):
    campaign.name = name[:80]
    campaign.save()
    refitted(crammed(ship, name), name=f"ISS {name[:60]}")
    appoint(gm, add_lisa(campaign, gm, name.strip()), *POSTS)
    [page] = pages(ann_client, "ship-pdf", campaign, paper)
    assert len(re.findall(r"And \d+ more, in all", page)) == 2


def test_what_does_not_fit_is_summed_up(ship):
    record = ship_record(crammed(ship))
    hold, locker = (
        re.findall(r'"row">(.*?)</th>\s*<td class="number">(.*?)<', each) for each in record.split("Locker")
    )
    assert sum(float(volume) for _name, volume in hold) == 22 * 10.25 + 8
    assert hold[-1][0] == f"And {30 - len(hold) + 1} more, in all"
    assert sum(int(number) for _name, number in locker) == 80


def test_the_ship_takes_the_back_of_the_crews_summary(ship, campaign, gm, ann_client, approved_lisa):
    appoint(gm, approved_lisa, "doctor")
    summary, record, sheet, *_rest = pages(ann_client, "crew-pdf", campaign)
    assert "Crew summary" in summary
    assert all(text in record for text in ("ISS Abylwyvern", "Lisa Freeman", "12,000 MU", "Endurium"))
    assert "character record sheet" in sheet.lower()


def test_a_pdf_is_made_again_when_the_ship_changes(ship, campaign, ann_client):
    assert "Ship Record Sheet" in read(ann_client, "ship-print", campaign)
    [page] = pages(ann_client, "ship-pdf", campaign)
    assert ("12,000 MU" in page, "0 of 0" in page) == (True, False)  # it has no shield
    refitted(ship, purse=5_50)
    assert "5.50 MU" in pages(ann_client, "ship-pdf", campaign)[0]


def test_the_record_has_orders_only_for_fitted_weapons(ship):
    orders = ship.campaign.game.posts.kinds["navigator"].orders

    def listed(ship):
        return [order.weapon for order in orders if order.weapon and order.name in ship_record(ship)]

    assert listed(ship) == []
    assert listed(refitted(ship, classes={"engine": 1, "laser": 1})) == ["laser"]
