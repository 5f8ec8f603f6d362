"""Fill for my role, and finish for me. Both use the recorded dice, so neither evades a dice policy."""

import hashlib
from functools import partial
from random import Random

from pydantic_core import to_json

from characters.rules.dice import DiceRequest
from characters.rules.limits import Limits
from characters.rules.quick import Roll
from characters.services.dice import is_free_reroll, rolls_for
from characters.services.errors import RefusedError
from characters.services.revisions import Edit

REPAIR = "finish:"


def fill(step: str, edit: Edit) -> str:
    edit.game.quick.fill(edit.draft, step, generator_for(edit), dice_for(edit))
    return "Filled in this step"


def finish(limits: Limits, edit: Edit) -> str:
    edit.game.quick.finish(edit.draft, generator_for(edit), dice_for(edit), limits)
    edit.keep_what_play_took_over(edit.character.draft())
    return "Finished the build automatically"


def repair_on_offer(limits: Limits, edit: Edit) -> list[str]:
    return edit.game.quick.repair(edit.character.draft(), limits)


def repair_action(lines: list[str]) -> str:
    """The button names the repair that was shown, so that no other is made."""
    return f"{REPAIR}{hashlib.sha256(to_json(lines)).hexdigest()[:16]}"


def repair(limits: Limits, action: str, edit: Edit) -> str:
    if repair_action(edit.game.quick.repair(edit.draft, limits)) != action:
        raise RefusedError("The build has changed since that repair was shown, so it was not made.")
    finish(limits, edit)
    return "Repaired and finished the build"


def generator_for(edit: Edit) -> Random:
    """After play a change may have to be confirmed, and must then come out as it was shown."""
    return Random(edit.character.working.build_digest) if edit.draft.ledger else Random()


def dice_for(edit: Edit) -> Roll:
    return partial(_roll, edit)


def _roll(edit: Edit, request: DiceRequest) -> None:
    latest, in_use = rolls_for(edit.character, request).last(), edit.game.rolls(edit.draft, request.purpose)
    if not latest or is_free_reroll(request, in_use, latest):
        edit.roll(request)
    else:
        edit.game.take_rolls(edit.draft, request.purpose, latest.results)
