"""Finding things by name, whatever the letter case and accents."""

import unicodedata


def plain(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def has_words(text: str, search: str) -> bool:
    searched = plain(text) if search else ""
    return all(word in searched for word in plain(search).split())


def starts_a_word(start: str, words: str) -> bool:
    """Both are plain already."""
    return f" {start}" in f" {words}"
