"""Replace the database with a backup, and keep what it held. Stop the server first."""

import argparse
from pathlib import Path

from sfrpg_site.cli import installed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a backup, from either database")
    parser.add_argument("--check", action="store_true", help="only verify the backup, and change nothing")


def run(arguments: argparse.Namespace) -> int:
    work = check if arguments.check else restore
    return installed.run("restore", lambda: work(arguments.file))


def check(file: Path) -> None:
    from sfrpg_site.backups import restoring

    print(
        f"The backup of {restoring.check(file):%Y-%m-%d %H:%M %Z} is whole, and this version can restore it."
    )


def restore(file: Path) -> None:
    from sfrpg_site.backups import restoring

    made_at = restoring.restore(file, lambda kept: print(f"The old data is kept in {kept}", flush=True))
    print(f"Restored the backup of {made_at:%Y-%m-%d %H:%M %Z}.")
