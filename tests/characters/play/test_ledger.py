"""Creation leaves Lisa 3.64 MU, and no points."""

from characters.builder.game_pages import pages_of
from characters.history import page as history
from characters.services import revisions
from tests.characters.play.actions import address, alerts, award, read, tap, words


def test_the_entries_sum_to_the_sheet(ann_client, lisa):
    award(ann_client, lisa, points=10, money="2,50")
    tap(ann_client, lisa, "gear", "shop", buy="utility-knife")
    tap(ann_client, lisa, "advance", "spend", {"spend-biology": 4})
    page = words(tap(ann_client, lisa, "ledger", "undo.2"))
    assert "Points 0 10 4 6 MU 3.64 3.10 0.60 6.14" in page
    assert "“Saved the ship” +10 points leaves 10 +2.50 MU leaves 6.14 No. 1 · ann" in page
    assert "Undone by no. 4 -0.60 MU leaves 5.54" in page
    assert "+0.60 MU leaves 6.14" in page
    assert "Created with 30 hero points" in page
    assert "no longer count" not in page


def test_an_entry_stranded_by_a_rebuild_is_accounted_for(ann_client, ann, lisa):
    pda = next(item.id for item in lisa.draft().build.equipment if item.key == "pda")
    tap(ann_client, lisa, "gear", f"sell.{pda}", price="1")
    with revisions.editing(lisa, ann) as edit:
        edit.draft.build.equipment = [item for item in edit.draft.build.equipment if item.id != pda]
        edit.commit(previewed=True)
    page = read(ann_client, lisa, "ledger")
    assert "Sold PDA Does not count No. 1" in page
    assert "MU 6.64 0.00 0.00 6.64" in page  # from creation, in, out, to the sheet


def test_only_the_gm_awards_and_reverses(approved_lisa, ann_client, gm_client):
    assert award(ann_client, approved_lisa, points=10).status_code == 409
    award(gm_client, approved_lisa, points=10)
    assert tap(ann_client, approved_lisa, "ledger", "undo.1").status_code == 409
    assert "Only a GM" in alerts(tap(ann_client, approved_lisa, "ledger", "undo", number=1))
    page = words(tap(gm_client, approved_lisa, "ledger", "undo.1", reason="Wrong ship"))
    assert "“Wrong ship” -10 points leaves 0" in page


def test_a_bad_award_keeps_what_was_typed_and_markup_stays_text(ann_client, lisa):
    response = award(ann_client, lisa, money="1.234", reason="<i>Salvage</i>")
    assert "could mean 1234" in alerts(response)
    assert 'value="&lt;i&gt;Salvage&lt;/i&gt;"' in response.text
    assert "gives points, money or a course" in alerts(award(ann_client, lisa))
    assert "“&lt;i&gt;Salvage" in award(ann_client, lisa, points=1, reason="<i>Salvage</i>").text


def test_balances_run_on_across_pages(ann_client, lisa, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 2)
    for points in (1, 2, 4):
        award(ann_client, lisa, points=points)
    newer, older = (words(ann_client.get(address(lisa, "ledger"), {"page": page})) for page in (1, 2))
    assert "+2 points leaves 3" in newer
    assert "Revision 1" not in newer
    assert "+1 point leaves 1" in older
    assert "Revision 1" in older


def test_retiring_and_returning(ann_client, lisa):
    assert "Return from retirement" in words(tap(ann_client, lisa, "ledger", "retire"))
    assert "already retired" in alerts(tap(ann_client, lisa, "ledger", "retire"))
    assert "Retire this character" in words(tap(ann_client, lisa, "ledger", "undo", number=1))


def test_a_game_needs_no_awards_and_no_pages_of_its_own(ann_client, lisa, monkeypatch):
    monkeypatch.setattr(lisa.game.play, "award_kinds", ())
    monkeypatch.setattr(pages_of(lisa.game), "PLAY_PAGES", {})
    tap(ann_client, lisa, "play", "counters", amount=5, harm="hp")
    page = read(ann_client, lisa, "ledger")
    assert "Took 5 lethal damage" in page
    assert not any(text in page for text in ("Give an award", "Gear", "Advance"))
    assert ann_client.get(address(lisa, "advance")).status_code == 404
