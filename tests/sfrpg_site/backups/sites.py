"""Installations that real `sfrpg` processes work on."""

import os
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import connect

import psycopg
from django.conf import settings

from tests.sfrpg_site.cli.processes import CHECKOUT, COMMAND, environment, serving

HOUSE_NAME = "Żółć’s own"
PORTRAIT = bytes(range(256)) * 40
SFRPG = COMMAND[:-1]
MANAGE = [sys.executable, CHECKOUT / "manage.py"]


def postgres_url(name):
    return f"{os.environ['SFRPG_TEST_DATABASE_URL'].rpartition('/')[0]}/{name}"


def administer(statement):
    with psycopg.connect(os.environ["SFRPG_TEST_DATABASE_URL"], autocommit=True) as server:
        server.execute(statement)


@dataclass
class Site:
    data: Path
    url: str = ""
    secret_key: str = settings.SECRET_KEY  # empty for the one in the data folder

    @property
    def variables(self):
        return {"DATABASE_URL": self.url, "SFRPG_SECRET_KEY": self.secret_key}

    @property
    def file(self):
        return self.data / "sfrpg.sqlite3"

    def serving(self, command=COMMAND, port=0):
        return serving(self.data, command, port, **self.variables)

    def start(self, *command, **options):
        module = {"DJANGO_SETTINGS_MODULE": "sfrpg_site.settings.server"}
        variables = environment(self.data) | self.variables | module
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, env=variables, text=True, umask=0o022, **pipes, **options)

    def run(self, *arguments, program=SFRPG, status=0):
        """Returns all that was printed."""
        with self.start(*program, *arguments) as process:
            try:
                output = "".join(process.communicate(timeout=60))
            finally:
                process.kill()
        assert process.returncode == status, output
        return output

    def refusal(self, *arguments, **options):
        [line] = self.run(*arguments, status=1, **options).splitlines()
        return line

    @contextmanager
    def database(self):
        with closing(psycopg.connect(self.url) if self.url else connect(self.file)) as database:
            yield database
            database.commit()

    def column(self, query):
        with self.database() as database:
            return [row[0] for row in database.execute(query)]

    def kept(self):
        return sorted((self.data / "backups").glob("*"))
