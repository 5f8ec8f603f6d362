"""Where the figures go on paper."""

from characters.printing.layout import Blank, Box, CardText

SECTIONS = {}
BLANKS = {"standard": Blank("Any duelist", {})}


def arrange(draft, sheet):
    return [Box(each.label, each if draft.name else "") for each in sheet.figures.values()]


def card(draft, sheet):
    return CardText()
