"""What people write in a spreadsheet, in English and German, where we would write something else."""

import re

from characters.api.catalogue import folded


def _by_word(meanings: dict[str, str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for ours, theirs in meanings.items():
        for word in theirs.split():
            found.setdefault(word, []).append(ours)
    return found


def bare(text: str) -> str:
    """Without its unit, letter case, accents, spaces or punctuation."""
    return re.sub(r"\([^()]*\)|[\W_]", "", folded(text))


YES = {"yes", "y", "true", "1", "ja", "j", "wahr", "x", "×", "✓", "✔", "✔️", "☑", "✅"}
NO = {"no", "n", "false", "0", "nein", "falsch", "☐"}
EMPTY = {"", "-", "--", "–", "—", "−"}
TOTALS = {"total", "totals", "sum", "summe", "gesamt"}
MONEY = ("credits", "credit", "cr")

# For each word, the words of ours that it may stand for, the likeliest first.
HEADINGS = _by_word(
    {
        "name": "item title weapon equipment gear skill trait species race creature foe monster enemy npc "
        "bezeichnung gegenstand artikel titel waffe ausrustung fertigkeit eigenschaft merkmal spezies rasse "
        "volk gegner kreatur rolle sprache klasse",
        "kind": "type category class art typ kategorie sorte",
        "price": "cost value mu credits preis kosten wert",
        "damage": "dmg dam schaden",
        "lethal": "deadly todlich toedlich letal",
        "description": "desc note text comment remark effect beschreibung notiz notizen bemerkung anmerkung",
        "key": "schlussel",
        "ahp": "armor armour armorhp armorhitpoint rustung ruestung panzerung",
        "shp": "shield shieldhp shieldhitpoint schild",
        "hp": "hitpoint health lp tp lebenspunkte trefferpunkte",
        "hd": "hdmod hdbonus hitdifficulty defense defence verteidigung trefferschwierigkeit",
        "dr": "damagereduction",
        "defense": "def",
        "mostdexteritybonus": "maxdex maxdexbonus maximumdexbonus",
        "checkpenalty": "armorcheckpenalty acp",
        "threat": "critical crit",
        "stundc": "stunfortdc",
        "addto": "affects",
        "initiative": "init ini",
        "fortitude": "fort zahigkeit",
        "reflex": "ref reflexe",
        "willpower": "will wille willenskraft",
        "attack": "atk angriff angriffe angriffsart weapon waffe",
        "bonus": "tohit",
        "reach": "range reichweite",
        "range": "reichweite",
        "carries": "loot beute",
        "money": "mu geld",
        "group": "discipline attribute category gruppe disziplin attribut kategorie",
        "attribute": "attr attribut ability keyability",
        "minimum": "min from von",
        "maximum": "max to bis",
        "average": "avg mean durchschnitt schnitt",
        "points": "pts cost punkte kosten",
        "trait": "merkmal eigenschaft",
        "durability": "dur haltbarkeit robustheit widerstandskraft",
        "learningrate": "lr learning lernrate",
        "basehd": "hd",
        "science": "sci wissenschaft",
        "navigation": "nav",
        "engineering": "eng technik",
        "communications": "com comm kommunikation",
        "medicine": "med medizin",
        "weight": "wt mass gewicht",
        "typicalweight": "weight gewicht",
        "typicalheight": "height grosse",
        "size": "grosse",
        "speed": "geschwindigkeit",
    }
)
CHOICES = _by_word(
    {
        "weapon": "weapons waffe waffen",
        "armor": "armour rustung ruestung panzerung",
        "shield": "shields schild",
        "outfit": "outfits clothing kleidung",
        "gear": "equipment ausrustung ausruestung",
        "melee": "meleeweapons nahkampf nahkampfwaffen",
        "ranged": "rangedweapons fernkampf fernkampfwaffen",
        "skill": "skills",
        "talent": "talents",
        "perk": "perks",
        "command": "cmd kommando",
        "science": "wissenschaft",
        "engineering": "technik",
        "communications": "com comm comms kommunikation",
        "medicine": "medizin",
        "power": "pwr",
        "str": "strength",
        "dex": "dexterity",
        "con": "constitution",
        "int": "intelligence",
        "pre": "presence",
        "small": "klein",
        "medium": "mediumarmor mittel",
        "large": "gross",
        "light": "lightarmor leicht",
        "heavy": "heavyarmor schwer",
        "powered": "poweredarmor",
    }
)
