"""When Finish for me is worth offering, and what it did."""

from django.utils.text import get_text_list

from characters.builder.game_pages import pages_of
from characters.builder.page import AnyPage
from characters.models import Character
from characters.users import User


def is_anything_open(page: AnyPage) -> bool:
    """Asked on every autosave, so it reads the findings instead of trying to finish."""
    pages = [
        each for step, each in pages_of(page.character.game).PAGES.items() if step not in page.taken_over
    ]
    is_unfinished = any(not finding.is_about_ledger for finding in page.sheet.errors)
    return is_unfinished or any(each.is_skipped(page.draft) for each in pages)


def report(character: Character, user: User) -> str:
    """Names the steps whose fields the newest revision filled."""
    before = character.draft(character.revisions.get(number=character.working.number - 1))
    after, pages = character.draft(), pages_of(character.game).PAGES
    filled = [
        step.label
        for step in character.game.steps
        if _gained(*(pages[step.key](character, user, step.key, draft, None) for draft in (before, after)))
    ]
    return f"Filled in {get_text_list(list(filled), 'and') or 'what was open'}. Change whatever you like."


def _gained(before: AnyPage, after: AnyPage) -> bool:
    """A step has gained a row that can be removed, or a value in one of its fields."""
    if any(name.startswith("remove:") for name in after.actions.keys() - before.actions.keys()):
        return True
    had = {name: control.value for name, control in before.controls.items()}
    return any(control.value and control.value != had.get(name) for name, control in after.controls.items())
