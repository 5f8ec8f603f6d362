"""The ledger page: all that has happened since creation, and retirement."""

from django import forms

from characters import playing
from characters.builder.fields import LineField
from characters.paging import page_of
from characters.play.awarding import award_form
from characters.play.page import PlayPage
from characters.rules.ledger import Retirement
from characters.rules.statement import Line, Statement

PAGE_LENGTH = 25


class ReasonForm(forms.Form):
    reason = LineField(label="Reason (optional)")


class LedgerPage(PlayPage):
    title = "Ledger"
    template = "play/ledger.html"
    is_readable_when_frozen = True

    def lay_out(self) -> None:
        sheet = self.reading.sheet
        self.statement = Statement(self.character.game, sheet)
        self.warnings = [each for each in sheet.findings if each.is_about_ledger]
        self.shown = page_of(self.request, self.statement.lines[::-1], PAGE_LENGTH)
        self.rows = [(line, self._undo_form(line)) for line in self.shown]
        self.award = award_form(self)
        self.retirement = self.offer_undo("retirement")
        self.retire = self.entry_form("retire", ReasonForm, lambda _now, _entered: Retirement(text="Retired"))

    def _undo_form(self, line: Line) -> forms.Form | None:
        if not playing.may_undo(self.reading, line.number):
            return None
        kind = ReasonForm if line.entry.is_referees else forms.Form
        return self.entry_form(
            f"undo.{line.number}", kind, lambda now, _entered: self.reversal(now, line.number)
        )
