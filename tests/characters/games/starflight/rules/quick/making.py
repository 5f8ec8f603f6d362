"""Quick builds to test with."""

from random import Random

from characters.games.starflight.rules.game import STARFLIGHT
from characters.rules.quick import Recipe

QUICK = STARFLIGHT.quick
# What each role is for: its Discipline, and a skill in it.
TRADES = {
    "captain": ("command", "inspire"),
    "science-officer": ("science", "planetology"),
    "navigator": ("navigation", "astrogation"),
    "engineer": ("engineering", "damage-control"),
    "communications-officer": ("communications", "translate"),
    "doctor": ("medicine", "intensive-care"),
    "soldier": ("command", "security"),
    "pirate": ("navigation", "marksmanship"),
    "trader": ("communications", "negotiate"),
    "diplomat": ("communications", "rapport"),
    "scout": ("navigation", "orientation"),
    "prospector": ("science", "geology"),
}


def made(seed=0, rules=None, **recipe):
    return QUICK.generate(STARFLIGHT.rulebook(rules or {}), Recipe(**recipe), Random(seed)).draft


class Dealer:
    """Rolls for a draft, from a script while it lasts, and keeps what was asked of it."""

    def __init__(self, draft, *script, seed=0):
        self.draft, self.script, self.generator, self.asked = draft, list(script), Random(seed), []

    def __call__(self, request):
        self.asked.append(request)
        thrown = [request.dice.total(request.dice.throw(self.generator)) for _ in range(request.times)]
        STARFLIGHT.take_rolls(self.draft, request.purpose, self.script.pop(0) if self.script else thrown)


def finish(draft, *script, seed=0):
    dealer = Dealer(draft, *script, seed=seed)
    QUICK.finish(draft, Random(seed), dealer)
    return dealer.asked


def fill(draft, step, *script):
    dealer = Dealer(draft, *script)
    QUICK.fill(draft, step, Random(0), dealer)
    return dealer.asked
