"""A ledger resumed from its stored checkpoint gives just what a full replay does."""

from itertools import islice
from random import Random

import pytest

from characters.rules import checkpoints
from characters.rules.checkpoints import Ledger
from characters.rules.files import character_file
from characters.rules.installed import GAMES
from characters.rules.ledger import Reversal, carried_forward
from characters.rules.statement import Statement
from tests.characters.any_draft import mutator, sample
from tests.characters.games.starflight.rules.play.test_any_ledger import any_entry
from tests.characters.games.starflight.rules.test_any_draft import Senseless
from tests.long_campaign import evenings

EVENING = [entry for entry in islice(evenings(), 20) if "hit" not in entry]


def some_entry(game, draft, random):
    if draft.ledger and random.random() < 0.25:
        reach = random.choice([3, len(draft.ledger)])
        return Reversal(of=max(len(draft.ledger) + 1 - random.randint(0, reach), 1))
    credits = random.randint(0, 400)
    own = {
        "starflight": lambda: random.choice(
            [any_entry(Senseless(random.random())), random.choice(EVENING), random.choice(EVENING)]
        ),
        "sith-war": lambda: random.choice(
            [
                {"kind": "award", "credits": credits, "force_points": 1},
                {"kind": "payment", "credits": credits, "for_ship": random.random() < 0.5},
                {"kind": "purchase", "credits": credits, "item": {"name": "Rope", "price": credits}},
            ]
        ),
    }
    if game.key in own and random.random() < 0.7:
        return game.entry_list.validate_python([own[game.key]()])[0]
    counter = random.choice([*game.play.maxima(game.evaluate(sample(game))), "other"])
    hit = {"amount": random.randint(1, 30), "through": [{"counter": counter, "maximum": 40}]}
    shared = [{"kind": "counters", "losses": {}, "hit": hit}, {"kind": "counters", "losses": {counter: -9}}]
    return game.entry_list.validate_python([random.choice([*shared * 4, {"kind": "retirement"}])])[0]


def stored_and_loaded(game, ledger, entries, loads):
    parts = {
        "earlier": ledger.earlier,
        "checkpoints": ledger.checkpoints,
        "recent": list(ledger.recent),
    }
    model = game.checkpoint_model
    again = model.model_validate_json(model.model_construct(**parts).model_dump_json())
    return Ledger(
        again.recent, again.earlier, again.checkpoints, lambda a, b: loads.append(a) or entries[a:b]
    )


def all_that_shows(game, draft):
    sheet = game.evaluate(draft)
    statement = Statement(game, sheet, after=max(len(draft.ledger) - checkpoints.RECENT, 0))
    return (
        sheet.figures,
        [finding.in_full for finding in sheet.findings],
        game.outline(draft, sheet),
        game.play.counters(draft, sheet),
        game.play.taken_over(sheet),
        draft.progress.model_dump(),
        statement.lines,
        statement.sums(),
    )


@pytest.mark.parametrize(("key", "seed"), [(key, seed) for key in GAMES for seed in range(3)])
def test_a_checkpoint_equals_a_full_replay_across_undo_and_rebuilds(key, seed, monkeypatch):
    monkeypatch.setattr(checkpoints, "RECENT", 4)
    game, random = GAMES[key], Random(seed)
    draft, entries, loads, resumed = sample(game), [], [], 0
    for _ in range(60):
        loads.clear()
        if random.random() < 0.1:
            draft = mutator(game).draft(random).with_ledger(draft.ledger)
        entries.append(some_entry(game, draft, random))
        draft = draft.with_ledger(draft.ledger.plus(entries[-1]))
        assert all_that_shows(game, draft) == all_that_shows(game, draft.with_ledger(entries))
        draft = draft.with_ledger(stored_and_loaded(game, draft.ledger.advanced([draft]), entries, loads))
        resumed += not loads
    assert resumed > 15


@pytest.mark.parametrize(("key", "seed"), [(key, seed) for key in GAMES for seed in range(3)])
def test_carrying_a_ledger_forward_moves_no_figure(key, seed):
    game, random = GAMES[key], Random(seed)
    draft = sample(game)
    for _ in range(60):
        draft = draft.with_ledger(draft.ledger.plus(some_entry(game, draft, random)))
    short = draft.with_ledger(carried_forward(list(draft.ledger), draft.progress.losses))
    short = character_file.read(character_file.write(game, short)).draft
    assert game.evaluate(short).stats() == game.evaluate(draft).stats()
    assert (short.progress.losses, short.progress.is_retired) == (
        draft.progress.losses,
        draft.progress.is_retired,
    )
    assert len(short.ledger) < len(draft.ledger)
