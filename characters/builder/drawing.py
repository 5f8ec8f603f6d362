"""What a page was last drawn from, set aside for the autosave that usually follows.

That save then needs no layout of its own, and its reply leaves out what the browser has already.
"""

import secrets
from typing import Any

from pydantic_core import to_json

from characters.builder.page import AnyPage
from characters.builder.submission import Submission
from characters.evaluating import BYTES_FOR_A_LETTER, BYTES_FOR_A_SHEET
from characters.keeping import Kept
from characters.models import Character
from characters.policy import policy
from characters.writing import Edit

BYTES_FOR_A_PAGE = 2 * BYTES_FOR_A_SHEET


class Drawing:
    def __init__(self, page: AnyPage, on_screen: "Drawing | None" = None) -> None:
        self.operation = secrets.token_urlsafe(12)
        self.user_id, self.step = page.user.pk, page.step
        self.draft, self.controls = page.draft, page.controls
        self._stored, self._limits = page.character.stored(), page.limits
        self.parts: dict[str, Any] = {}
        self.parts_on_screen = on_screen.parts if on_screen else {}
        letters = len(to_json(self._stored)) + (page.submission.length if page.submission else 0)
        self.size = BYTES_FOR_A_PAGE + BYTES_FOR_A_LETTER * letters

    def repeats(self, element_id: str, values: object) -> bool:
        """Notes what an element is drawn from, and tells whether the browser has it so."""
        self.parts[element_id] = values
        return bool(self.parts_on_screen.get(element_id) == values)

    def is_up_to_date(self, character: Character) -> bool:
        return self._stored == character.stored() and self._limits == policy().limits(character, self.draft)


_drawings: Kept[Drawing] = Kept(4_000_000, lambda drawing: drawing.size)


def set_aside(character: Character, drawing: Drawing) -> None:
    """The page must be done with, because another request may now change its draft."""
    drawing.parts_on_screen = {}
    _drawings.put(character.pk, drawing)


def take(edit: Edit, step: str, submission: Submission) -> Drawing | None:
    """The drawing that was posted, if it is the latest that this process made of the character."""
    drawing = _drawings.take(edit.character.pk)
    posted = edit.author.pk, step, submission.operation
    return drawing if drawing and (drawing.user_id, drawing.step, drawing.operation) == posted else None
