"""Step 6."""

from functools import cached_property, partial
from typing import NamedTuple

from characters.builder.controls import Control, Option
from ..rules.catalogue import CharacteristicSet
from ..rules.evaluation import set_title
from ..rules.previews import SetPreview, preview
from ..rules.rulebook import SET_COUNT
from .page import HeroPage

TIMES = {0: "No", 1: "Once", 2: "Very"}


class SetCard(NamedTuple):
    entry: CharacteristicSet
    title: str
    times: Control
    preview: SetPreview


class SetsPage(HeroPage):
    heading = "Choose five Characteristic Sets"
    intro = "Each card shows what it does to your hero. Take a set twice to be Very, and count it as two."
    needed = SET_COUNT

    def build_form(self) -> None:
        chosen = self.draft.build.sets
        entries = [
            each for each in self.draft.rulebook.catalogue.sets if not each.retired or each.key in chosen
        ]
        entries = self.shortlists.of("sets", entries, chosen)
        self.on_offer = [(entry, self._times(entry, chosen.count(entry.key))) for entry in entries]

    @cached_property
    def cards(self) -> list[SetCard]:
        return [
            SetCard(entry, set_title(entry, times.value or 1), times, preview(self.draft, self.sheet, entry))
            for entry, times in self.on_offer
        ]

    @property
    def tally(self) -> str:
        return f"{len(self.draft.build.sets)} of {SET_COUNT} sets"

    def _times(self, entry: CharacteristicSet, now: int) -> Control:
        counts = sorted({now, *(count for count in TIMES if count <= now or not entry.retired)})
        options = [Option(str(count), TIMES.get(count, f"× {count}")) for count in counts]
        return self.choice(f"sets.{entry.key}", entry.name, options, now, partial(self._take, entry.key))

    def _take(self, key: str, times: str) -> None:
        build = self.draft.build
        build.sets = [each for each in build.sets if each != key] + [key] * int(times)
