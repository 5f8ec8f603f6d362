import pytest

from characters.games.sith_war.rules.game import SITH_WAR
from characters.games.sith_war.rules.play import pay
from characters.rules.ledger import PlayRefusedError
from tests.characters.games.sith_war.rules.drafts import draft, kit

PLAY = SITH_WAR.play


def after(*blows):
    """A Soldier 3 with 21 Vitality, 10 Wounds and DR 3."""
    soldier = draft(equipment=kit("combat-jumpsuit"))
    sheet = SITH_WAR.evaluate(soldier)
    for harm, amount in blows:
        soldier.ledger = soldier.ledger.plus(PLAY.damage(soldier, sheet, harm, amount))
    counters = PLAY.counters(soldier, sheet)
    return *(each.current for each in counters.values()), PLAY.condition(counters)


@pytest.mark.parametrize(
    ("blow", "left"),
    [
        (("damage", 3), (21, 10, 3, "")),
        (("damage", 24), (0, 10, 3, "")),
        (("damage", 25), (0, 9, 3, "Wounded")),
        (("critical", 13), (21, 0, 3, "Dead")),
        (("ability", 21), (0, 10, 3, "")),
        (("force_points", 3), (21, 10, 0, "")),
    ],
)
def test_counters(blow, left):
    assert after(blow) == left


@pytest.mark.parametrize("cost", [("ability", 22), ("force_points", 4)])
def test_a_cost_is_paid_in_full_or_refused(cost):
    with pytest.raises(PlayRefusedError, match="Not enough"):
        after(cost)


def test_meeting_the_dc_succeeds():
    assert [PLAY.resolve(rolled, 5, 15).success for rolled in (9, 10)] == [False, True]


def test_a_trained_only_skill_needs_a_point():
    def can_tumble(points):
        sheet = SITH_WAR.evaluate(draft(at={1: {"skills": {"tumble": points}}}))
        return "Tumble" in [check.name for check in PLAY.checks(sheet)]

    assert (can_tumble(0), can_tumble(1)) == (False, True)


def test_awards_pay_off_a_ship_and_leave_levelling_open():
    owner = draft(ship={"name": "Skiff", "price": 9000, "payment": 2000})
    owner.ledger = owner.ledger.plus(PLAY.award({"credits": 5000, "force_points": 1}))
    with pytest.raises(PlayRefusedError, match="Only 7,000"):
        pay(SITH_WAR.evaluate(owner), 7001, for_ship=True)
    owner.ledger = owner.ledger.plus(pay(SITH_WAR.evaluate(owner), 7000, for_ship=True))
    stats = SITH_WAR.evaluate(owner).stats()
    assert (stats["credits"], stats["ship.balance"], stats["force_points"]) == (1000, 0, 4)
    assert not owner.progress.rewards
