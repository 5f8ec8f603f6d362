"""Printing from a real browser."""

import re
from threading import Event

from playwright.sync_api import expect

from characters.printing import engine
from characters.printing.process import RendererDiedError
from characters.services import revisions
from tests.pdf_tools import page_size, page_texts


def test_the_crews_pdf_shows_that_it_is_being_prepared(
    page, campaign, approved_lisa, live_server, monkeypatch
):
    seen, renders, join = Event(), [], engine.join

    def join_once_seen(*arguments):
        renders.append(seen.wait(15))
        return join(*arguments)

    monkeypatch.setattr(engine, "join", join_once_seen)
    page.context.add_cookies([{"name": "paper", "value": "a4", "url": live_server.url}])
    methods = set()
    page.on("request", lambda request: methods.add(request.method))
    with page.expect_response(lambda reply: "/a4.pdf" in reply.url and reply.status == 204):
        page.goto(f"{campaign.get_absolute_url()}print/")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDF").click()
        expect(page.get_by_role("status")).to_have_text("Preparing the PDF… 75%", timeout=15_000)
        seen.set()
    assert methods == {"GET"}
    expect(page.get_by_role("status")).to_have_text("The PDF is ready.")
    assert (download.value.suggested_filename, renders) == ("far-arm-crew.pdf", [True])
    assert page_size(download.value.path().read_bytes()) == (595, 842)


def test_a_failure_is_explained_and_the_next_press_downloads(page, approved_lisa, monkeypatch):
    def fail(*_arguments):
        raise RendererDiedError

    with revisions.editing(approved_lisa, approved_lisa.owner) as edit:
        edit.draft.name = "Людмила"
        edit.commit()
    with monkeypatch.context() as patch:
        patch.setattr(engine, "write_pdf", fail)
        page.goto(f"{approved_lisa.get_absolute_url()}print/")
        page.get_by_label("A4").check()
        page.get_by_role("button", name="Download PDF").click()
        expect(page.get_by_role("status")).to_contain_text("stopped unexpectedly. Try again")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDF").press("Enter")
    assert download.value.suggested_filename == "людмила-record-sheet.pdf"
    page.reload()
    expect(page.get_by_label("A4")).to_be_checked()


def test_the_browser_prints_the_crew_on_the_same_sides(open_browser, ann, campaign, approved_lisa):
    page = open_browser(ann, java_script_enabled=False)
    page.goto(f"{campaign.get_absolute_url()}print/")
    page.get_by_role("button", name="Printable page").click()
    page.wait_for_url("**/letter/*")
    summary, _blank, front, back = page_texts(page.pdf(prefer_css_page_size=True))
    assert "Best of the crew" in summary
    assert "Sonic Gun" in front
    assert back.startswith("Lisa Freeman DESCRIPTION")


def test_a_front_that_runs_over_shares_the_backs_page(page, ann, lisa):
    with revisions.editing(lisa, ann) as edit:
        gear, edit.draft.name = edit.draft.build.equipment, "W" * 100
        gear += [gear[0].model_validate({"name": "Club", "kind": "weapon", "damage": 5}) for _ in range(4)]
        edit.commit()
    page.goto(f"{lisa.get_absolute_url()}print/letter/")
    front, back = page_texts(page.pdf(prefer_css_page_size=True))
    assert front.count("Club") == 4
    assert re.match("W+… .*Intellect.*DESCRIPTION", back)
