import json

import pytest
from playwright.sync_api import expect

from tests.characters.printing.printouts import EMPTY, case


@pytest.fixture
def choose(tmp_path):
    def choose_files(page, **contents):
        for name, data in contents.items():
            (tmp_path / name).write_bytes(data)
        page.get_by_label("Character files").set_input_files([tmp_path / name for name in contents])

    return choose_files


def test_an_oversize_selection_is_not_sent_and_a_smaller_one_imports(page, choose):
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    page.goto("/")
    page.get_by_role("link", name="Import").click()
    for contents, cause in [
        ({"huge": bytes(20_000_001)}, "huge is too large"),
        ({"a": bytes(12_000_001), "b": bytes(12_000_000)}, "more than 24 MB"),
        (dict.fromkeys("abcdefghijklmnopqrstu", b"{}"), "at most 20 files"),
    ]:
        choose(page, **contents)
        page.get_by_role("button", name="Preview").click()
        expect(page.get_by_role("alert")).to_contain_text(cause)
    assert posts == []

    choose(page, lisa=json.dumps(case()).encode(), blank=json.dumps(EMPTY).encode())
    page.get_by_role("button", name="Preview").click()
    page.get_by_label("Unnamed character").uncheck()
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Lisa Freeman")


def test_progress_shows_while_files_are_on_their_way(page, choose):
    page.route(
        "**/import/",
        lambda route: route.fulfill(status=204) if route.request.method == "POST" else route.fallback(),
    )
    page.goto("/characters/import/")
    choose(page, lisa=b"{}")
    page.get_by_role("button", name="Preview").click(no_wait_after=True)
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_role("button", name="Preview")).to_be_disabled()
