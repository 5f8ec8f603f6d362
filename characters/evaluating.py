"""Evaluation is pure, so equal drafts under equal limits share one sheet, which nobody may change."""

from copy import deepcopy
from typing import Any, NamedTuple

from characters.keeping import Kept, fingerprint
from characters.rules.base import Draft, Sheet
from characters.rules.game import Game
from characters.rules.limits import Limits

MAX_BYTES = 16_000_000
# Python cannot tell the size of a tree of objects cheaply, so it is estimated from the draft's JSON.
BYTES_FOR_A_SHEET, BYTES_FOR_A_LETTER = 80_000, 10


class Evaluation(NamedTuple):
    sheet: Sheet
    inputs: bytes  # stands for the draft, its rulebook and the limits
    size: int


_evaluations: Kept[Evaluation] = Kept(MAX_BYTES, lambda evaluation: evaluation.size)


def evaluation_of(game: Game[Any], draft: Draft, limits: Limits) -> Evaluation:
    choices = draft.model_dump_json(exclude={"rulebook"})
    inputs = fingerprint((game.key, draft.rulebook.digest, choices, limits))

    def evaluate() -> Evaluation:
        own = deepcopy(draft, {id(draft.rulebook): draft.rulebook})  # a sheet holds on to parts of its draft
        size = BYTES_FOR_A_SHEET + BYTES_FOR_A_LETTER * len(choices)
        return Evaluation(game.evaluate(own, limits), inputs, size)

    return _evaluations.get_or_make(inputs, evaluate)
