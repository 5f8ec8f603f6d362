"""Drawn faces. A number picks the colors and features on one of the drawings in templates/faces/."""

from base64 import b64encode
from functools import lru_cache
from random import Random

from django.template.loader import render_to_string
from django.urls import reverse

from characters.rules.faces import Drawing

# Each is a color and its shadow.
SKIES = [
    *(("#173559", "#10213b"), ("#5a2436", "#27141f"), ("#16504d", "#0f2429"), ("#2c5230", "#12231c")),
    *(("#3b4468", "#161b2b"), ("#4a2a6a", "#241632"), ("#6a4a1c", "#2a1e10"), ("#1c5c7c", "#0e2433")),
]
COLORS = ["#3fb6a8", "#e0a03a", "#8f7be0", "#4aa3df", "#e2694f", "#e88bb4", "#9ad14b", "#dfe6f2"]
SKINS = {
    "human": [
        *(("#f6d5bd", "#e6b99c"), ("#eec39a", "#dcab7e"), ("#d59a70", "#c4875e"), ("#c08a55", "#a97443")),
        *(("#a5693f", "#8f5732"), ("#84502f", "#704126"), ("#694029", "#583421")),
    ],
    "veloxi": [
        *(("#d04a3a", "#b53c30"), ("#e07a2e", "#c26524"), ("#a8324e", "#8c2740")),
        *(("#b5773a", "#99612c"), ("#8a4a8c", "#723b75"), ("#d9a441", "#bd8a30")),
    ],
    "thrynn": [
        *(("#63ad80", "#4f8f6b"), ("#5aa3b5", "#468696"), ("#a3a84e", "#878c3e")),
        *(("#b98a5c", "#9c7148"), ("#8e9aa8", "#737f8e"), ("#8b7fc0", "#7266a5")),
    ],
    "elowan": [
        *(("#a5d97c", "#3f9a55"), ("#d5e07a", "#c98a2e"), ("#8fd9bd", "#2f8f8a")),
        *(("#c9e3a0", "#b8483f"), ("#b9d9c9", "#7a5fb0"), ("#7fc46a", "#2a7040")),
    ],
    "android": [
        *(("#ccd6e6", "#aebbd1"), ("#e3c27a", "#c7a35a"), ("#d9906a", "#bd7550")),
        *(("#7f8ca6", "#67738c"), ("#f1f3f7", "#d3d9e4"), ("#86b8b0", "#6b9c95")),
    ],
    "spemin": [
        *(("#8cc63f", "#74ac30"), ("#4fc0a0", "#3ba386"), ("#d0c040", "#b4a430")),
        *(("#c77fd0", "#aa66b4"), ("#e09060", "#c47748"), ("#6fa8e0", "#588dc4")),
    ],
    "mechan": [
        ("#b9a06a", "#9a8250"),
        ("#9aa6b8", "#7c889c"),
        ("#b9825c", "#9a6846"),
        ("#7fa69a", "#63897e"),
    ],
    "gazurtoid": [
        ("#3f9fc4", "#2f80a3"),
        ("#3fb0a0", "#2e9083"),
        ("#7a86d8", "#606bb8"),
        ("#b070b8", "#925799"),
    ],
    "uhlek": [("#9a4a5e", "#7a3648"), ("#7d5a9c", "#62447e"), ("#a8623c", "#884b2c"), ("#6c7890", "#535e75")],
    "beast": [("#c9954e", "#a97838"), ("#9aa3b0", "#7c8594"), ("#b5623c", "#964c2c"), ("#ddd6c4", "#bdb49e")],
    "crawler": [
        ("#b8a23c", "#96822a"),
        ("#5fa070", "#488257"),
        ("#c46a4a", "#a35236"),
        ("#8a7fc4", "#6e63a6"),
    ],
}
HAIR = ["#17120f", "#3a2418", "#6b4226", "#a8481f", "#d9b25c", "#c9ccd3", "#17120f", "#7b5cc4"]
# For a species' card: faces in its usual colors.
TYPICAL = {"human": 222294, "veloxi": 5037, "thrynn": 231, "elowan": 1621, "android": 4652, "spemin": 2434}


@lru_cache(maxsize=500)
def svg(drawing: str, number: int, *, on_paper: bool = False) -> str:
    """Only `random()` gives the same numbers in every version of Python, and a face must never change."""
    generator = Random(number)
    sky, skin, color, other, hair, shape, feature, mouth = (int(generator.random() * 5040) for _ in range(8))
    skins = SKINS.get(drawing, SKINS["android"])
    context = {
        "on_paper": on_paper,
        "sky": SKIES[sky % len(SKIES)],
        "skin": skins[skin % len(skins)],
        "color": COLORS[color % len(COLORS)],
        "other": COLORS[(color + 1 + other % (len(COLORS) - 1)) % len(COLORS)],
        "hair": HAIR[hair % len(HAIR)],
        "style": shape % 10,
        "shape": shape % 4,
        "feature": feature % 7,
        "mouth": mouth % 3,
    }
    return " ".join(render_to_string(f"faces/{drawing}.svg", context).split())


def address(drawing: Drawing, number: int) -> str:
    if drawing.picture:
        return f"data:image/jpeg;base64,{drawing.picture}"
    return reverse("characters:face", args=[drawing.key, number])


def embedded(drawing: Drawing, number: int, *, on_paper: bool = False) -> str:
    """For a document that can fetch nothing."""
    if drawing.picture:
        return address(drawing, number)
    content = svg(drawing.key, number, on_paper=on_paper).encode()
    return f"data:image/svg+xml;base64,{b64encode(content).decode()}"
