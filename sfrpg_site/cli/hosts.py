"""List, add or remove hosts, who may issue password reset links in the app."""

import argparse

from sfrpg_site.cli import installed
from sfrpg_site.cli.accounts import account_named, accounts


def add_arguments(parser: argparse.ArgumentParser) -> None:
    change = parser.add_mutually_exclusive_group()
    change.add_argument("--add", metavar="USERNAME", help="make this account a host")
    change.add_argument("--remove", metavar="USERNAME", help="make this host an ordinary account")


def run(arguments: argparse.Namespace) -> int:
    return installed.run("hosts", lambda: _change_and_list(arguments.add, arguments.remove))


def _change_and_list(added: str | None, removed: str | None) -> None:
    for username, is_host in ((added, True), (removed, False)):
        if username is not None:
            accounts().filter(pk=account_named(username).pk).update(is_host=is_host)
    hosts = accounts().filter(is_host=True).order_by("key").values_list("username", flat=True)
    print("\n".join(hosts) or "There is no host. Name one with --add.")
