"""The environment variables that say who may reach the site, checked."""

import os
import re
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_network

from django.core.exceptions import ImproperlyConfigured

LABEL = r"[a-z0-9](?:[a-z0-9-]*[a-z0-9])?"
ORIGIN = re.compile(
    r"(?:(?P<scheme>https?)://)?"
    rf"(?P<host>{LABEL}(?:\.{LABEL})*|\[[0-9a-f:]+\])\.?(?::(?P<port>[0-9]{{1,5}}))?/*"
)
DEFAULT_PORTS = {"http": 80, "https": 443}
HTTPS_PORTS = (443, 8443)
HOME_NETWORK_ENDINGS = (".local", ".localhost", ".lan", ".home", ".home.arpa", ".internal")
EXAMPLE = "An example: https://sfrpg.example.org,http://nas.local:8000"


@dataclass(frozen=True)
class PublicAddress:
    scheme: str
    host: str
    port: int

    @property
    def is_secure(self) -> bool:
        return self.scheme == "https"

    @property
    def is_loopback(self) -> bool:
        return self.host in ("localhost", "127.0.0.1", "[::1]")

    @property
    def authority(self) -> str:
        """As a browser writes it in an Origin header, which never names the default port."""
        return self.host if self.port == DEFAULT_PORTS[self.scheme] else f"{self.host}:{self.port}"

    @property
    def url(self) -> str:
        return f"{self.scheme}://{self.authority}"


def _listed(variable: str) -> list[str]:
    # Windows keeps the quotes of `set NAME="value"`, and so does a container's file of variables.
    return re.findall(r"""[^\s,;"']+""", os.environ.get(variable, "").lower())


def proxies() -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(text, strict=False) for text in _listed("SFRPG_PROXY")]
    except ValueError:
        raise ImproperlyConfigured(
            "SFRPG_PROXY must be the IP address or network that the proxy connects from, such as 172.18.0.1."
        ) from None


def public_addresses() -> list[PublicAddress]:
    typed = _listed("SFRPG_PUBLIC_URL")
    addresses = []
    for number, text in enumerate(typed, 1):
        if not (address := parse_address(text)):
            # The value is not repeated, because it may hold a password.
            which = f" (address {number} of {len(typed)})" if len(typed) > 1 else ""
            raise ImproperlyConfigured(f"SFRPG_PUBLIC_URL {_fault(text)}{which}. {EXAMPLE}")
        addresses.append(address)
    return list(dict.fromkeys(addresses))


def parse_address(text: str) -> PublicAddress | None:
    if not (match := ORIGIN.fullmatch(text.lower())):
        return None
    host, port = match["host"], int(match["port"]) if match["port"] else None
    is_number = host.startswith("[") or host.rpartition(".")[2].isdecimal()
    if is_number:
        try:
            number = IPv6Address(host[1:-1]) if host.startswith("[") else IPv4Address(host)
        except ValueError:
            return None
        if number.is_unspecified:
            return None
        host = f"[{number}]" if number.version == 6 else host
    # A bare name on the internet means HTTPS, so that no slip sends passwords across it in the clear.
    is_on_internet = "." in host and not is_number and not host.endswith(HOME_NETWORK_ENDINGS)
    means_https = is_on_internet if port is None else port in HTTPS_PORTS
    scheme = match["scheme"] or ("https" if means_https else "http")
    port = DEFAULT_PORTS[scheme] if port is None else port
    return PublicAddress(scheme, host, port) if 0 < port <= 65535 else None


def _fault(text: str) -> str:
    rest = re.sub("^https?://", "", text)
    if "://" in rest or re.match("https?:?/", rest):
        return "must start with https:// or http://"
    if re.search("[/?#]", rest.rstrip("/")):
        return "must have no path, because the site needs a host name to itself"
    if "@" in rest:
        return "must have no username or password"
    if not rest.isascii():
        return "must give its host name in the ASCII (xn--) form"
    if rest.startswith(("0.0.0.0", "[::]")):
        return "must be what people type in a browser, not the address given to --host"
    return "must name one host in each address, with an optional port from 1 to 65535"


def sign_up_is_open(*, shared: bool) -> bool:
    """Once other machines can reach the site, only the host's say-so keeps sign-up open."""
    value = os.environ.get("SFRPG_OPEN_SIGN_UP", "").strip()
    if value not in ("", "0", "1"):
        raise ImproperlyConfigured(f"SFRPG_OPEN_SIGN_UP must be 1 or 0, not {value!r}.")
    return value == "1" or not shared
