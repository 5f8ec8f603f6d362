"""What only a real browser can tell: its time to print, and the bytes that it fetches."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.chromium import chromium


@contextmanager
def new_page(server, session):
    """Signed in, with nothing cached."""
    origin = f"http://127.0.0.1:{server.port}"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        page = browser.new_page(base_url=origin)
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": origin}])
        yield page
        browser.close()


def print_page(page, url):
    assert page.goto(url).ok
    page.evaluate("document.fonts.ready")
    page.pdf(prefer_css_page_size=True, print_background=True, tagged=True)


def kilobytes_to_load(page, url):
    """As sent, with headers."""
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))
    assert page.goto(url, wait_until="networkidle").ok
    assert any(request.resource_type == "font" for request in requests)
    sizes = [request.sizes() for request in requests]
    return sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes) / 1000
