"""Log lines without the secret part of any link."""

import logging
import re

# A link also turns up quoted inside another, as in ?next=%2Fjoin%2F...
SLASH = r"(?:/|%(?:25)*2F)+"
EQUALS = r"(?:=|%(?:25)*3D)"
TOKEN = re.compile(
    rf"({SLASH}(?:join|shared|viewscreen|reset{SLASH}\w+){SLASH}|(?:invite|first){EQUALS})[\w-]+",
    re.IGNORECASE,
)


class TokenHidingFormatter(logging.Formatter):
    """A formatter sees tracebacks too, which a filter would not."""

    def format(self, record: logging.LogRecord) -> str:
        return TOKEN.sub(r"\1[hidden]", super().format(record))
