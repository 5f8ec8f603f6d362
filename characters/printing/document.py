"""Anything printed, as a PDF and as its twin, a page for the browser to print."""

import re
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from django.template.loader import render_to_string

from characters import drawings
from characters.printing import engine, long_texts, parts
from characters.rules.base import Draft
from characters.rules.game import Game
from characters.web.file_names import file_stem

# Space before a block never prints, and WeasyPrint would make a box of it to find that out.
INDENTATION = re.compile(r"(?<=>)\s+(?=</?(?:div|p|section|table|thead|tbody|tr|th|td)\b)")


class Paper(StrEnum):
    LETTER = "letter"
    A4 = "a4"

    @property
    def label(self) -> str:
        return self.title()

    @property
    def stylesheets(self) -> list[str]:
        return [
            "print/page.css",
            "print/record.css",
            "print/crew.css",
            "print/ship.css",
            "print/prose.css",
            f"print/{self}.css",
        ]


@dataclass(frozen=True)
class Document:
    title: str
    filename: str
    parts: list[str]  # rendered templates
    attachments: Mapping[str, bytes] = field(default_factory=dict)
    apart_from: int = 0  # from this one on, each part is laid out alone, and numbers its own pages

    def markup(self) -> str:
        """The bare document, which links to nothing. Raises TooLongToPrintError."""
        markup = INDENTATION.sub("", render_to_string("print/document.html", {"document": self}))
        long_texts.check_length(markup)
        return long_texts.in_pieces(markup)

    def as_pdf(self, paper: Paper) -> bytes:
        """Raises PdfUnavailableError without Pango, and PrinterBusyError after too long a wait."""
        if self.apart_from:
            groups = [self.parts[: self.apart_from], *([part] for part in self.parts[self.apart_from :])]
            markups = [replace(self, parts=group).markup() for group in groups]
            blank = replace(self, title="", parts=[render_to_string("print/blank_back.html")]).markup()
            return parts.write_pdf(markups, blank, paper.stylesheets, self.attachments)
        return engine.write_pdf(self.markup(), paper.stylesheets, self.attachments)

    def as_html(self, paper: Paper, back: str = "") -> str:
        return render_to_string("print/browser.html", {"document": self, "paper": paper, "back": back})


def filename(name: str, ending: str) -> str:
    return f"{file_stem(name)} {ending}".strip().replace(" ", "-")


def portrait_of(game: Game[Any], draft: Draft, jpeg: bytes | None, *, on_paper: bool = False) -> str:
    """The upload, or else the drawn face, as a `data:` address."""
    if jpeg:
        return f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
    return drawings.embedded(game.drawing(draft), draft.face, on_paper=on_paper)
