"""Markup, template syntax and a formula in every text field, followed to every page, PDF and export."""

import csv
import html
import io
import json
import re
from urllib.parse import urldefrag

from django.test import Client

from campaigns.review import hero_levels
from characters.rules.files import character_file
from characters.services import revisions
from tests.builder_tab import Tab, stored
from tests.campaigns import acts
from tests.campaigns.acts import send_back, url
from tests.campaigns.house_rules import editor
from tests.campaigns.table import gm_acts
from tests.characters.play.actions import tap
from tests.conftest import add_lisa, client_of
from tests.pdf_tools import pdf_text
from tests.sfrpg_site.accounts.test_export import exported

PROFILE = (
    "player",
    "history",
    "personality",
    "notes",
    "private_notes",
    "gender",
    "billet",
    "handedness",
    "marks",
)
ENTRIES = {"species": editor.SPEMIN, "traits": editor.GIFTED, "equipment": {}}
# The tag, quotes that would end an attribute, or the sum that a template would work out.
ACTED_ON = re.compile(r"<xq|\"'(?:>|&gt;)|=1337|\"(?:&#x27;|')>", re.IGNORECASE)
IDS = re.compile(r"/\d+/$")


class Texts(dict):
    """Each field's text names the field, and fits the shortest of them."""

    def __missing__(self, field):
        self[field] = f"={{{{7|add:1330}}}}\"'><xq>{{%{field}"
        return self[field]


def write_character(client, character, texts):
    with revisions.editing(character, character.owner) as edit:
        build = edit.draft.build
        build.traits[0].note, build.equipment[0].name = texts["traitnote"], texts["item"]
        speciality = {"skill": "biology", "name": texts["speciality"]}
        edit.draft.build = build.model_validate(build.model_dump() | {"specializations": [speciality]})
        edit.commit()
    for step in ("concept", "description"):
        tab = Tab(client, character, step)
        typed = {"name": texts["name"]} | {f"profile.{field}": texts[field] for field in PROFILE}
        tab.post({control: text for control, text in typed.items() if control in tab.values})
    profile = stored(character).profile.model_dump()
    assert {value for value in profile.values() if isinstance(value, str) and "<xq>" in value} == {
        texts[field] for field in PROFILE
    }


def write_campaign(campaign, pc, player, gm, texts):
    """Returns the pages that show a text only for a while."""
    acts.configure(gm, campaign, name=texts["campaign"])
    campaign.hero_levels.filter(is_default=True).update(name=texts["level"])
    for section, values in ENTRIES.items():
        words = {"name": texts[section], "description": texts[f"about{section}"]}
        editor.add(gm, campaign, section, values | words)
    campaign.refresh_from_db()
    gm.post(url("gm-notes", pc), {"text": texts["gmnote"]})
    send_back(gm, pc, texts["comment"])
    passing = [("sent back", player.get(pc.step_url("skills")).text)]
    acts.claim(player, pc, 100)
    player.post(url("submit", pc), {"exception_request": texts["exception_request"]})
    passing.append(("submitted", gm.get(url("review", pc)).text))
    assert acts.approve(gm, pc, texts["exception"]).status_code == 302
    hero_levels.ask(pc, pc.owner, campaign.hero_levels.last(), texts["asked"])
    gm_acts.award(gm, campaign, pc, points=1, reason=texts["award"])
    tap(gm, pc, "gear", "loot", name=texts["loot"], kind="gear", reason=texts["source"])
    tap(player, pc, "play", "roll", check="biology")
    return passing


def crawl(client, *starts):
    """Every page that links lead to, with one of each numbered kind."""
    pages, waiting, kinds = {}, list(starts), set()
    while waiting:
        address = waiting.pop()
        if (kind := IDS.sub("", address) + str(bool(IDS.search(address)))) in kinds:
            continue
        kinds.add(kind)
        reply = client.get(address, follow=True)
        assert reply.status_code < 500
        if reply["Content-Type"].startswith("text/html"):
            pages[address] = reply.text
            links = (urldefrag(link).url for link in re.findall(r'<a [^>]*href="(/[^"?]*)"', reply.text))
            waiting += [link for link in links if not re.search(r"\.pdf$|/entries/(?!.*xq)", link)]
    return pages


def fields_in(text, texts):
    squeezed = "".join(text.split()).casefold()
    return {field for field, written in texts.items() if written.casefold() in squeezed}


def test_it_all_stays_text(campaign, seated_lisa, ann, gm):
    texts, pc, player, referee = Texts(), seated_lisa, client_of(ann), client_of(gm)
    for client, field in ((player, "playername"), (referee, "gmname")):
        client.post(url("accounts:account"), {"display_name": texts[field]})
    write_character(player, pc, texts)
    pages = write_campaign(campaign, pc, player, referee, texts)
    npc = add_lisa(campaign, gm, texts["npc"], kind="npc")
    gm_acts.set_scene(referee, campaign, pc, npc)
    revisions.set_shared(pc, ann, shared=True)

    documents = [("characters:", pc, ""), ("crew-", campaign, ""), ("cards-", campaign, f"?npc={npc.pk}")]
    twins, pdfs = (
        [url(f"{kind}{form}", of, "a4") + query for kind, of, query in documents]
        for form in ("printable", "pdf")
    )
    invitation = campaign.invites.get()
    outside = (
        pc.shared_url,
        invitation.get_absolute_url(),
        f"{url('accounts:sign-up')}?invite={invitation.token}",
    )
    pages += [
        *crawl(referee, "/", url("review", pc), *twins).items(),
        *crawl(player, "/").items(),
        *crawl(Client(), *outside).items(),
    ]
    assert [address for address, page in pages if ACTED_ON.search(page)] == []
    assert fields_in(html.unescape("".join(page for _address, page in pages)), texts) == set(texts)

    sheet, crew, cards = (referee.get(address).content for address in pdfs)
    for pdf, field in ((sheet, "history"), (crew, "history"), (cards, "npc")):
        assert field in fields_in(pdf_text(pdf), texts)
        assert "=1337" not in pdf_text(pdf)

    rows = list(csv.reader(io.StringIO(referee.get(url("crew-csv", campaign)).content.decode("utf-8-sig"))))
    assert rows[1][:2] == [f"'{texts['name']}", f"'{texts['player']}"]
    assert [cell for row in rows for cell in row if cell.startswith("=")] == []

    file = player.get(url("characters:export", pc)).content
    assert character_file.read(file).draft.profile == stored(pc).profile
    pack = referee.get(url("house-export", campaign)).text
    assert all(json.dumps(texts[section]) in pack for section in ENTRIES)
    archive = exported(player)
    assert file in archive.values()
    assert all(re.fullmatch(r"[\w/-]+\.json", name) for name in archive)
