"""Copy the whole database to a file. The server may keep running."""

import argparse
from pathlib import Path

from sfrpg_site.cli import installed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument(
        "file", metavar="FILE", nargs="?", type=Path, help="a new file, or an older backup to replace"
    )
    target.add_argument(
        "--automatic",
        action="store_true",
        help="do as the server does: back up if anything has changed, and delete those that have aged out",
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.automatic:
        return installed.run("backup", back_up_if_changed)
    return installed.run("backup", lambda: back_up(arguments.file))


def back_up_if_changed() -> None:
    from sfrpg_site.backups import automatic

    path = automatic.back_up_if_changed()
    print(f"Backed up to {path}" if path else "There is nothing new to back up.")


def back_up(file: Path) -> None:
    from sfrpg_site.backups import taking

    taking.back_up(file)
    print(f"Backed up to {file} ({file.stat().st_size:,} bytes).")
