from characters.rules.comparison import digest_of


class RefusedError(Exception):
    """An operation that was turned down whole. The message is for the person who asked for it."""


class StalePreviewError(RefusedError):
    def __init__(self, subject: object) -> None:
        super().__init__(f"{subject} changed after you opened this page, so nothing was done. Read it again.")


class UnconfirmedError(Exception):
    """An operation that waits for its author to read what it would cost. Nothing has been stored."""

    def __init__(self, warnings: list[str]) -> None:
        super().__init__(" ".join(warnings))
        self.warnings = warnings
        self.confirmation = digest_of(warnings)


def require_confirmation(warnings: list[str], confirmation: str) -> None:
    """A confirmation holds only for the very warnings that it answered."""
    if warnings and confirmation != digest_of(warnings):
        raise UnconfirmedError(warnings)
