"""Messages with an Undo button, as base.html renders them."""

from django.contrib import messages
from django.http import HttpRequest


def add_undoable_message(request: HttpRequest, level: int, text: str, *, undo_url: str) -> None:
    """The button posts to `undo_url`. Extra tags are all that Django stores beside a message's text."""
    messages.add_message(request, level, text, extra_tags=undo_url)
