"""A GM's tab on one of the house rules' forms."""

import re
from html.parser import HTMLParser

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.campaigns.acts import url

SPEMIN = {"name": "Spemin", "durability": "4", "learning_rate": "3"} | {
    f"disciplines-{discipline}-{part}": value
    for discipline in ("science", "navigation", "engineering", "communications", "medicine")
    for part, value in (("average", "20"), ("maximum", "120"))
}
GIFTED = {"name": "Gifted", "minimum": "1", "maximum": "9", "adds_to": ["reflex"]}


class Posted(HTMLParser):
    """What a browser would post from a page's last form."""

    def __init__(self, html):
        super().__init__()
        self.values, self.open = {}, None
        self.feed(html[html.rindex("<form") :])

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        name, kind = attributes.get("name"), attributes.get("type")
        if tag in ("select", "textarea"):
            self.open = tag, name
        elif tag == "option" and (self.open[1] not in self.values or "selected" in attributes):
            self.values[self.open[1]] = attributes["value"]
        elif tag == "input" and (kind not in ("radio", "checkbox") or "checked" in attributes):
            self.values.setdefault(name, []).append(
                attributes.get("value", "on" if kind == "checkbox" else "")
            )

    def handle_data(self, text):
        if self.open and self.open[0] == "textarea":
            self.values[self.open[1]], self.open = text.strip(), None


class Editor:
    def __init__(self, client, route, *subjects, query=""):
        self.client, self.url = client, url(route, *subjects) + query
        self.values = Posted(client.get(self.url).text).values

    def post(self, changes=None):
        response = self.client.post(self.url, self.values | (changes or {}))
        if response.status_code == 200:
            self.values = Posted(response.text).values
        return response

    def save(self, changes=None):
        assert self.post(changes).status_code == 302

    def errors(self, changes):
        return dict(re.findall(r'id="id_([^"]+)_error" role="alert">([^<]*)', self.post(changes).text))


def add(client, campaign, section, values):
    Editor(client, "house-add", campaign, section).save(values)


def edit(client, campaign, section, key, **values):
    Editor(client, "house-edit", campaign, section, key).save(values)


def act(client, campaign, section, key, action):
    return client.post(url("house-act", campaign, section, key), {"action": action})


def proposed(campaign, section):
    campaign.refresh_from_db()
    return campaign.proposed_rules.catalogue.by_key(section)


def upload(client, campaign, content, section=None):
    address = url("house-import-csv", campaign, section) if section else url("house-import", campaign)
    return client.post(address, {"file": SimpleUploadedFile("rules", content)})


def confirm(client, campaign, preview, **answers):
    values = Posted(preview.text).values
    values |= {name: answers[key] for name in values for key in answers if f".{key}." in name}
    return client.post(url("house-confirm", campaign), values)
