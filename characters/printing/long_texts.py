"""Keeping the cost of a layout in step with the length of its text.

Both functions read our templates' markup, where users' words are escaped, so every `<` opens a tag.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape, unescape
from math import ceil

from characters.services.errors import RefusedError

MOST_PAGES_OF_A_TEXT, MOST_PAGES = 50, 150
LINES_TO_A_PAGE, LETTERS_TO_A_LINE = 55, 120
LINES_TO_A_LOG_HEADING = 4
PIECE = 1_000  # letters
LONGEST_MIXED_WORD = 40  # letters, in more than one style
LONGEST_CLUSTER = 30  # marks on one letter
ZERO_WIDTH_SPACE, JOINER = "\u200b", "\u200d"

TAG = re.compile(r"(<[^>]*>)")
STYLE_TAG = re.compile(r"</?(?:a|em|strong|s|code)[ >]")
HEADING = re.compile(r"<h[12]\b")
SUBHEADING = '<p class="label marks"'
ARTICLE = re.compile(r'<article\s+class="([\w-]+)[^>]*?data-name="([^"]*)"')
LINE_END = re.compile("[\n\x85\u2028\u2029]")

# By the class of the article that holds the text.
WAYS_OUT = {
    "record": "Untick its section on the print page, or shorten it.",
    "log": "Choose a kind or search the log to leave it out, or download the Markdown.",
}


class TooLongToPrintError(RefusedError):
    def __init__(self, cause: str, way_out: str) -> None:
        super().__init__(f"{cause} {way_out} The printable page has no such limit.")
        self.cause = cause


def in_pieces(markup: str) -> str:
    """For each line, WeasyPrint may measure all the text up to the next tag. This keeps a tag near."""
    parts = TAG.split(markup)
    word = 0
    for at in range(2, len(parts), 2):
        tag, text = parts[at - 1], parts[at]
        if len(text.strip(" \n")) > PIECE:
            parts[at] = "<wbr>".join(map(escape, _pieces(unescape(text))))
        if not STYLE_TAG.match(tag):
            word = 0
        # A change of style is no place to wrap, so the word would run off the page. A <wbr> there is missed.
        if word and (first := text.partition(" ")[0]) and word + len(first) > LONGEST_MIXED_WORD:
            parts[at], word = ZERO_WIDTH_SPACE + parts[at], 0
        _, space, last = text.rpartition(" ")
        word = len(last) + (0 if space else word)
    return "".join(parts)


def _pieces(text: str) -> Iterator[str]:
    start = 0
    while (end := start + PIECE) < len(text):
        between_letters = (at for at in range(end, end - LONGEST_CLUSTER, -1) if _starts_a_letter(text, at))
        end = text.rfind(" ", start + PIECE // 2, end) + 1 or next(between_letters, end)
        yield text[start:end]
        start = end
    yield text[start:]


def _starts_a_letter(text: str, at: int) -> bool:
    return not unicodedata.category(text[at]).startswith("M") and JOINER not in text[at - 1 : at + 1]


@dataclass
class Passage:
    """What stands under one heading."""

    heading: str = ""
    kind: str = ""  # of article
    title: str = ""  # of the article
    lines: float = 0

    @property
    def name(self) -> str:
        return f"“{self.heading}”" + f" on the sheet of {self.title}" * (self.kind == "record")


def check_length(markup: str) -> None:
    """Raises TooLongToPrintError, which names the longest text."""
    passages = _passages(markup)
    longest = max(passages, key=lambda passage: passage.lines)
    pages = ceil(longest.lines / LINES_TO_A_PAGE)
    total = ceil(sum(passage.lines for passage in passages) / LINES_TO_A_PAGE)
    if pages > MOST_PAGES_OF_A_TEXT:
        cause = f"{longest.name} counts as {pages:,} pages, and a PDF allows a text {MOST_PAGES_OF_A_TEXT}."
    elif total > MOST_PAGES:
        cause = (
            f"These texts count as {total:,} pages, and a PDF allows {MOST_PAGES}. "
            f"The longest is {longest.name}, with {pages}."
        )
    else:
        return
    raise TooLongToPrintError(cause, WAYS_OUT.get(longest.kind, "Print fewer at a time."))


def _passages(markup: str) -> list[Passage]:
    """Outside prose, only a text of a line or more counts: the rest is the same on any sheet."""
    passages = [Passage()]
    heading = kind = title = ""
    in_prose = in_code = False
    parts = TAG.split(markup)
    for tag, escaped in zip(parts[1::2], parts[2::2], strict=True):
        text = unescape(escaped)
        if article := ARTICLE.match(tag):
            kind, title = article[1], unescape(article[2])
        elif HEADING.match(tag):
            heading = text.strip()
            passages.append(Passage(heading, kind, title, LINES_TO_A_LOG_HEADING * (kind == "log")))
        elif tag.startswith(SUBHEADING):
            passages.append(Passage(f"{heading}: {text.strip()}", kind, title))
        in_prose = tag.startswith('<div class="prose') or (in_prose and tag != "</div>")
        in_code = tag == "<pre>" or (in_code and tag != "</pre>")
        if not in_code:
            text = re.sub("[ \t\n]+", " ", text).strip(" ")
        lines = _width(text) / LETTERS_TO_A_LINE + len(LINE_END.findall(text))
        if in_prose and not tag.startswith("</"):
            lines += 1  # a tag starts a line, or takes as long to lay out as one
        if in_prose or lines >= 1:
            passages[-1].lines += lines
    return passages


def _width(text: str) -> int:
    wide = 0 if text.isascii() else sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return len(text) + wide
