"""Users' Markdown as HTML: no raw HTML, no pictures, and only links that are safe to follow."""

import re
from functools import lru_cache

from django.utils.html import linebreaks
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

MAX_NESTING = 12
SAFE_LINK = re.compile(r"https?://|mailto:|/(?![/\\])", re.IGNORECASE)
PUNCTUATION = re.compile(r"[\\`*_\[\]<>&~#]|^[-+=]|(?<=\d)[.)](?=\s|$)", re.MULTILINE)


class SafeMarkdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return bool(SAFE_LINK.match(url))


# One reference could repeat a long address thousands of times. An indent is seldom meant as code.
_parser = SafeMarkdown("commonmark", {"html": False, "breaks": True, "maxNesting": MAX_NESTING})
_parser.enable("strikethrough").disable(["image", "reference", "code"])


def plain_as_html(text: str) -> SafeString:
    return mark_safe(linebreaks(text, autoescape=True))


@lru_cache(maxsize=64)
def markdown_as_html(text: str) -> SafeString:
    tokens = _parser.parse(text)
    if any(token.nesting > 0 and token.level >= MAX_NESTING - 1 for token in tokens):
        return plain_as_html(text)  # the parser drops what lies deeper
    headings = [token for token in tokens if token.type.startswith("heading_")]
    top = min((token.tag for token in headings), default="")
    for token in headings:  # they stand under the page's own
        token.tag = "h3" if token.tag == top else "h4"
    for token in tokens:
        for child in token.children or ():
            if child.type == "link_open":
                child.attrSet("rel", "nofollow noreferrer")
    return mark_safe(_parser.renderer.render(tokens, _parser.options, {}))


def plain_as_markdown(text: str) -> str:
    """Markdown that reads as the text does."""
    return PUNCTUATION.sub(r"\\\g<0>", text)
