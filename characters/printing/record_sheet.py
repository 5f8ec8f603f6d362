"""The Character Record Sheet, filled in or blank."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import segno
from django.template.loader import render_to_string

from characters.printing import attachment, typefaces
from characters.printing.document import Document, Paper, filename, portrait_of
from characters.printing.layout import Blank, layout_of
from characters.rules.base import Draft, Sheet
from characters.rules.files import character_file
from characters.rules.game import Game
from characters.rules.ledger import Entry, in_effect
from characters.rules.play import AwardKind

NOTES = {"notes": "Notes", "private_notes": "Private notes"}  # by their fields in the profile
MOST_ENTRIES_PRINTED = 200


def sections_of(game: Game[Any]) -> dict[str, str]:
    """The parts that may be left out, with their labels."""
    return {
        "description": "Portrait and description",
        **layout_of(game).SECTIONS,
        "ledger": "Ledger",
        "story": "History and personality",
        **NOTES,
    }


class Stamp(NamedTuple):
    """How a sheet of paper is looked up again."""

    code: str
    url: str
    typed_at: str  # the address of the page that takes a code

    @property
    def qr_url(self) -> str:
        return segno.make_qr(self.url, error="m").svg_data_uri(border=0, omitsize=True)


class LedgerRow(NamedTuple):
    number: int
    entry: Entry
    amounts: list[str]  # one for each of the game's balances
    is_stray: bool


def _balances(game: Game[Any]) -> list[AwardKind]:
    """What a GM awards, and the money if that is not among them."""
    kinds, kit = list(game.play.award_kinds), game.play.kit
    if kit and kit.currency and all(kind.key != kit.balance for kind in kinds):
        kinds.append(AwardKind(kit.balance, kit.currency, most=0))
    return kinds


def _signed(kind: AwardKind, amount: int) -> str:
    return f"{'+' * (amount > 0)}{kind.shown(amount)}" if amount else ""


@dataclass(frozen=True)
class Printout:
    """One character, with all that its record sheet shows."""

    game: Game[Any]
    draft: Draft
    sheet: Sheet
    player: str = ""
    facts: tuple[tuple[str, str], ...] = ()  # more lines for the header, each a label and a value
    portrait: bytes | None = None  # JPEG
    stamp: Stamp | None = None
    omitted: frozenset[str] = frozenset()  # sections
    lists_errors: bool = True
    is_blank: bool = False

    @property
    def filename(self) -> str:
        return filename(self.draft.name, "record sheet.pdf")

    @property
    def shown_player(self) -> str:
        return "NPC" if self.sheet.is_npc else self.player or self.draft.profile.player

    @property
    def portrait_url(self) -> str:
        return "" if self.is_blank else portrait_of(self.game, self.draft, self.portrait, on_paper=True)

    @property
    def foot(self) -> str:
        check = f" · Is it current? Enter {self.stamp.code} at {self.stamp.typed_at}" if self.stamp else ""
        return f"{self.game.name} · Character Record Sheet{check}"

    @property
    def has_notes(self) -> bool:
        return any(getattr(self.draft.profile, name) for name in NOTES.keys() - self.omitted)

    def character_file(self) -> bytes:
        """The whole character, but for notes and the ledger's reasons that are left off the paper."""
        profile = self.draft.profile.model_copy(update=dict.fromkeys(self.omitted & NOTES.keys(), ""))
        ledger = self.draft.ledger.without("reason") if "ledger" in self.omitted else self.draft.ledger
        draft = self.draft.model_copy(update={"profile": profile, "ledger": ledger})
        return character_file.write(self.game, draft, self.portrait)

    def _ledger(self) -> dict[str, Any]:
        """Each column adds up from what is brought forward to the sheet's balance."""
        kinds, strays = _balances(self.game), self.sheet.strays
        lasting = [(number, entry) for number, entry in in_effect(self.draft.ledger) if not entry.is_passing]
        shown = [
            (number, entry, [0 if number in strays else entry.amounts.get(kind.key, 0) for kind in kinds])
            for number, entry in lasting[-MOST_ENTRIES_PRINTED:]
        ]
        closing = [self.sheet.figures[kind.key].value for kind in kinds]
        opening = [total - sum(row[2][at] for row in shown) for at, total in enumerate(closing)]
        return {
            "balances": kinds,
            "ledger_rows": [
                LedgerRow(number, entry, list(map(_signed, kinds, amounts)), number in strays)
                for number, entry, amounts in shown
            ],
            "earlier_entries": len(lasting) - len(shown),
            "opening": list(map(AwardKind.shown, kinds, opening)),
            "closing": list(map(AwardKind.shown, kinds, closing)),
        }

    def render(self) -> str:
        game, draft, sheet = self.game, self.draft, self.sheet
        ledger = self._ledger()
        states = [
            game.play.condition(game.play.counters(draft, sheet)),
            "Retired" * draft.progress.is_retired,
        ]
        context = {
            "printout": self,
            "game": game,
            "draft": draft,
            "sheet": sheet,
            "blank": self.is_blank,
            "sections": sections_of(game).keys()
            - self.omitted
            - (set() if ledger["ledger_rows"] else {"ledger"}),
            **ledger,
            "states": [state for state in states if state],
            "errors": sheet.errors if self.lists_errors else [],
            "layout": layout_of(game).arrange(draft, sheet),
            "name_suits_display_face": set(draft.name) <= typefaces.letters_in(typefaces.DISPLAY),
        }
        return render_to_string(f"games/{game.key}/print/record.html", context)

    def document(self) -> Document:
        title = f"{self.draft.title} · Character Record Sheet"
        return Document(title, self.filename, [self.render()], {attachment.NAME: self.character_file()})


def blank_sheet(game: Game[Any], blank: Blank) -> Document:
    draft = game.new_draft(game.rulebook(blank.rules))
    printout = Printout(game, draft, game.evaluate(draft), lists_errors=False, is_blank=True)
    title = f"Blank Character Record Sheet · {game.name} · {blank.label}"
    return Document(title, filename(f"{game.key} {blank.label}", "blank sheet.pdf"), [printout.render()])


def as_pdf(printout: Printout, paper: Paper) -> bytes:
    return printout.document().as_pdf(paper)
