"""A plain form loses nothing."""

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.by_plain_forms import submit
from tests.browser.steps import field, open_step, stored


@pytest.fixture
def page(open_browser, ann):
    return open_browser(ann, java_script_enabled=False)


def test_a_plain_form_survives_a_lapsed_sign_in(page, ann, lisa):
    open_step(page, lisa, "description")
    Session.objects.all().delete()
    field(page, "History").fill("Born on Arth.\nRaised at sea.")
    submit(page, "Save")
    steps.sign_in(page, ann)
    submit(page, "Save it and carry on")

    expect(field(page, "History")).to_have_value("Born on Arth.\nRaised at sea.")
    assert stored(lisa).profile.history == "Born on Arth.\nRaised at sea."
