"""Checks on a d6, and one counter."""

from characters.rules.dice import Dice
from characters.rules.play import Check, Play
from .draft import SCORES


class TenPacesPlay(Play):
    harms = {"grit": "Hit"}
    harm_rule = "Each hit takes Grit."

    def checks(self, sheet):
        figures = {key: sheet.figures[key] for key in ("shot", *SCORES)}
        return [Check(key, each.label, "Checks", each, Dice.plain(1, 6)) for key, each in figures.items()]

    def maxima(self, sheet):
        return {"grit": ("Grit", sheet.figures["grit"].value)}

    def condition(self, counters):
        return "" if counters["grit"].current else "Down"

    def initiative(self, sheet):
        return sheet.figures["speed"]

    def defenses(self, sheet):
        return [sheet.figures["nerve"]]
