"""One timeline of a character's revisions and ledger entries, with its balances and retirement."""

from datetime import UTC, datetime
from heapq import merge
from itertools import islice

from django import forms

from characters.character_view import CharacterView
from characters.history.timeline import Moment, Timeline
from characters.play.awards import award_form
from characters.play.page import PlayPage
from characters.rules.ledger import Retirement, numbered
from characters.rules.search import has_words
from characters.rules.statement import Statement, StatementLine
from characters.services import ledger as ledger_service
from characters.web.fields import LineField
from characters.web.paging import page_of, search_in

PAGE_SIZE = 15  # fewer than the entries that a character's row holds, so the first page loads no others
UNDATED = datetime.min.replace(tzinfo=UTC)  # an imported entry may be

TimelineRow = tuple[Moment | None, StatementLine | None, forms.Form | None]


class ResumeForm(forms.Form):
    start = forms.IntegerField(min_value=1)


class ReasonForm(forms.Form):
    reason = LineField(label="Reason (optional)")


class HistoryPage(PlayPage):
    title = "History"
    template = "characters/history/history.html"

    def build_form(self) -> None:
        self.timeline = Timeline(CharacterView.of(self.character, self.access))
        self.search = search_in(self.request)
        self.rows = self._found() if self.search else self._page()
        dice = self.character.rolls.filter(secret=False).select_related("rolled_by").order_by("-id")
        self.rolls = page_of(self.request, dice, PAGE_SIZE, "dice")
        self.warnings = [each for each in self.view.sheet.findings if each.is_about_ledger]
        self.award = award_form(self)
        self.retirement = self.offer_undo("retirement")
        self.retire = self.entry_form("retire", ReasonForm, lambda _now, _entered: Retirement(text="Retired"))

    def _page(self) -> list[TimelineRow]:
        ledger, revisions = self.view.draft.ledger, self.timeline.revisions
        self.shown = page_of(self.request, range(len(ledger) + self.character.working.number), PAGE_SIZE)
        start, stop = self.shown.start_index() - 1, self.shown.end_index()
        after = max(len(ledger) - stop, 0)
        entries = [
            (entry.at or UNDATED, True, number) for number, entry in enumerate(ledger[after:], after + 1)
        ]
        saves = [(at, False, number) for at, number in revisions.values_list("saved_at", "number")[:stop]]
        places = [place[1:] for place in islice(merge(entries[::-1], saves, reverse=True), start, stop)]
        run = list(revisions.filter(number__in=[number for is_entry, number in places if not is_entry]))
        moments = {each.revision.number: each for each in self.timeline.moments(run)} if run else {}
        lines = self._lines([number for is_entry, number in places if is_entry])
        return [lines[number] if is_entry else (moments[number], None, None) for is_entry, number in places]

    def _found(self) -> list[TimelineRow]:
        """Revisions are searched for a limited time, and the search can be resumed. Entries come first."""
        form, newest = ResumeForm(self.request.GET), self.character.working.number
        self.start = min(form.cleaned_data["start"], newest) if form.is_valid() else newest
        self.is_resumed = self.start < newest
        moments, self.resume_at = self.timeline.search(self.search, self.start, PAGE_SIZE)
        entries = [] if self.is_resumed else numbered(self.view.draft.ledger)[::-1]
        numbers = [
            n for n, entry, _ in entries if has_words(f"{entry.title} {entry.reason} {entry.by}", self.search)
        ]
        self.shown = page_of(self.request, numbers, PAGE_SIZE)
        lines = self._lines(list(self.shown))
        return [*(lines[number] for number in self.shown), *((moment, None, None) for moment in moments)]

    def _lines(self, numbers: list[int]) -> dict[int, TimelineRow]:
        after = min(numbers, default=self.character.ledger_length + 1) - 1
        self.statement = Statement(self.character.game, self.view.sheet, after)
        lines = [line for line in self.statement.lines if line.number in numbers]
        return {line.number: (None, line, self._undo_form(line)) for line in lines}

    def _undo_form(self, line: StatementLine) -> forms.Form | None:
        if line.is_undone or not ledger_service.may_undo(self.access, line.entry):
            return None
        kind = ReasonForm if line.entry.is_referees else forms.Form
        return self.entry_form(
            f"undo.{line.number}", kind, lambda now, _entered: self.reversal(now, line.number)
        )
