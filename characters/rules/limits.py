"""What a table grants a character, and finds against it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from characters.rules.findings import Finding, Severity, error


@dataclass(frozen=True, slots=True)
class Limits:
    """What a GM has granted one character. The default is a character built alone."""

    hero_points: int | None = None
    has_gm: bool = False
    findings: tuple[Finding, ...] = ()  # what the table finds, beyond the game's own rules
    exceptions: Mapping[str, str] = field(default_factory=dict, hash=False)  # by error, why it is allowed

    def check_claim(self, claimed: int, code: str, message: str, step: str, field: str) -> Iterator[Finding]:
        """Claiming more than was granted breaks a rule. `message` has a place for `granted`."""
        if self.hero_points is not None and claimed > self.hero_points:
            yield error(code, message.format(granted=self.hero_points), step, field)

    def applied_to(self, findings: list[Finding]) -> list[Finding]:
        return [self._excused(finding) for finding in (*findings, *self.findings)]

    def _excused(self, finding: Finding) -> Finding:
        if finding.message not in self.exceptions:
            return finding
        return replace(finding, level=Severity.ADVICE, exception=self.exceptions[finding.message])


NO_LIMITS = Limits()
