"""`sfrpg serve` on loopback, with baseline A added and the rate limits raised."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple


class Server(NamedTuple):
    pid: int
    port: int

    def megabytes(self):
        """The proportional set size of the server and all its descendants. Only Linux reports it."""
        pids, total = [self.pid], 0
        for pid in pids:
            process = Path(f"/proc/{pid}")
            pids += [child for each in process.glob("task/*/children") for child in each.read_text().split()]
            total += int(re.search(r"^Pss: +(\d+)", (process / "smaps_rollup").read_text(), re.M)[1])
        return total * 1024 / 1e6


@contextmanager
def serving(data):
    command, variables = [sys.executable, "-m", __name__], os.environ | {"SFRPG_DATA_DIR": str(data)}
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Server(process.pid, int(re.search(r":(\d+)/", process.stdout.readline())[1]))
        finally:
            process.terminate()


if __name__ == "__main__":
    from sfrpg_site.cli import main
    from sfrpg_site.settings import server as settings

    settings.ROOT_URLCONF = "tests.bench.baselines"
    settings.RATE_LIMITS = {name: (10**6, period) for name, (_most, period) in settings.RATE_LIMITS.items()}
    sys.exit(main(["serve", "--port", "0"]))
