"""The Character Record Sheet, as a PDF and as a page for the browser to print."""

from base64 import b64encode
from dataclasses import dataclass
from enum import StrEnum
from importlib import import_module
from typing import Any

from django.template.loader import render_to_string
from django.utils.text import slugify

from characters.printing import attachment, engine, typefaces
from characters.rules import character_file
from characters.rules.game import Draft, Game, Sheet

FILENAME_LETTERS = 50  # of up to four bytes each, where file systems allow 255 bytes


class Paper(StrEnum):
    LETTER = "letter"
    A4 = "a4"

    @property
    def label(self) -> str:
        return self.title()

    @property
    def stylesheets(self) -> list[str]:
        return ["print/page.css", "print/record.css", f"print/{self}.css"]


@dataclass(frozen=True)
class Printout:
    """One character, with all that its record sheet shows."""

    game: Game[Any]
    draft: Draft
    sheet: Sheet
    player: str = ""
    facts: tuple[tuple[str, str], ...] = ()  # more lines for the header, each a label and a value
    portrait: bytes | None = None  # JPEG

    @property
    def filename(self) -> str:
        name = slugify(self.draft.name, allow_unicode=True)[:FILENAME_LETTERS]
        return f"{name} record sheet".strip().replace(" ", "-") + ".pdf"

    @property
    def shown_player(self) -> str:
        return "NPC" if self.sheet.is_npc else self.player or self.draft.profile.player

    @property
    def portrait_url(self) -> str:
        return f"data:image/jpeg;base64,{b64encode(self.portrait).decode()}" if self.portrait else ""


def as_pdf(printout: Printout, paper: Paper) -> bytes:
    """Raises PdfUnavailableError without Pango, and PrinterBusyError after too long a wait."""
    attachments = {attachment.NAME: character_file.write(printout.game, printout.draft)}
    return engine.write_pdf(markup(printout), paper.stylesheets, attachments)


def as_html(printout: Printout, paper: Paper) -> str:
    return render_to_string("print/browser.html", _context(printout) | {"paper": paper})


def markup(printout: Printout) -> str:
    """The bare document, which links to nothing."""
    return render_to_string("print/document.html", _context(printout))


def _context(printout: Printout) -> dict[str, Any]:
    game, draft, sheet = printout.game, printout.draft, printout.sheet
    return {
        "printout": printout,
        "game": game,
        "draft": draft,
        "sheet": sheet,
        "record_template": f"{game.key}/print/record.html",
        "layout": import_module(f"characters.printing.layouts.{game.key}").arrange(draft, sheet),
        "name_suits_display_face": set(draft.name) <= typefaces.letters_in(typefaces.DISPLAY),
    }
