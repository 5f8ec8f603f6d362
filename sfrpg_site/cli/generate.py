"""Make a complete, legal character, and write its file."""

import argparse
from pathlib import Path
from random import Random, SystemRandom

from characters.rules.files import character_file
from characters.rules.installed import DEFAULT_GAME, GAMES
from characters.rules.quick import NoLegalBuildError, Recipe
from sfrpg_site.cli.files import Exit, complain

SEEDS = 1_000_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("-o", "--output", required=True, metavar="OUT.json", help="the character file to write")
    add("--system", choices=list(GAMES), default=DEFAULT_GAME.key, help="(default: %(default)s)")
    add("--species", default="", metavar="KEY", help="such as human (default: one at random)")
    add("--role", default="", metavar="KEY", help="such as doctor (default: one at random)")
    add("--life-stage", default="", metavar="KEY", help="such as middle-aged (default: adult)")
    add("--hero-points", type=int, metavar="N", help="(default: the game's standard level)")
    add("--npc", action="store_true", help="make an NPC instead of a PC")
    add("--seed", type=int, metavar="N", help="the same seed and options make the same character")
    parser.epilog = "Exits with 0 once the file is written, and otherwise with 2."


def run(arguments: argparse.Namespace) -> int:
    game, output = GAMES[arguments.system], Path(arguments.output)
    seed = SystemRandom().randrange(SEEDS) if arguments.seed is None else arguments.seed
    recipe = Recipe(
        arguments.species, arguments.role, arguments.life_stage, arguments.hero_points, arguments.npc
    )
    try:
        draft = game.quick.generate(game.rulebook({}), recipe, Random(seed)).draft
        verb = "replaced with" if output.is_file() else "wrote"
        output.write_bytes(character_file.write(game, draft))
    except NoLegalBuildError as error:
        complain("generate", arguments.output, error)
        return Exit.FAILED
    except OSError as error:
        complain("generate", arguments.output, f"Cannot write it: {error.strerror}.")
        return Exit.FAILED
    print(f"{arguments.output}: {verb} {draft.title} ({game.evaluate(draft).summary}), from seed {seed}")
    return Exit.OK
