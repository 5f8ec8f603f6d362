"""Keeping a user's text as text on a forum."""

FULL_WIDTH_BRACKETS = str.maketrans("[]", "［］")


def escape_bbcode(text: str) -> str:
    """Forums share no way to escape a bracket."""
    return text.translate(FULL_WIDTH_BRACKETS)
