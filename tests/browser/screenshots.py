"""The README's pictures. Run by scripts/screenshots, and not part of the suite."""

from pathlib import Path

from tests.browser.steps import field, saved

IMAGES = Path(__file__).parents[2] / "docs" / "images"


def test_draw_the_builder(open_browser, ann, lisa):
    page = open_browser(ann, color_scheme="dark")
    page.goto(lisa.step_url("skills") + "#skills.inspire")
    field(page, "Inspire").fill("30")
    saved(page)
    page.reload()
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    page.screenshot(path=IMAGES / "builder.png")
