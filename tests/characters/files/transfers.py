"""Importing and exporting, as a browser does."""

import json

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from characters.models import Character


def preview(client, *contents):
    """The files are named 1.json, 2.json and so on, whatever they hold."""
    files = [
        SimpleUploadedFile(f"{number}.json", each if isinstance(each, bytes) else json.dumps(each).encode())
        for number, each in enumerate(contents, 1)
    ]
    return client.post(reverse("characters:import"), {"selection": files})


def upload_ids(page):
    return [each.upload.pk for each in page.context["previews"]]


def confirm(client, ids):
    return client.post(reverse("characters:confirm-import"), {"uploads": ids}, follow=True)


def imported(client, content):
    ids = upload_ids(preview(client, content))
    confirm(client, ids)
    return Character.objects.get(pk=ids[0])


def export(client, character):
    return client.get(reverse("characters:export", args=[character.pk]))
