"""A real server of this version starts on what 0.1.0 stored, in all four games, and nothing is lost.

That release made every `in-use.*` specimen from one installation: its data folder as a crash leaves it, with
the last changes still in the write-ahead log; its backup; and a dump of its PostgreSQL database.
`in-use.seen.json` is what it showed, with the addresses in its links and QR codes.
"""

import gzip
import hashlib
import html
import json
import re
import sys
import tarfile
from pathlib import Path

from tests.sfrpg_site.backups.sites import Site
from tests.sfrpg_site.backups.test_specimens import holds

FOLDER = Path(__file__).with_name("specimens") / "0.1.0"
SEEN = json.loads((FOLDER / "in-use.seen.json").read_bytes())
PASSWORD = "orbital-pollen-43"


def left_by_the_release():
    with tarfile.open(FOLDER / "in-use.folder.tar.xz") as folder:
        return {each.name: folder.extractfile(each).read() for each in folder}


class Visitor:
    """Keeps cookies, as a browser does."""

    def __init__(self, server, **cookies):
        self.server, self.cookies = server, cookies

    def send(self, path, method="GET", body=None):
        headers = {
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
            "Content-Type": "application/x-www-form-urlencoded",
        }
        response, content = self.server.exchange(path, method, headers, body)
        self.cookies |= dict(
            each.partition(";")[0].split("=", 1) for each in response.headers.get_all("Set-Cookie", [])
        )
        return response, content

    def fetch(self, path):
        response, content = self.send(path)
        assert response.status == 200, path
        return content

    def read(self, path):
        return " ".join(html.unescape(re.sub("<[^>]+>", " ", self.fetch(path).decode())).split())

    def sign_in(self, name):
        path = self.send("/sheet/")[0].getheader("Location")
        self.fetch(path)
        form = f"username={name}&password={PASSWORD}&csrfmiddlewaretoken={self.cookies['csrftoken']}"
        assert self.send(path, "POST", form)[0].status == 302
        return self


def check_characters(site):
    now = json.loads(site.run("tests.sfrpg_site.backups.stored_facts", program=[sys.executable, "-m"]))
    assert now.keys() == SEEN["characters"].keys()
    for key, then in SEEN["characters"].items():
        for fact in then:
            assert holds(now[key][fact], then[fact]), (then["name"], fact, now[key][fact])


def check_addresses(server, people):
    anyone = Visitor(server)
    for link in SEEN["share_links"]:
        assert link["name"] in anyone.read(link["path"])
    for portrait in SEEN["portraits"]:
        visitor = people[portrait["user"]] if portrait["user"] else anyone
        assert hashlib.sha256(visitor.fetch(portrait["path"])).hexdigest() == portrait["sha256"]
    for sheet in SEEN["sheets"]:
        owner, code = people[sheet["user"]], sheet["code"]
        page = owner.read(sheet["path"])
        assert sheet["verdict"] in page, sheet
        assert f"Sheet {code} shows revision {sheet['revision']} of {sheet['name']}" in page
        typed, _ = owner.send(f"/sheet/?code={code.lower().replace('-', '')}")
        assert typed.getheader("Location") == sheet["path"]


def check_reprints(people):
    """A sheet that has not changed is printed with the code that it had."""
    kept = {each["name"]: key for key, each in SEEN["characters"].items() if each["name"].endswith(" kept")}
    sheets = [each for each in SEEN["sheets"] if each["name"] in kept]
    assert len(sheets) == 4
    for sheet in sheets:
        assert sheet["code"] in people[sheet["user"]].read(f"/characters/{kept[sheet['name']]}/print/a4/")


def test_the_specimen_has_some_of_everything():
    for fact in ("stats", "counters", "approved_revision", "rolls", "checks"):
        assert any(each[fact] for each in SEEN["characters"].values()), fact
    assert all(SEEN[kind] for kind in ("share_links", "portraits", "sheets"))
    assert len({each["verdict"] for each in SEEN["sheets"]}) == 5
    assert left_by_the_release()["sfrpg.sqlite3-wal"]


def test_the_released_database_is_upgraded_in_place(new_site):
    files = left_by_the_release()
    if new_site.url:
        with new_site.database() as database:
            database.execute(gzip.decompress((FOLDER / "in-use.postgres.sql.gz").read_bytes()))
        site = Site(new_site.data, new_site.url, secret_key=files["secret-key"].decode())
    else:
        site = Site(new_site.data, secret_key="")
        site.data.mkdir()
        for name, content in files.items():
            (site.data / name).write_bytes(content)
    with site.serving() as server:
        people = {name: Visitor(server, sessionid=session) for name, session in SEEN["sessions"].items()}
        check_characters(site)
        check_addresses(server, people)
        check_reprints(people)


def test_the_released_backup_is_whole_on_a_machine_with_another_secret_key(new_site):
    new_site.run("restore", FOLDER / "in-use.backup.zip")
    with new_site.serving() as server:
        people = {name: Visitor(server).sign_in(name) for name in SEEN["sessions"]}
        check_characters(new_site)
        check_addresses(server, people)
        check_reprints(people)
