"""Copy the whole database to a file. The server may keep running."""

import argparse
from pathlib import Path

from sfrpg_site.cli import installed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a new file, or an older backup to replace")


def run(arguments: argparse.Namespace) -> int:
    return installed.run("backup", lambda: back_up(arguments.file))


def back_up(file: Path) -> None:
    from sfrpg_site.backups import taking

    taking.back_up(file)
    print(f"Backed up to {file} ({file.stat().st_size:,} bytes).")
