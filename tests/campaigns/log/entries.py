import json
from io import BytesIO

from PIL import Image

from campaigns.log import services
from campaigns.models import EntryKind, Readership


def jpeg(size=(60, 40)):
    Image.new("RGB", size, "teal").save(content := BytesIO(), "JPEG")
    return content.getvalue()


def write(campaign, user, title, text="", readership=Readership.ALL, kind=EntryKind.CLUE, chosen=()):
    member = campaign.memberships.get(user=user)
    entry = services.create(member, kind, title=title, text=text)
    services.publish(member, entry, readership, campaign.memberships.filter(user__in=chosen))
    return entry


def write_handout(campaign, user, title="Star chart", readership=Readership.ALL):
    entry = write(campaign, user, title, readership=readership, kind=EntryKind.HANDOUT)
    services.set_picture(campaign.memberships.get(user=user), entry, jpeg())
    return entry


def autosave(client, entry, action="", **changes):
    """Each change is the text that was seen, and the text that was typed."""
    data = {name: typed for name, (_, typed) in changes.items()}
    data |= {"seen": json.dumps({name: seen for name, (seen, _) in changes.items()}), "action": action}
    return client.post(entry.edit_url, data, headers={"HX-Request": "true"})
