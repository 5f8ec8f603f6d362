"""The ledger page: all that has happened since creation, and retirement."""

from django import forms

from characters.play.awards import award_form
from characters.play.page import PlayPage
from characters.rules.checkpoints import RECENT
from characters.rules.ledger import Retirement
from characters.rules.statement import Statement, StatementLine
from characters.services import ledger as ledger_service
from characters.web.fields import LineField
from characters.web.paging import page_of


class ReasonForm(forms.Form):
    reason = LineField(label="Reason (optional)")


class LedgerPage(PlayPage):
    title = "Ledger"
    template = "characters/play/ledger.html"
    is_readable_when_frozen = True

    def build_form(self) -> None:
        sheet = self.view.sheet
        self.shown = page_of(self.request, range(len(sheet.draft.ledger), 0, -1), RECENT)
        self.statement = Statement(self.character.game, sheet, after=min(self.shown, default=1) - 1)
        self.warnings = [each for each in sheet.findings if each.is_about_ledger]
        self.rows = [(line, self._undo_form(line)) for line in self.statement.lines[: len(self.shown)][::-1]]
        self.award = award_form(self)
        self.retirement = self.offer_undo("retirement")
        self.retire = self.entry_form("retire", ReasonForm, lambda _now, _entered: Retirement(text="Retired"))

    def _undo_form(self, line: StatementLine) -> forms.Form | None:
        if line.is_undone or not ledger_service.may_undo(self.access, line.entry):
            return None
        kind = ReasonForm if line.entry.is_referees else forms.Form
        return self.entry_form(
            f"undo.{line.number}", kind, lambda now, _entered: self.reversal(now, line.number)
        )
