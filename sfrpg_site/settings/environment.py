"""The environment variables that say who may reach the site, checked."""

import os
import re
from dataclasses import dataclass

from django.core.exceptions import ImproperlyConfigured

LABEL = r"[a-z0-9](?:[a-z0-9-]*[a-z0-9])?"
HTTPS_ORIGIN = re.compile(
    rf"https://(?P<host>{LABEL}(?:\.{LABEL})*|\[[0-9a-f:]+\])(?::(?P<port>[0-9]{{1,5}}))?/?"
)
HTTPS_PORT = 443


@dataclass(frozen=True)
class PublicAddress:
    host: str
    port: int

    @property
    def authority(self) -> str:
        """As a browser writes it in an Origin header, which never names the default port."""
        return self.host if self.port == HTTPS_PORT else f"{self.host}:{self.port}"

    @property
    def url(self) -> str:
        return f"https://{self.authority}"


def public_address() -> PublicAddress | None:
    value = os.environ.get("SFRPG_PUBLIC_URL", "").strip().lower()
    if not value:
        return None
    match = HTTPS_ORIGIN.fullmatch(value)
    if match and 0 < (port := int(match["port"] or HTTPS_PORT)) <= 65535:
        return PublicAddress(match["host"], port)
    # The value is not repeated, because it may hold a password.
    raise ImproperlyConfigured(f"SFRPG_PUBLIC_URL {_fault(value)}. An example: https://sfrpg.example.org")


def _fault(url: str) -> str:
    if not url.startswith("https://"):
        return "must start with https://"
    rest = url.removeprefix("https://").removesuffix("/")
    if re.search("[/?#]", rest):
        return "must have no path, because the site needs a host name to itself"
    if "@" in rest:
        return "must have no username or password"
    if not rest.isascii():
        return "must give its host name in the ASCII (xn--) form"
    return "must name one host, with an optional port from 1 to 65535"


def sign_up_is_open(*, shared: bool) -> bool:
    """Once other machines can reach the site, only the host's say-so keeps sign-up open."""
    value = os.environ.get("SFRPG_OPEN_SIGN_UP", "").strip()
    if value not in ("", "0", "1"):
        raise ImproperlyConfigured(f"SFRPG_OPEN_SIGN_UP must be 1 or 0, not {value!r}.")
    return value == "1" or not shared
