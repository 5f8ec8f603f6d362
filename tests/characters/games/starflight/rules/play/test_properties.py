"""Hypothesis supplies seeds. What should come out is tallied here, apart from the ledger."""

from collections import Counter
from contextlib import suppress
from decimal import Decimal
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from characters.games.starflight.rules.play.advancement import (
    grow_older,
    place_ageing,
    spend,
    train,
    unplaced,
)
from characters.games.starflight.rules.play.belongings import buy, gain, part_with
from characters.rules.ledger import PlayRefusedError
from tests.characters.games.starflight.rules import oracle
from tests.characters.games.starflight.rules.drafts import lisa, load, merged, seeded
from tests.characters.games.starflight.rules.legal_builds import legal_file, legal_files
from tests.characters.games.starflight.rules.play.tables import Table

seeds = st.integers(0, 2**32)


@seeded(25)
@given(legal_files, seeds)
def test_the_ledger_balances_under_any_order_of_award_spend_undo_and_reversal(content, seed):
    random, table = Random(seed), Table(load(content))
    start, money = table.points, table.sheet.figures["money"].value
    skills, standing = random.sample(list(start), 3), {}
    for _ in range(30):
        act = random.choice(["award", "spend", "spend", "undo"]) if standing else "award"
        with suppress(PlayRefusedError):
            if act == "award":
                amounts = {"points": random.randint(1, 40), "money": random.randint(0, 999)}
                standing[table.award(**amounts)] = amounts
            elif act == "spend":
                skill, points = random.choice(skills), random.randint(1, 30)
                standing[table.do(spend, skill, points)] = {"points": -points, skill: points}
                assert table.stats("points") >= (0,)
            else:
                number = random.randint(1, len(table.draft.ledger))
                table.undo(number, gm=random.random() < 0.5)
                del standing[number]
        tally = Counter()
        for amounts in standing.values():
            tally.update(amounts)
        assert table.sheet.figures["points"].value == tally["points"]
        assert table.sheet.figures["money"].value == money + tally["money"]
        assert table.points == {skill: points + tally[skill] for skill, points in start.items()}
        assert max(table.points.values()) <= 100
    assert table.draft.build == load(content).build


@seeded(40)
@given(
    seeds,
    st.sampled_from(["human", "veloxi", "thrynn", "elowan"]),
    st.sampled_from(["rpg", "starflight"]),
    st.sampled_from([0, 30, 1000]),
    st.sampled_from(oracle.STAGES[:3]),
)
def test_ageing_a_stage_at_a_time_equals_building_at_that_stage(seed, species, style, hero_points, first):
    content = legal_file(seed, species, style, "venerable", hero_points)
    table = Table(load(merged(content, {"build": {"life_stage": first, "ageing": None}})))
    for stage in oracle.STAGES[oracle.STAGES.index(first) + 1 :]:
        table.do(grow_older, gm=True)
        for placement in unplaced(table.sheet):
            changes = content["build"]["ageing"][stage]
            table.do(place_ageing, placement.field, {key: abs(size) for key, size in changes.items()})
        built = Table(load(merged(content, {"build": {"life_stage": stage}})))
        assert (table.sheet.stats(), table.points) == (built.sheet.stats(), built.points)
        assert table.sheet.legal


@seeded(25)
@given(seeds)
def test_nothing_open_to_a_player_creates_points_or_money(seed):
    random = Random(seed)
    table = Table(lisa(rules={"course_price": "5"}))
    table.award(points=10, money=1000, courses=1)
    skill_points = sum(table.points.values())
    for _ in range(40):
        item = random.choice(table.sheet.played.build.equipment[:2] + table.sheet.played.build.equipment[-2:])
        price = item.price + random.choice([0, 0, Decimal("0.01"), -item.price])
        make, *arguments = random.choice(
            [
                (buy, random.choice(["vita-kit", "military-service-uniform"]), random.randint(1, 2)),
                (gain, item),
                (spend, "dodge", random.randint(1, 6)),
                (train, "treatment"),
                *[(lambda *given: part_with(*given, as_referee=False), item.id, random.randint(1, 2), price)]
                * 2,
                *[(None, random.randint(1, len(table.draft.ledger)))] * 3,
            ]
        )
        with suppress(PlayRefusedError):
            table.do(make, *arguments) if make else table.undo(*arguments)
        money, points, courses = table.stats("money", "points", "courses")
        assert min(Decimal(money), points, courses) >= 0
        bought_courses = table.points["treatment"] // 9 - (1 - courses)
        assert sum(table.points.values()) + points - table.points["treatment"] == skill_points + 10
        kit = table.sheet.played.build.equipment
        free = Decimal("2.50") * any(each.id == "1" for each in kit)
        # She began with 35 MU, and was awarded 10.
        assert Decimal(money) + sum(each.cost for each in kit) - free + 5 * bought_courses <= 45
