"""The games, as plain Python."""

from characters.rules.base import UNNAMED, Draft, Rulebook, Sheet
from characters.rules.comparison import Comparison, digest_of
from characters.rules.consequences import Consequence, consequences
from characters.rules.dice import Dice, TableRoll
from characters.rules.differences import Change, changes_between
from characters.rules.faces import FACES
from characters.rules.fight import UNHURT, AttackOption, Fighter, FightRules, StatBlock, fight_rules
from characters.rules.figures import Figure
from characters.rules.findings import LEDGER_FIELD, Finding, error
from characters.rules.game import Board, Game
from characters.rules.gear_notes import MAX_NOTES, GearNotes
from characters.rules.goods import MONEY, Goods, Remedy, part_of
from characters.rules.installed import DEFAULT_GAME, GAMES
from characters.rules.ledger import (
    MAX_CHANGE,
    MAX_NUMBER,
    CounterChange,
    Entry,
    PlayRefusedError,
    Retirement,
    Reversal,
    in_effect,
    numbered,
    reversal_of,
)
from characters.rules.limits import Limits
from characters.rules.plain_dice import PlainDice
from characters.rules.play import DEAD, AwardKind, Check, Counter, Play, in_percent
from characters.rules.progress import REWARDS_REMEMBERED, EntrySummary
from characters.rules.quick import Generated, Recipe
from characters.rules.schema import LINE_LENGTH, tidy_line, tidy_prose
from characters.rules.search import name_order
from characters.rules.turns import MAX_ROUNDS, Clock, Condition, Phases, Turn, rank
