"""The `sfrpg` command as a real process, on loopback."""

import os
import re
import select
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[3]
COMMAND = [sys.executable, "-c", "import sys; from sfrpg_site.cli import main; sys.exit(main())", "serve"]


def environment(data):
    inherited = {
        k: v
        for k, v in os.environ.items()
        if not k.startswith(("SFRPG_", "DATABASE_", "DJANGO_", "PYTHONUN"))
    }
    return inherited | {
        "SFRPG_DATA_DIR": str(data),
        "PYTHONPATH": str(CHECKOUT),
        "DJANGO_SETTINGS_MODULE": "another_project.settings",
    }


@dataclass
class Server:
    process: subprocess.Popen
    data: Path
    port: int
    greeting: str

    def exchange(self, path, method="GET", headers=None, body=None):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return response, response.read()

    def request(self, path, method="GET", headers=None):
        response, page = self.exchange(path, method, headers)
        return response.status, page


@contextmanager
def serving(data, command=COMMAND, port=0, **overrides):
    with subprocess.Popen(
        [*command, "--port", str(port)],
        cwd=data.parent,
        env=environment(data) | overrides,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        umask=0o022,
    ) as process:
        try:
            assert select.select([process.stdout], [], [], 60)[0], "no address was printed"
            greeting = ""
            for line in process.stdout:
                greeting += line
                if "Ctrl-C" in line:
                    break
            assert greeting, process.stderr.read()
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", greeting)[1])
            yield Server(process, data, port, greeting)
        finally:
            process.kill()


def refusal(data, *arguments, **overrides):
    result = subprocess.run(
        [*COMMAND, *arguments], env=environment(data) | overrides, capture_output=True, text=True, timeout=60
    )
    assert (result.returncode, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    return line
