"""Whatever a player and a GM do, in any order, what was shown is what gets played."""

from random import Random

import pytest

from characters.printing.attachment import read_character
from characters.rules.installed import GAMES
from tests.campaigns.acts import in_play, url
from tests.campaigns.evenings import Evening, summary

SEEDS = {"starflight": 4, "sith-war": 2}


@pytest.mark.parametrize(("key", "seed"), [(key, n) for key in GAMES for n in range(SEEDS.get(key, 1))])
def test_what_was_shown_is_what_gets_played(ann, gm, key, seed):
    game = GAMES[key]
    evening = Evening(game, Random(seed), ann, gm)
    evening.run(30)
    assert {"approval", "arrival", "rule change"} <= evening.checked.keys()

    pdf = evening.player.get(url("characters:pdf", evening.character, "a4"))
    printed = game.evaluate(read_character(pdf.content).draft)
    assert summary(game, printed) == summary(game, in_play(evening.character).sheet)
