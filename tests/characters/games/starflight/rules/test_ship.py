"""The ship's rules. Money and volumes are in hundredths."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from characters.games.starflight.rules.ship.evaluation import stardate
from characters.games.starflight.rules.ship.travel import distance_between
from characters.rules.installed import DEFAULT_GAME
from characters.rules.ledger import PlayRefusedError
from characters.rules.ship.interface import Journey
from characters.rules.ship.ledger import ShipChange, ShipState

RULES = DEFAULT_GAME.ship
LISTED = RULES.catalogue({})
NEW = RULES.evaluate(ShipState().after(RULES.commission("Intrepid", LISTED)), LISTED)
RICH = RULES.admit(NEW, ShipChange(kind="gift", text="", purse=1_000_000_00))


def after(sheet, act, *terms):
    change = act(sheet, *terms)
    result = RULES.admit(sheet, change)
    assert result.state.after(change.reverse()) == sheet.state
    return result


def fitted(pods=0, **classes):
    sheet = after(RICH, RULES.fit_pods, pods) if pods else RICH
    for part, number in classes.items():
        sheet = after(sheet, RULES.refit, part, number)
    return sheet


def figures(sheet):
    return sheet.figures["mass"].value, sheet.figures["acceleration"].value, sheet.capacity // 100


def left(sheet):
    return [each.current for each in sheet.counters.values()]


def test_a_new_ship():
    assert figures(NEW) == (100, 5, 50)
    assert (NEW.range, left(NEW), NEW.purse, NEW.fuel) == (41, [0, 250, 100], 12_000_00, 20_00)
    assert (NEW.name, NEW.date, NEW.is_docked) == ("ISS Intrepid", "01-01-4620", True)


def test_a_fitted_ship():
    sheet = after(fitted(6, engine=2, shield=1, armor=2, laser=1), RULES.sell, "endurium", 1_60)
    assert figures(sheet) == (206, 4, 350)
    assert (sheet.fuel, sheet.range, left(sheet)) == (18_40, 46, [500, 750, 100])


def test_the_best_ship():
    sheet = fitted(16, **dict.fromkeys(NEW.parts, 5))
    assert figures(sheet) == (500, 5, 850)
    assert sheet.parts["engine"].fitted.resale == 95_200_00


def test_a_refit_and_a_first_journey():
    sheet = after(NEW, RULES.refit, "engine", 2)
    assert sheet.purse == 4_900_00
    flown = after(sheet, RULES.travel, Journey(3, start=(125, 100), end=(128, 104)))
    assert (sheet.fuel - flown.fuel, flown.date, flown.is_docked) == (2_00, "04-01-4620", False)
    home = after(flown, RULES.travel, Journey(3, docks=True))
    assert (home.fuel, home.is_docked) == (16_00, True)


def test_distances_round_up_and_a_year_has_300_days():
    assert [distance_between((0, 0), end) for end in [(0, 0), (1, 1), (3, 4), (5, 1)]] == [0, 2, 5, 6]
    assert [stardate(days) for days in (30, 299, 300)] == ["01-02-4620", "30-10-4620", "01-01-4621"]


@pytest.mark.parametrize(("distance", "warns"), [(20, False), (21, True)])
def test_too_little_fuel_to_come_back(distance, warns):
    for journey in Journey(1, distance), Journey(1, end=(125 + distance, 100)):
        assert bool(after(NEW, RULES.travel, journey).warning) == warns


@pytest.mark.parametrize(
    ("amount", "remaining"),
    [(499, [1, 250, 100]), (759, [0, 0, 100]), (779, [0, 0, 98]), (1_750, [0, 0, 0]), (9_999, [0, 0, 0])],
)
def test_damage_drains_shield_then_armor_then_hull(amount, remaining):
    sheet = after(fitted(shield=1), RULES.damage, amount)
    assert (left(sheet), sheet.is_lost) == (remaining, not remaining[2])


def test_starports_prices():
    hurt = after(NEW, RULES.damage, 280)
    assert NEW.purse - after(hurt, RULES.repair, "armor", None).purse == 1_000_00
    assert NEW.purse - after(hurt, RULES.repair, "hull", 2).purse == 500_00
    cobalt = after(NEW, RULES.buy, "cobalt", 1_25)
    assert (NEW.purse - cobalt.purse, after(cobalt, RULES.sell, "", None).purse - cobalt.purse) == (
        200_00,
        100_00,
    )
    assert after(fitted(2), RULES.fit_pods, 0).purse == RICH.purse
    assert [each.name for each in NEW.for_sale] == [
        "Endurium",
        "Aluminum",
        "Cobalt",
        "Molybdenum",
        "Promethium",
        "Titanium",
    ]


def test_damage_outlasts_a_refit():
    hurt = after(fitted(armor=2), RULES.damage, 600)
    assert [left(after(hurt, RULES.refit, "armor", number))[1] for number in (3, 0)] == [400, 0]
    # Class 2 armor sells for 2,900. The bare hull has 250 points, so 350 are paid for, at 4 MU each.
    assert after(hurt, RULES.refit, "armor", 0).purse - hurt.purse == (2_900 - 1_400) * 100


@pytest.mark.parametrize(
    ("sheet", "act", "terms", "reason"),
    [
        (
            NEW,
            RULES.refit,
            ("engine", 3),
            "takes 19,100 MU, and the purse holds 12,000 MU: 7,100 MU too little",
        ),
        (NEW, RULES.refit, ("engine", 0), "always has an engine"),
        (NEW, RULES.find, ("gold", 30_01), "50.01 of 50 m³: 0.01 m³ too much"),
        (
            NEW,
            RULES.travel,
            (Journey(1, 42),),
            "burns 20.16 m³ of Endurium. The ship has 20 m³, for a range of 41",
        ),
        (NEW, RULES.sell, ("endurium", 21_00), "21 m³ of Endurium, and the hold has 20 m³"),
        (NEW, RULES.buy, ("gold", 1_00), "does not sell Gold"),
        (RICH, RULES.fit_pods, (17,), "0 to 16 pods"),
        (after(fitted(1), RULES.find, "lead", 40_00), RULES.fit_pods, (0,), "60 of 50 m³"),
        (after(NEW, RULES.travel, Journey(1, 1)), RULES.buy, ("endurium", 1_00), "not docked"),
        (after(NEW, RULES.damage, 9_999), RULES.travel, (Journey(1, 1),), "is lost"),
        (NEW, RULES.rename, ("iss",), "Give the ship a name"),
    ],
)
def test_refusals_give_the_figures(sheet, act, terms, reason):
    with pytest.raises(PlayRefusedError, match=reason):
        after(sheet, act, *terms)


def test_a_name_begins_iss_once():
    names = [after(NEW, RULES.rename, typed).name for typed in ("iss Hope", "Issa")]
    assert names == ["ISS Hope", "ISS Issa"]


def test_before_and_after_has_a_row_for_each_find_and_none_for_a_missing_shield():
    laden = NEW
    for key, volume in (("find-2", 50), ("find-3", 2_00)):
        laden = RULES.admit(laden, RULES.write_in(key, "Purse", volume, volume * 10))
    assert laden.differences(after(laden, RULES.sell, "", None)) == [
        ("Purse", "12,000 MU", "12,025 MU"),
        ("Hold", "22.5 of 50 m³", "20 of 50 m³"),
        ("Purse", "2 m³", "None"),
        ("Purse", "0.5 m³", "None"),
    ]
    assert ("Shield", "None", "500 of 500") in NEW.differences(after(NEW, RULES.refit, "shield", 1))


@given(
    st.lists(st.tuples(st.sampled_from(["hit", "hit", *NEW.counters]), st.integers(1, 1_500)), min_size=1),
    st.data(),
)
def test_without_an_earlier_hit_or_repair_the_ship_is_as_if_it_never_happened(attempts, data):
    def played(attempts):
        sheet, changes = fitted(shield=1), []
        for attempt in attempts:
            changes.append(RULES.land(sheet, attempt))
            sheet = RULES.admit(sheet, changes[-1])
        return changes, sheet

    place = data.draw(st.integers(0, len(attempts) - 1))
    changes, sheet = played(attempts)
    landed, result = RULES.land_anew(RULES.admit(sheet, changes[place].reverse()), changes[place + 1 :])
    expected, otherwise = played(attempts[:place] + attempts[place + 1 :])
    assert (landed, result.state) == (expected[place:], otherwise.state)
