"""A builder page as a browser with no JavaScript holds it: drawn once, then posted as it was drawn."""

import json
from html.parser import HTMLParser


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


class Tab:
    def __init__(self, client, character, step):
        self.client, self.url = client, character.step_url(step)
        self.show(client.get(self.url))

    def show(self, response):
        assert response.status_code == 200
        self.html = response.text
        form = FormReader(self.html)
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

    def forge(self, changes):
        """Post fields that the page never offered, as though it had."""
        seen = json.loads(self.values["seen"]) | dict.fromkeys(changes, "")
        return self.post(changes | {"seen": json.dumps(seen)})


def stored(character):
    character.refresh_from_db()
    return character.draft()
