"""Damage that cannot be recorded, because the table options leave its counter without a size."""

from collections.abc import Iterable

from characters.api.services import CharacterView


def untracked_harms(view: CharacterView) -> dict[str, str]:
    """Names by key. A character too unfinished to make checks lacks counters for another reason."""
    play, sheet = view.character.game.play, view.sheet
    missing = {
        key: name for key, name in play.harms.items() if set(play.drains(sheet, key)) - set(view.counters)
    }
    return missing if missing and play.checks(sheet) else {}


def harms_to_set_up(crew: Iterable[CharacterView]) -> list[str]:
    """One finished character on the present rules speaks for all, which keeps this cheap."""
    finished = (each for each in crew if each.sheet.legal and not each.character.seat.is_on_old_rules)
    witness = next(finished, None)
    return list(untracked_harms(witness).values()) if witness else []
