from collections.abc import Callable, Iterable

from characters.builder.controls import Control, Option
from characters.builder.page import Page
from characters.web.fields import WholeField
from ..rules.catalogue import MAX_CREDITS
from ..rules.draft import Draft
from ..rules.sheet import Sheet

CREDITS = WholeField(MAX_CREDITS)
NOTHING = "-"


class SithWarPage(Page[Draft, Sheet]):
    def optional(
        self,
        name: str,
        label: str,
        options: Iterable[Option],
        value: str | None,
        store: Callable[[str | None], object],
        blank: str = "Choose…",
    ) -> Control:
        """A choice that may be left open. The options must include the present value."""

        def store_key(key: str) -> None:
            store(None if key == NOTHING else key)

        return self.choice(name, label, [Option(NOTHING, blank), *options], value or NOTHING, store_key)
