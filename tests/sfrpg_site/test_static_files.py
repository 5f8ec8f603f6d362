import gzip

from django.conf import settings
from django.templatetags.static import static

GZIP = {"Accept-Encoding": "gzip"}
STYLESHEET = (settings.ASSETS_DIR / "static/css/base.css").read_bytes()


def test_text_is_compressed_for_those_who_ask_and_fonts_are_not(client):
    url = static("css/base.css")
    assert gzip.decompress(client.get(url, headers=GZIP).getvalue()) == STYLESHEET
    assert client.get(url).getvalue() == STYLESHEET
    assert client.get(url, headers=GZIP | {"Range": "bytes=0-9"}).getvalue() == STYLESHEET[:10]
    assert client.get("/static/fonts/inter-400.woff2", headers=GZIP).getvalue().startswith(b"wOF2")


def test_only_the_address_of_the_present_content_is_kept_for_good(client):
    assert "immutable" in client.head(static("css/base.css"))["Cache-Control"]
    another_version = static("css/cards.css").partition("?")[2]
    for query in ("", another_version):
        assert client.head(f"/static/css/base.css?{query}")["Cache-Control"] == "max-age=60, public"


def test_a_compressed_file_is_not_sent_twice(client):
    first = client.get("/static/js/autosave.js", headers=GZIP)
    assert first.getvalue()
    again = client.get("/static/js/autosave.js", headers=GZIP | {"If-None-Match": first["ETag"]})
    assert again.status_code == 304
