"""A builder page as a browser holds it: rendered once, then posted as it was rendered."""

import json
import re
from html import unescape
from html.parser import HTMLParser

from django.utils.html import strip_tags


class FormReader(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.values, self.buttons, self.textarea = {}, [], None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        name, kind = attributes.get("name"), attributes.get("type")
        if tag == "button" and name == "action":
            self.buttons.append(attributes["value"])
        elif tag == "textarea":
            self.textarea, self.values[name] = name, ""
        elif tag == "input" and name and kind != "file":
            if kind not in ("radio", "checkbox"):
                self.values[name] = attributes.get("value", "")
            elif "checked" in attributes:
                self.values[name] = attributes.get("value", "on")

    def handle_data(self, text):
        if self.textarea:
            self.values[self.textarea] = text.removeprefix("\n")

    def handle_endtag(self, tag):
        self.textarea = None


def compact(html):
    """Without the white space that a template's layout puts in."""
    html = re.sub(r"\s+", " ", html).replace(" >", ">")
    return re.sub(r"(<(?:h1|p|dd|button|a|form|input)\b[^<>]*>) | (</(?:h1|p|dd|button|a)>)", r"\1\2", html)


def without_unchanged(values):
    """What the builder's script posts."""
    seen = json.loads(values["seen"])
    return {name: text for name, text in values.items() if text != seen.get(name)}


def element(html, element_id):
    start = re.search(rf'<(\w+)[^<>]* id="{re.escape(element_id)}"', html)
    depth = 0
    for tag in re.finditer(rf"<(/?){start[1]}\b[^<>]*>", html[start.start() :]):
        depth += -1 if tag[1] else 1
        if not depth:
            return html[start.start() : start.start() + tag.end()]
    raise AssertionError(f"{element_id} is never closed")


class Tab:
    """With no JavaScript."""

    def __init__(self, client, character, step):
        self.client, self.url = client, character.step_url(step)
        self.show(client.get(self.url))

    def show(self, response):
        assert response.status_code == 200
        self.read(response.text)

    def read(self, html):
        self.html, form = compact(html), FormReader(html)
        self.values, self.buttons = form.values, form.buttons

    def button(self, start):
        return next(value for value in self.buttons if value.startswith(start))

    def send(self, changes=None, action="", **options):
        """Post without showing the reply, as when it is lost on the way back."""
        return self.client.post(self.url, self.values | (changes or {}) | {"action": action}, **options)

    def post(self, changes=None, action=""):
        self.show(self.send(changes, action, follow=True))
        return self

    def press(self, start, changes=None):
        return self.post(changes, self.button(start))

    @property
    def question(self):
        """What the page says before it saves a change."""
        asked = element(self.html, "confirmation") if 'id="confirmation"' in self.html else ""
        return " ".join(unescape(strip_tags(asked)).split())

    def forge(self, changes):
        """Post fields that the page never offered, as though it had."""
        seen = json.loads(self.values["seen"]) | dict.fromkeys(changes, "")
        return self.post(changes | {"seen": json.dumps(seen)})


class ScriptedTab(Tab):
    """With autosave.js."""

    def post_as_script(self, changes, action=""):
        values = without_unchanged(self.values | changes) | {"action": action}
        return self.client.post(self.url, values, headers={"HX-Request": "true"})

    def autosave(self, changes, action=""):
        reply = self.post_as_script(changes, action)
        assert reply.status_code == 200
        self.read(reply.text)
        return reply


def stored(character):
    character.refresh_from_db()
    return character.draft()
