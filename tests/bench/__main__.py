"""Measures each speed target against its baseline, within one run."""

import argparse
import os
import platform
import signal
import tempfile
from contextlib import ExitStack
from pathlib import Path

import django


def main(folder):
    os.environ.update(
        DJANGO_SETTINGS_MODULE="sfrpg_site.settings.server",
        SFRPG_DATA_DIR=str(folder / "small"),
        SFRPG_SECRET_KEY="a key that is only for the benchmark",
        SFRPG_PUBLIC_URL="",
        DATABASE_URL="",
    )
    django.setup()
    from tests.bench.rows import ROWS, Bench

    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)} (default: all)")
    parser.add_argument("--samples", type=int, default=60, help="for a page; slow work takes a sixth as many")
    arguments = parser.parse_args()
    if unknown := set(arguments.rows) - set(ROWS):
        parser.error(f"no row is called {', '.join(sorted(unknown))}. Choose from {', '.join(ROWS)}.")
    if not 6 <= arguments.samples <= 98:  # past that, an autosave would repeat a value and find it kept
        parser.error("--samples must be from 6 to 98.")

    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}\n")
    print("| Work | Median | Baseline | Result | Target | |\n|---|--:|--:|--:|--:|---|")
    with ExitStack() as stack:
        bench = Bench(folder, arguments.samples, stack)
        for name in arguments.rows or ROWS:
            for line in ROWS[name](bench):
                print(line, flush=True)
    print(f"\nLoad {os.getloadavg()[0]:.1f}")


signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers and the folder go too
with tempfile.TemporaryDirectory(prefix="sfrpg-bench-") as temporary:
    main(Path(temporary))
