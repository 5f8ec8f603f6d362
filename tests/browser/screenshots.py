"""The README's pictures. Run by scripts/screenshots, and not part of the suite."""

from pathlib import Path

from django.urls import reverse

from campaigns.review import approval
from characters.services import revisions
from tests.browser.steps import field, saved
from tests.pdf_tools import raster

IMAGES = Path(__file__).parents[2] / "docs" / "images"


def test_render_the_builder(open_browser, ann, lisa):
    page = open_browser(ann, color_scheme="dark")
    page.goto(lisa.step_url("skills") + "#skills.inspire")
    field(page, "Inspire").fill("30")
    saved(page)
    page.reload()
    page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    page.screenshot(path=IMAGES / "builder.png")


def test_render_the_review(open_browser, ann, gm, approved_lisa):
    with revisions.editing(approved_lisa, ann) as edit:
        edit.draft.build.skills |= {"inspire": 30, "security": 60}
        edit.commit(step="skills")
    approval.submit(approved_lisa, ann)
    page = open_browser(gm, {"width": 1020, "height": 1000}, color_scheme="dark")
    page.goto(reverse("campaigns:review", args=[approved_lisa.pk]))
    page.screenshot(path=IMAGES / "review.png")


def test_render_the_sheet(ann_client, lisa):
    pdf = ann_client.get(reverse("characters:pdf", args=[lisa.pk, "letter"])).content
    raster(pdf).save(IMAGES / "sheet.png")
