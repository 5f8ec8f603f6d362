import json
from io import BytesIO
from zipfile import ZipFile

from django.urls import reverse

from characters.rules.files import character_file
from tests.characters.printing.printouts import portrait


def exported(client):
    response = client.post(reverse("accounts:export"))
    assert response["Content-Type"] == "application/zip"
    with ZipFile(BytesIO(response.getvalue())) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_the_zip_holds_all_that_is_theirs_and_no_more(life, ann, ann_client):
    files = exported(ann_client)
    listed = {each["name"]: each["folder"] for each in json.loads(files["account.json"])["characters"]}
    assert set(listed) == {"Ann's PC", "Alone", "Spy", "Binned", "Spare", "Own NPC", str(life.deleted)}
    assert listed["Binned"].startswith("deleted/binned-")
    folder = listed["Ann's PC"]

    def read(name):
        return json.loads(files[f"{folder}/{name}"])

    draft = character_file.read(files[f"{folder}/character.json"]).draft
    assert (draft.profile.private_notes, draft.ledger[0].reason) == ("My own secret", "Saved Arth")
    history = read("history.json")
    assert [each["number"] for each in history] == [1, 2, 3, 4]
    assert character_file.read(files[f"{folder}/{history[0]['file']}"]).draft.profile.private_notes == ""
    assert [files[f"{folder}/{each['portrait']}"] for each in history[1:3]] == [
        portrait(),
        portrait() + bytes(1),
    ]
    assert len(read("rolls.json")) == life.pc.rolls.count() - 1 > 0
    assert life.pc.checks.count() == 2
    assert [(each["name"], each["rolled_by"]) for each in read("checks.json")] == [("Biology", "ann")]
    everything = b"".join(files.values())
    for secret in ("GM secret", "Lifespan", "Judged", ann.password, life.shared.invites.get().token):
        assert secret.encode() not in everything
