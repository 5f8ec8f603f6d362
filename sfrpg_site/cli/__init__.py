"""The `sfrpg` command. Each subcommand's module has `add_arguments(parser)` and `run(arguments)`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from sfrpg_site.cli import backup, check, generate, hosts, pdf, reset_link, restore, serve, windows

COMMANDS = {
    "serve": serve,
    "check": check,
    "pdf": pdf,
    "generate": generate,
    "backup": backup,
    "restore": restore,
    "reset-link": reset_link,
    "hosts": hosts,
}
# What a shell reports for a program that SIGINT or SIGPIPE has ended.
INTERRUPTED = 130
READER_GONE = 141


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="sfrpg", description="A character builder for Starflight and three more games."
    )
    subparsers = parser.add_subparsers(title="commands", dest="command", required=True)
    for name, module in COMMANDS.items():
        module.add_arguments(subparsers.add_parser(name, help=module.__doc__, description=module.__doc__))
    arguments = parser.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name may hold letters that the terminal lacks
    windows.stop_when_window_closes()
    try:
        return int(COMMANDS[arguments.command].run(arguments))
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails again
        return READER_GONE
