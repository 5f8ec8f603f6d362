"""Equal stored choices share one draft, and under equal limits one sheet. Nobody may change either."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pydantic_core import to_json

from characters.keeping import Kept, fingerprint
from characters.rules.base import Draft, Sheet
from characters.rules.game import Game
from characters.rules.limits import Limits

# Python cannot tell the size of a tree of objects cheaply, so it is estimated from the draft's JSON.
BYTES_FOR_A_SHEET, BYTES_FOR_A_LETTER = 80_000, 10


class SharedDraft(NamedTuple):
    draft: Draft
    inputs: bytes  # stands for the choices and their rulebook
    size: int


class Evaluation(NamedTuple):
    sheet: Sheet
    inputs: bytes  # stands for the draft and the limits
    size: int


_drafts: Kept[SharedDraft] = Kept(4_000_000, lambda shared: shared.size)
_evaluations: Kept[Evaluation] = Kept(16_000_000, lambda evaluation: evaluation.size)


def shared_draft(stored: object, load: Callable[[], Draft]) -> SharedDraft:
    """`stored` is plain data that spells out everything that `load` reads."""
    letters = to_json(stored)
    inputs = fingerprint(letters)
    return _drafts.get_or_make(inputs, lambda: SharedDraft(load(), inputs, BYTES_FOR_A_LETTER * len(letters)))


def evaluation_of(game: Game[Any], shared: SharedDraft, limits: Limits) -> Evaluation:
    inputs = fingerprint((shared.inputs, limits))
    size = BYTES_FOR_A_SHEET + shared.size  # a sheet holds on to parts of its draft
    return _evaluations.get_or_make(
        inputs, lambda: Evaluation(game.evaluate(shared.draft, limits), inputs, size)
    )
