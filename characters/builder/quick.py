"""Fill for my role, and finish for me. Both use the recorded dice, so neither evades a dice policy."""

from functools import partial
from random import Random

from characters.rules.dice import DiceRequest
from characters.rules.limits import Limits
from characters.services.dice import is_free_reroll, rolls_for
from characters.services.revisions import Edit


def fill(step: str, edit: Edit) -> str:
    edit.game.quick.fill(edit.draft, step, Random(), partial(_roll, edit))
    return "Filled in this step"


def finish(limits: Limits, edit: Edit) -> str:
    edit.game.quick.finish(edit.draft, Random(), partial(_roll, edit), limits)
    edit.keep_what_play_took_over(edit.character.draft())
    return "Finished the build automatically"


def _roll(edit: Edit, request: DiceRequest) -> None:
    latest, in_use = rolls_for(edit.character, request).last(), edit.game.rolls(edit.draft, request.purpose)
    if not latest or is_free_reroll(request, in_use, latest):
        edit.roll(request)
    else:
        edit.game.take_rolls(edit.draft, request.purpose, latest.results)
