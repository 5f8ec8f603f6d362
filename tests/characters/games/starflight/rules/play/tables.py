"""A character in play, with no database: each entry is admitted as the app would admit it."""

import pytest

from characters.games.starflight.rules.game import STARFLIGHT
from characters.rules.ledger import PlayRefusedError, reversal_of

PLAY = STARFLIGHT.play
# The ids of some rows in Lisa's kit.
UNIFORM, GUN, MESH, SHIELD, VITA_KITS = "1", "4", "5", "6", "11"


def refused(words):
    return pytest.raises(PlayRefusedError, match=words)


class Table:
    def __init__(self, draft):
        self.draft, self.sheet = draft, STARFLIGHT.evaluate(draft)

    def add(self, entry, gm=False):
        PLAY.admit(self.draft, entry, as_referee=gm)
        self.draft = self.draft.with_ledger(self.draft.ledger.plus(entry))
        self.sheet = STARFLIGHT.evaluate(self.draft)
        return len(self.draft.ledger)

    def do(self, make, *arguments, gm=False, **more):
        return self.add(make(self.sheet, *arguments, **more), gm)

    def award(self, **amounts):
        return self.add(PLAY.award(amounts), gm=True)

    def undo(self, number, gm=False):
        return self.add(reversal_of(self.draft.ledger, number, as_referee=gm), gm)

    def damage(self, amount, harm="hp"):
        return self.add(PLAY.damage(self.draft, self.sheet, harm, amount))

    def heal(self, amount, key="hp"):
        return self.add(PLAY.heal(self.draft, self.sheet, key, amount))

    @property
    def counters(self):
        return [each.current for each in PLAY.counters(self.draft, self.sheet).values()]

    @property
    def condition(self):
        return PLAY.condition(PLAY.counters(self.draft, self.sheet))

    @property
    def points(self):
        return {line.slot.key: line.points for group in self.sheet.groups.values() for line in group.lines}

    def stats(self, *keys):
        found = self.sheet.stats()
        return tuple(found[key] for key in keys)
