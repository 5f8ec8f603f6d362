"""What `sfrpg serve` prints once it is ready."""

import io
import sys

from sfrpg_site.cli.network import Reach
from sfrpg_site.installation import data_path

WHITE_ON_BLACK = "\x1b[97;40m{}\x1b[0m"


def greet(reach: Reach, site_url: str, *, sign_up_open: bool, first_account_link: str | None) -> None:
    from sfrpg_site.settings.environment import parse_address  # it loads Django

    print(f"SFRPG is running at {reach.own_url}/")
    print(f"Its data is in {_data_place()}")
    if site_url:
        print(f"\n{qr_code(f'{site_url}/')}\n")
        if site_url in reach.shared_urls:
            _describe_network(reach)
        elif site_url.startswith("https:"):
            print(f"Others open {site_url}/ once your proxy forwards it to this server.")
        elif (address := parse_address(site_url)) and address.is_loopback:
            print(f"Open {site_url}/ here. For other devices, put their address first in SFRPG_PUBLIC_URL.")
        else:
            print(f"Others open {site_url}/")
        _describe_named_addresses(reach)
        print(f"Sign-up is {'open to anyone who can connect' if sign_up_open else 'by invitation'}.")
    if first_account_link:
        print(f"Create the first account with this link, which works once:\n  {first_account_link}")
    print("Press Ctrl-C to stop.", flush=True)


def _data_place() -> str:
    from django.db import connection

    if connection.vendor == "sqlite":
        return str(data_path())
    return f"the PostgreSQL database {connection.settings_dict['NAME']}"


def _describe_network(reach: Reach) -> None:
    likeliest, *others = reach.shared_urls
    print(f"Phones and laptops on this network open {likeliest}/")
    if others:
        print(f"This machine is also at {', '.join(others)}. Choose one with --host if that one fails.")
    if "*" in reach.allowed_hosts:
        print("No network address was found. If that name fails, give this machine's address as --host.")


def _describe_named_addresses(reach: Reach) -> None:
    from django.conf import settings

    if others := settings.PUBLIC_ADDRESSES[1:]:
        print(f"It also answers at {', '.join(f'{each.url}/' for each in others)}")
    if not reach.shared_urls and not all(each.is_secure for each in settings.PUBLIC_ADDRESSES):
        print("Only this machine can connect. Unless a tunnel or proxy runs on it, add --host 0.0.0.0.")


def qr_code(url: str) -> str:
    import segno

    drawing = io.StringIO()
    has_blocks = sys.stdout.encoding.lower().startswith("utf")
    segno.make_qr(url).terminal(drawing, compact=has_blocks)
    # The light squares are the ones drawn, so a light theme would show a negative.
    has_colors = sys.stdout.isatty() and sys.platform != "win32"  # its older console prints the codes
    style = WHITE_ON_BLACK if has_blocks and has_colors else "{}"
    return "\n".join(style.format(line) for line in drawing.getvalue().splitlines())
