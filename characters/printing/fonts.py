"""Telling people which of their letters a PDF cannot draw, and what to install."""

import unicodedata

from django.utils.html import format_html
from django.utils.text import get_text_list
from fontTools.unicodedata import script, script_name

from characters.printing import engine, long_texts, typefaces
from characters.printing.document import Paper

LETTERS_NAMED = 12
CJK_SCRIPTS = {"Hani", "Hira", "Kana", "Hang", "Bopo"}
SHARED_SCRIPTS = {"Zyyy", "Zinh", "Latn", "Grek", "Cyrl"}
UNKNOWN_SCRIPT = "Zzzz"
EMOJI = (range(0x2600, 0x27C0), range(0x1F000, 0x1FB00))


def unprintable_notice(text: str) -> str:
    """Empty when all will print. For letters beyond our own fonts, it may raise PrinterBusyError."""
    if not (missing := _unprintable(text)):
        return ""
    named = [_name(letter) for letter in missing[:LETTERS_NAMED]]
    if more := len(missing) - len(named):
        named.append(f"{more} more")
    fonts = sorted({_font_for(letter) for letter in missing})
    return (
        f"No installed font can draw {get_text_list([*named], 'and')}, so the PDF shows boxes instead: "
        f"install {get_text_list([*fonts], 'and')} where SFRPG runs, then start it again."
    )


def _unprintable(text: str) -> list[str]:
    doubtful = {letter for letter in set(text) - typefaces.letters_in(typefaces.TEXT) if not letter.isspace()}
    if not doubtful or not engine.pdf_available():  # without Pango, the reader's browser finds the fonts
        return []
    specimen = long_texts.in_pieces(format_html("<p>{}</p>", " ".join(doubtful)))
    missing = engine.missing_glyphs(specimen, Paper.A4.stylesheets) & doubtful
    return [letter for letter in dict.fromkeys(text) if letter in missing]


def _name(letter: str) -> str:
    code = f"U+{ord(letter):04X}"  # the reader's screen may lack the font too
    return f"{letter} ({code})" if letter.isprintable() else code


def _font_for(letter: str) -> str:
    code = script(letter)
    if any(ord(letter) in block for block in EMOJI):
        return "Noto Color Emoji"
    if code == UNKNOWN_SCRIPT:
        return "the font that the text was written in"
    if code in CJK_SCRIPTS or (code in SHARED_SCRIPTS and unicodedata.east_asian_width(letter) in "WFH"):
        return "Noto Sans CJK"
    if code in SHARED_SCRIPTS:
        return "Noto Sans Symbols" if unicodedata.category(letter).startswith("S") else "Noto Sans"
    return f"Noto Sans {script_name(code)}"
