"""The renderer fetches nothing, takes turns, and may be absent."""

from base64 import b64encode
from io import BytesIO
from threading import Thread
from wsgiref.simple_server import make_server

import pytest
from django.urls import reverse
from pypdf import PdfReader

from characters.printing import engine
from tests.characters.printing.printouts import portrait
from tests.pdf_tools import pdf_text


def images_drawn(source):
    return len(PdfReader(BytesIO(engine.write_pdf(f'<img src="{source}">', [], {}))).pages[0].images)


def test_a_document_renders_its_own_images_but_reads_no_file(tmp_path):
    picture = tmp_path / "picture.jpg"
    picture.write_bytes(portrait())
    assert images_drawn(f"data:image/jpeg;base64,{b64encode(portrait()).decode()}") == 1
    assert images_drawn(picture.as_uri()) == 0


def test_a_document_cannot_attach_a_file(tmp_path):
    secret = tmp_path / "secret.txt"
    secret.write_text("secret")
    pdf = engine.write_pdf(f'<link rel="attachment" href="{secret.as_uri()}">Hello', [], {"ours": b"1"})
    assert list(PdfReader(BytesIO(pdf)).attachments) == ["ours"]


def test_a_document_makes_no_request():
    requests = []

    def application(environ, start_response):
        requests.append(environ["PATH_INFO"])
        start_response("200 OK", [("Content-Type", "image/jpeg")])
        return [portrait()]

    with make_server("127.0.0.1", 0, application) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            rendered = images_drawn(f"http://127.0.0.1:{server.server_port}/picture.jpg")
        finally:
            server.shutdown()
    assert (rendered, requests) == (0, [])


def test_the_wait_for_a_turn_is_bounded(monkeypatch):
    monkeypatch.setattr(engine, "WAIT_SECONDS", 0)
    with engine._turn(), pytest.raises(engine.PrinterBusyError):
        engine.write_pdf("Hello", [], {})
    assert "Hello" in pdf_text(engine.write_pdf("Hello", [], {}))


def test_a_renderer_that_fails_is_replaced():
    with pytest.raises(EOFError, match="The renderer has stopped"):
        engine._renderer().ask("no such job")
    assert "Hello" in pdf_text(engine.write_pdf("Hello", [], {}))


def test_the_renderer_ends_when_its_server_is_gone():
    process = engine._renderer().process
    process.stdin.close()
    assert process.wait(timeout=30) == 0


@pytest.fixture
def without_pango(monkeypatch, tmp_path):
    (tmp_path / "weasyprint.py").write_text("print('banner'); raise OSError('cannot load library')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(engine, "_running", None)
    engine.pdf_available.cache_clear()
    yield
    engine._stop_renderer()
    engine.pdf_available.cache_clear()


@pytest.mark.usefixtures("without_pango")
def test_without_pango_the_same_sheet_is_a_printable_page(ann_client, lisa):
    response = ann_client.get(reverse("characters:pdf", args=[lisa.pk, "a4"]), follow=True)
    page = response.content.decode()
    assert response.redirect_chain == [(reverse("characters:printable", args=[lisa.pk, "a4"]), 302)]
    for words in ("Lisa Freeman", '<p class="value">250</p>', "max 235", "3.64 MU", "print/a4.css"):
        assert words in page
