import pytest

from characters.web.file_names import file_stem


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("किरण शर्मा", "किरण-शर्मा"),
        ("น้ำผึ้ง", "น้ำผึ้ง"),
        ("தமிழ்", "தமிழ்"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("Rocket ❤️ \u202egpj.exe", "rocket-gpjexe"),
        ("../a: b?", "a-b"),
        ("x" * 49 + " y", "x" * 49),
    ],
)
def test_a_file_name_keeps_the_spelling_and_nothing_unsafe(name, stem):
    assert file_stem(name) == stem
