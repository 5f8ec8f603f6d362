"""Nothing is clipped, and nothing is printed over anything else."""

from collections import Counter

import pytest

from characters.printing.record_sheet import Paper, as_pdf
from tests.characters.printing.printouts import PAPER_SIZES, case, portrait, printout
from tests.pdf_tools import page_texts, page_words

NAME = "W" * 80
HISTORY = [f"h{number}" for number in range(5000)]
ITEMS = [f"item{number}" for number in range(60)]
NOTES = [f"note{number}" for number in range(10)]
MARGIN = 15  # points, which a desk printer cannot reach
TOUCH = 2  # the boxes of tightly set lines share a point or so, with no ink in it


def long_character():
    content = case() | {"name": NAME}
    content["profile"]["history"] = "\n\n".join(" ".join(HISTORY[n : n + 250]) for n in range(0, 5000, 250))
    content["build"]["traits"] = [
        {"trait": "luck", "points": 5 if n % 3 else -5, "note": f"{note} {'and so on ' * 11}"}
        for n, note in enumerate(NOTES)
    ]
    content["build"]["equipment"] = [
        {"name": f"{item} {'M' * 100 * (n % 10 == 0)}", "kind": "gear" if n % 5 else "weapon"}
        | {"price": "1000000.00", "quantity": 999, "damage": 9999}
        for n, item in enumerate(ITEMS)
    ]
    return content


@pytest.fixture(scope="module", params=list(Paper))
def pdf_and_paper(request):
    return as_pdf(printout(long_character(), portrait=portrait()), request.param), request.param


def test_every_word_is_there(pdf_and_paper):
    pages = page_words(pdf_and_paper[0])
    printed = Counter(word.text for page in pages for word in page)
    assert [word for word in HISTORY + NOTES if printed[word] != 1] == []
    assert [printed[item] for item in ITEMS] == [2, 1, 1, 1, 1] * 12  # weapons are on the front as well
    for page in pages:
        assert "".join(word.text for word in page if word.text.startswith("WW")) == NAME


def test_every_page_is_numbered(pdf_and_paper):
    pages = page_texts(pdf_and_paper[0])
    assert len(pages) > 4
    for number, text in enumerate(pages, 1):
        assert text.endswith(f"Page {number} of {len(pages)}")


def test_no_word_leaves_the_page_or_covers_another(pdf_and_paper):
    pdf, paper = pdf_and_paper
    width, height = PAPER_SIZES[paper]
    for page in page_words(pdf):
        above = []
        for word in sorted(page, key=lambda word: word.top):
            assert MARGIN < word.left < word.right < width - MARGIN, word
            assert MARGIN < word.top < word.bottom < height - MARGIN, word
            above = [other for other in above if other.bottom - word.top > TOUCH]
            assert [each for each in above if min(each.right, word.right) > max(each.left, word.left)] == []
            above.append(word)


@pytest.mark.parametrize(("notes", "pages"), [("", 2), ("Owes Tam a drink", 3)])
def test_notes_start_a_page_only_if_there_are_any(notes, pages):
    content = case()  # with a history that just fills the second page
    content["profile"] |= {
        "history": "line\n" * 17,
        "personality": "Calm",
        "notes": notes,
        "private_notes": "",
    }
    printed = page_texts(as_pdf(printout(content), Paper.LETTER))
    assert (len(printed), notes in printed[-1]) == (pages, True)


@pytest.mark.parametrize(("lines", "notes"), [(16, "Owes Tam"), (17, ""), (21, ""), (26, "")])
def test_lines_for_a_pencil_never_start_a_page(lines, notes):
    content = case()  # the marks push the empty texts to the foot of the second page, or past it
    content["profile"] |= {"marks": "line\n" * lines, "history": "", "personality": "Calm" * bool(notes)}
    content["profile"]["notes"] = notes
    printed = page_texts(as_pdf(printout(content), Paper.LETTER))
    assert (len(printed), notes in printed[-1]) == (2, True)
