"""Print a link with which someone chooses a new password."""

import argparse
import sys

from sfrpg_site.cli import installed
from sfrpg_site.cli.accounts import account_named

LOCAL_ADDRESS = "http://127.0.0.1:8000"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("username", help="whose password to reset")
    parser.add_argument(
        "--address", help=f"where they open the site (default: SFRPG_PUBLIC_URL, or else {LOCAL_ADDRESS})"
    )


def run(arguments: argparse.Namespace) -> int:
    return installed.run("reset-link", lambda: _print_link(arguments.username, arguments.address))


def _print_link(username: str, address: str | None) -> None:
    from django.conf import settings

    from sfrpg_site.accounts import password_reset

    user, site = account_named(username), address or settings.SITE_URL or LOCAL_ADDRESS
    print(site.rstrip("/") + password_reset.path_for(user))
    hours = password_reset.hours_valid()
    print(f"Give it to {user.username} only. It works once, within {hours} hours.", file=sys.stderr)
