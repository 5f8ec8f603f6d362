"""A character's stat block for chat and forums."""

import re
from collections.abc import Callable
from typing import NamedTuple

from characters.rules.bbcode import escape_bbcode
from characters.rules.game import StatBlockSection

MARKDOWN_SIGNS = re.compile(r"[\\`*_\[\]<>#|~&$:]")


def _escape_markdown(text: str) -> str:
    # A chat pings @everyone even after a backslash, but not across a zero-width space.
    return MARKDOWN_SIGNS.sub(r"\\\g<0>", text).replace("@", "@\u200b")


class TextFormat(NamedTuple):
    name: str
    escape: Callable[[str], str]
    bold: str = "{}"
    italic: str = "{}"
    line_break: str = "\n"

    def write(self, title: str, summary: str, sections: list[StatBlockSection]) -> str:
        # Each line opens with markup of ours, so no text of a user's can begin a list or a heading.
        lines = [self.bold.format(self.escape(title))]
        if summary:
            lines.append(self.italic.format(self.escape(summary)))
        for section in sections:
            items = ", ".join(f"{label} {value}".strip() for label, value in section.items)
            lines.append(f"{self.bold.format(self.escape(section.title) + ':')} {self.escape(items)}")
        return self.line_break.join(lines)


PLAIN = TextFormat("Plain text", str)
MARKDOWN = TextFormat("Markdown", _escape_markdown, "**{}**", "*{}*", line_break="  \n")
BBCODE = TextFormat("BBCode", escape_bbcode, "[b]{}[/b]", "[i]{}[/i]")
FORMATS = (PLAIN, MARKDOWN, BBCODE)
