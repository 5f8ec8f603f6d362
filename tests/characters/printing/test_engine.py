"""The renderer fetches nothing, takes turns, and may be absent."""

import os
import signal
import sys
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from threading import Thread
from time import monotonic, sleep
from wsgiref.simple_server import make_server

import pytest
from django.urls import reverse
from pypdf import PdfReader

from characters.printing import engine, process, turns
from characters.printing.turns import Errand, Renderers, current_errand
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


def running():
    with engine._renderers.turn(Errand()) as renderer:
        renderer.has_pango()
        return renderer


def until(is_so):
    deadline = monotonic() + 30
    while not is_so():
        assert monotonic() < deadline
        sleep(0.01)


def hello():
    return pdf_text(engine.write_pdf("Hello", [], {}))


def test_the_wait_for_a_turn_is_bounded(monkeypatch):
    monkeypatch.setattr(turns, "WAIT_SECONDS", 0)
    with engine._renderers.turn(Errand()), pytest.raises(turns.PrinterBusyError):
        hello()
    assert "Hello" in hello()


def test_a_second_renderer_serves_those_who_wait_and_then_ends(monkeypatch):
    monkeypatch.setattr(turns, "SECONDS_BEFORE_A_SPARE", 0)
    monkeypatch.setattr(turns, "SPARE_IDLE_SECONDS", 0.3)
    assert engine.pdf_available()
    with engine._renderers.turn(Errand()):
        assert "Hello" in hello()
        spare = engine._renderers._spare
    until(lambda: not spare.is_alive)


def test_a_sheet_goes_before_parts_and_both_before_what_is_only_likely(monkeypatch):
    monkeypatch.setattr(turns, "SECONDS_BEFORE_A_SPARE", 30)
    errands, served = [Errand(is_wanted=False), Errand(parts=2), Errand()], []

    def take(errand):
        with engine._renderers.turn(errand):
            served.append(errand)

    with ThreadPoolExecutor(3) as pool, engine._renderers.turn(Errand()):
        for number, errand in enumerate(errands, 1):
            pool.submit(take, errand)
            until(lambda number=number: len(engine._renderers._queue) == number)
    assert served == errands[::-1]


def test_a_likely_document_gives_way_in_the_middle_and_is_finished_later(monkeypatch):
    monkeypatch.setattr(turns, "SECONDS_BEFORE_A_SPARE", 30)
    likely = Errand(is_wanted=False)

    def write_ahead():
        current_errand.set(likely)
        return engine.write_pdf('<p style="break-before: page">Page</p>' * 200, [], {})

    with ThreadPoolExecutor(1) as pool:
        ahead = pool.submit(write_ahead)
        until(lambda: likely.page)
        with engine._renderers.turn(Errand()):
            assert likely.page < 200
        assert len(PdfReader(BytesIO(ahead.result())).pages) == 200


def test_a_document_is_tried_again_if_its_renderer_dies():
    first = running()
    os.kill(first.process.pid, signal.SIGSTOP)
    with ThreadPoolExecutor(1) as pool:
        text = pool.submit(hello)
        until(lambda: first in engine._renderers._busy)
        first.process.kill()
        assert "Hello" in text.result()


def test_it_is_tried_only_twice(monkeypatch):
    tries = []

    def die(*_arguments, **_options):
        tries.append(1)
        raise process.RendererDiedError

    monkeypatch.setattr(process.RendererProcess, "ask", die)
    with pytest.raises(process.RenderFailedError, match="stopped unexpectedly"):
        hello()
    assert len(tries) == 2


def test_a_renderer_that_hangs_is_replaced(monkeypatch):
    hung = running()
    os.kill(hung.process.pid, signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(process, "DEADLINE_SECONDS", 0.1)
        with pytest.raises(process.RenderFailedError, match=r"not ready in 0\.1 seconds"):
            hello()
    assert not hung.is_alive
    assert not Path(hung._folder).exists()
    assert "Hello" in hello()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_a_renderers_memory_is_capped(monkeypatch):
    monkeypatch.setattr(process, "MOST_BYTES", 200_000_000)
    renderer = process.RendererProcess()
    pdf = engine.write_pdf("Hello", [], {})
    attachments = dict.fromkeys("abcdefghijklmnopqrst", bytes(20_000_000))
    with pytest.raises(process.RenderFailedError, match="more than 200 MB"):
        renderer.ask("join", [pdf], pdf, attachments)
    assert not renderer.is_alive


def test_the_renderer_ends_when_its_server_is_gone():
    renderer = running()
    renderer.process.stdin.close()
    assert renderer.process.wait(timeout=30) == 0
    assert not Path(renderer._folder).exists()


@pytest.fixture
def without_pango(monkeypatch, tmp_path):
    (tmp_path / "weasyprint.py").write_text("print('banner'); raise OSError('cannot load library')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(engine, "_renderers", Renderers())
    engine._has_pango.cache_clear()
    yield
    engine._renderers.close()
    engine._has_pango.cache_clear()


@pytest.mark.usefixtures("without_pango")
def test_without_pango_the_same_sheet_is_a_printable_page(ann_client, lisa):
    response = ann_client.get(reverse("characters:pdf", args=[lisa.pk, "a4"]), follow=True)
    page = response.content.decode()
    assert response.redirect_chain == [(reverse("characters:printable", args=[lisa.pk, "a4"]), 302)]
    for words in ("Lisa Freeman", '<p class="value">250</p>', "max 235", "3.64 MU", "print/a4.css"):
        assert words in page
