"""The ledger page: all that has happened since creation, and retirement."""

from django import forms

from characters import playing
from characters.builder.fields import LineField
from characters.paging import LinkedPage
from characters.play.awarding import award_form
from characters.play.page import PlayPage
from characters.play.statement import Line, Statement
from characters.rules.ledger import Retirement
from characters.rules.play import LEDGER_FINDING

PAGE_LENGTH = 25


class ReasonForm(forms.Form):
    reason = LineField(label="Reason (optional)")


class LedgerPage(PlayPage):
    title = "Ledger"
    template = "play/ledger.html"

    def lay_out(self) -> None:
        draft, sheet = self.reading.draft, self.reading.sheet
        self.statement = Statement(self.character.game, draft, sheet)
        self.warnings = [each.message for each in sheet.findings if each.code.startswith(LEDGER_FINDING)]
        self.shown = LinkedPage(self.request, self.statement.lines[::-1], PAGE_LENGTH)
        self.rows = [(line, self._undo_form(line)) for line in self.shown]
        self.award = award_form(self)
        self.retirement = self.offer_undo("retirement")
        self.retire = self.entry_form("retire", ReasonForm, lambda _now, _entered: Retirement(text="Retired"))

    def _undo_form(self, line: Line) -> forms.Form | None:
        if not playing.may_undo(self.reading, line.number):
            return None
        kind = ReasonForm if line.entry.is_referees else forms.Form
        return self.entry_form(
            f"undo.{line.number}", kind, lambda now, _entered: playing.reversal(now, line.number)
        )
