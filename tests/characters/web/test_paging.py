import re

import pytest
from django.template.loader import render_to_string

from characters.web.paging import page_of
from tests.builder_tab import compact


@pytest.mark.parametrize(
    ("asked", "links"),
    [
        (1, {"Next": 2, "Last page": 5}),
        (3, {"Previous": 2, "Next": 4, "First page": 1, "Last page": 5}),
        (99, {"Previous": 4, "First page": 1}),
    ],
)
def test_the_links_keep_the_search_and_drop_the_poll(rf, asked, links):
    request = rf.get("/", {"search": "x", "version": "7", "page": asked})
    page = page_of(request, range(45), size=10)
    rendered = re.findall(
        r'href="(.+?)">(.+?)<', compact(render_to_string("parts/paging.html", {"page": page}, request))
    )
    assert rendered == [(f"?search=x&amp;page={number}", label) for label, number in links.items()]
