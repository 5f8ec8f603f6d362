"""What other devices can call this machine. All of it is asked of the kernel, so nothing is sent."""

import socket
import sys
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address

from sfrpg_site.cli import windows

EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # each with an address that a browser can open
SIOCGIFADDR = 0x8915 if sys.platform == "linux" else 0xC0206921  # the second is for macOS and the BSDs
WIFI_OR_CABLE = ("wl", "en", "eth")


@dataclass(frozen=True)
class Reach:
    """How a listening socket is reached."""

    own_url: str
    shared_urls: list[str]  # the likeliest first; none when only this machine can connect
    allowed_hosts: list[str]


def reach(host: str, bound_host: str, port: int) -> Reach:
    def url(name: str) -> str:
        return f"http://{in_url(name)}:{port}"

    if bound_host in EVERY_ADDRESS:
        addresses, names = own_addresses(), own_names()
        # With no address to list, refusing unknown ones would lock everybody out.
        allowed = [*addresses, *names] if addresses else ["*"]
        return Reach(url(EVERY_ADDRESS[bound_host]), [url(name) for name in addresses or names[:1]], allowed)
    allowed = [in_url(host), in_url(bound_host)]
    if ip_address(bound_host).is_loopback:
        return Reach(url(host), [], allowed)
    # The number, because a phone may not know a name that this machine does.
    return Reach(url(host), [url(bound_host)], [*allowed, *own_names()])


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def own_names() -> list[str]:
    """The multicast DNS name first, which phones can look up without a router's help."""
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return list(dict.fromkeys([f"{short}.local", short, name]))


def own_addresses() -> list[str]:
    """Wi-Fi and cable come before the bridges of containers and the tunnels of VPNs."""
    ranked = sorted(
        (not name.startswith(WIFI_OR_CABLE), address.is_link_local, not address.is_private, name, address)
        for name, address in interfaces().items()
        if not address.is_loopback
    )
    return [str(address) for *_rank, address in ranked]


def interfaces() -> dict[str, IPv4Address]:
    if sys.platform == "win32":
        return windows.interfaces()
    import fcntl

    found = {}
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
        for _index, name in socket.if_nameindex():
            try:
                # A struct ifreq: 16 bytes of name, then a sockaddr_in whose address starts at its fifth byte.
                reply = fcntl.ioctl(handle, SIOCGIFADDR, name.encode().ljust(40, b"\0"))
            except OSError:  # it has no IPv4 address
                continue
            found[name] = IPv4Address(reply[20:24])
    return found
