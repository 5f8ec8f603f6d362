"""A draft's choices in words."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from characters.rules.base import Draft

SHARED_PROFILE_LABELS = {
    "player": "Player",
    "history": "History",
    "personality": "Personality",
    "notes": "Notes for the party",
    "private_notes": "Private notes",
}


class Choice(NamedTuple):
    """One choice in words. Comparing two drafts' choices gives a readable difference."""

    key: str
    label: str
    text: str
    absent: str = ""  # what stands in its place in a draft without it, such as "0"
    parts: tuple[str, ...] = ()  # where the text has several, so that a change names only those that moved

    @property
    def is_description(self) -> bool:
        return self.key.startswith("profile.")


def profile_choices(draft: Draft, labels: Mapping[str, str] = SHARED_PROFILE_LABELS) -> Iterator[Choice]:
    for name, label in labels.items():
        value = getattr(draft.profile, name)
        yield Choice(f"profile.{name}", label, "" if value is None else str(value))
    if draft.profile.markdown:
        yield Choice("profile.markdown", "Markdown", "on", absent="off")
