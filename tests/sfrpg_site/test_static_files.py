import gzip
import re

import pytest
from django.conf import settings

from tests.sfrpg_site.cli.processes import serving

GZIP = {"Accept-Encoding": "gzip"}
STYLESHEET = (settings.ASSETS_DIR / "static/css/cards.css").read_bytes()


@pytest.fixture(scope="module")
def get(tmp_path_factory):
    def ask(path, **headers):
        return server.exchange(path, headers=headers)

    data = tmp_path_factory.mktemp("data")
    with serving(data) as server:
        yield ask
        server.process.terminate()
        server.process.wait()
    assert not list(data.glob(".static-*"))


@pytest.fixture(scope="module")
def url(get):
    return re.search(r'"(/static/css/cards\.[^"]+)"', get("/")[1].decode())[1]


def test_text_is_compressed_for_those_who_ask_and_fonts_are_not(get, url):
    assert gzip.decompress(get(url, **GZIP)[1]) == STYLESHEET
    assert get(url)[1] == STYLESHEET
    assert get(url, Range="bytes=0-9")[1] == STYLESHEET[:10]
    assert get("/static/fonts/inter-400.woff2", **GZIP)[1].startswith(b"wOF2")


def test_only_the_address_of_the_present_content_is_kept_for_good(get, url):
    assert "immutable" in get(url)[0].headers["Cache-Control"]
    assert get("/static/css/cards.css")[0].headers["Cache-Control"] == "max-age=60, public"


def test_a_compressed_file_is_not_sent_twice(get):
    first, _content = get("/static/js/autosave.js", **GZIP)
    assert get("/static/js/autosave.js", **GZIP, **{"If-None-Match": first.headers["ETag"]})[0].status == 304
