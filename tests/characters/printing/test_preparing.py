"""PDFs are started ahead, shared between requests, and reported on."""

import re
from threading import Event, Semaphore
from types import SimpleNamespace

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from characters.models import PrintedSheet
from characters.printing import engine, responses
from characters.printing.preparations import Preparations
from characters.printing.process import RendererDiedError
from characters.printing.turns import current_errand
from sfrpg_site.accounts.models import Tally
from tests.characters.printing.printouts import describe


@pytest.fixture
def printer(monkeypatch):
    """Gives the markup in place of a PDF, once it is let go."""
    printer = SimpleNamespace(errands=[], go=Event(), error=None)

    def write_pdf(html, *_rest):
        printer.errands.append(errand := current_errand.get())
        errand.page = 7
        assert printer.go.wait(15)
        if printer.error:
            raise printer.error
        return html.encode()

    monkeypatch.setattr(engine, "write_pdf", write_pdf)
    monkeypatch.setattr(responses, "_preparations", Preparations())
    monkeypatch.setattr(responses, "SECONDS_BETWEEN_REPORTS", 0.05)
    yield printer
    printer.go.set()


@pytest.fixture
def ask(ann_client, seated_lisa):
    describe(seated_lisa, history="Not frozen yet")

    def get(how="", route="pdf", **query):
        address = reverse(f"characters:{route}", args=[seated_lisa.pk, "a4"])
        return ann_client.get(address, query, headers={"X-Printing": how} if how else {})

    return get


def code_in(reply):
    return re.search(r"Enter (\w{4}-\w{4}) at", reply.text)[1]


def test_starting_ahead_writes_nothing_until_it_is_printed(ask, printer, ann_client, seated_lisa):
    printer.go.set()
    with CaptureQueriesContext(connection) as queries:
        ahead = ask("ahead")
    assert (ahead.status_code, ahead.content, dict(ahead.cookies)) == (204, b"", {})
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}

    code = code_in(ask())
    assert code_in(ask()) == code
    assert (len(printer.errands), Tally.objects.get().uses) == (1, 1)
    assert PrintedSheet.objects.get().description.frozen
    assert "This is the current sheet" in ann_client.get(reverse("characters:printed", args=[code])).text


def test_a_change_after_the_page_opened_is_printed(ask, printer, seated_lisa):
    printer.go.set()
    ask("ahead")
    describe(seated_lisa, history="Born on Arth")
    assert "Born on Arth" in ask().text


def test_a_printable_page_is_never_ahead_so_its_code_opens(ask):
    assert code_in(ask("ahead", "printable")).replace("-", "") == PrintedSheet.objects.get().code


def test_overlapping_requests_share_one_render_and_see_its_progress(ask, printer):
    ask("ahead")
    replies = [ask("progress") for _ in range(3)]
    assert [reply.status_code for reply in replies] == [202] * 3
    assert replies[-1].json() == {"done": 0, "parts": 0, "page": 7}
    printer.go.set()
    assert "Lisa Freeman" in ask().text
    assert [errand.is_wanted for errand in printer.errands] == [True]
    assert Tally.objects.get().uses == 1


def test_only_two_are_started_ahead_at_once(ask, printer):
    for section in ("play", "story", "notes"):
        assert ask("ahead", section=section).status_code == 204
    assert len(responses._preparations._all) == 2


def test_with_no_thread_to_spare_the_work_goes_on(ask, printer, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(responses, "_waiting", Semaphore(0))
        busy = ask()
        assert (busy.status_code, busy["Retry-After"]) == (503, "5")
        assert ask("progress").status_code == 202
    printer.go.set()
    assert (ask().status_code, len(printer.errands)) == (200, 1)


def test_a_failure_offers_the_printable_page_and_is_not_kept(ask, printer, seated_lisa):
    printer.error = RendererDiedError()
    printer.go.set()
    failed = ask()
    assert (failed.status_code, failed["Retry-After"]) == (503, "5")
    assert "stopped unexpectedly" in failed.text
    assert f'href="{reverse("characters:printable", args=[seated_lisa.pk, "a4"])}"' in failed.text
    printer.error = None
    assert ask().status_code == 200


def refuse_writes(execute, sql, *rest):
    if sql.startswith(("INSERT", "UPDATE", "DELETE")):
        raise OperationalError("database or disk is full")
    return execute(sql, *rest)


@pytest.mark.django_db(transaction=True)
def test_a_code_is_printed_only_if_it_is_stored(ask, printer):
    printer.go.set()
    ask("ahead")
    with connection.execute_wrapper(refuse_writes):
        for paper in (ask().text, ask(route="printable").text):
            assert "None: could not be stored" in paper
            assert "QR code" not in paper
    code = code_in(ask())
    with connection.execute_wrapper(refuse_writes):
        assert code_in(ask(route="printable")) == code
