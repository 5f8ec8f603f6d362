import json
from random import Random

import pytest

from characters.rules.files.character_file import read
from characters.rules.files.decoding import decode
from tests.characters.printing.printouts import EMPTY, case

ALPHABETS = [(0x20, 0x7F), (0x80, 0x17F), (0x370, 0x4FF), (0x4E00, 0x9FFF), (0x1F300, 0x1F6FF), (0, 0xD7FF)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_valid_unicode_is_never_misread_or_called_a_guess(encoding):
    chance, files = Random(4), [EMPTY, case()]
    for _ in range(300):
        alphabet = chance.choice(ALPHABETS)
        history = "".join(chr(chance.randint(*alphabet)) for _ in range(chance.choice([1, 2, 5, 30, 3000])))
        content = chance.choice(files) | {"profile": {"history": history}}
        text = json.dumps(content, ensure_ascii=False, indent=chance.choice([None, 2]))
        assert decode(text.encode(encoding)) == (text, "")


def test_a_letter_far_into_a_long_file_is_read():
    text = " " * 1_000_000 + '"Łucja"'
    assert decode(text.encode()) == (text, "")


@pytest.mark.parametrize(
    ("page", "name"),
    [
        (1252, "Søren Åberg"),
        (1252, "José “Núñez” – €5"),
        (1250, "Łucja Żółć urodziła się na dalekiej stacji, gdzieś za mgławicą, wśród gwiazd"),
        (1251, "Людмила Иванова родилась на далёкой станции, где-то за туманностью"),
        (932, "山田さくらは遠い駅で生まれた"),
    ],
)
def test_a_windows_encoding_is_read_and_called_a_guess(page, name):
    file = read(json.dumps(EMPTY | {"name": name}, ensure_ascii=False).encode(f"cp{page}"))
    assert file.draft.name == name
    assert f"guessed: Windows-{page}" in file.notices[0]
