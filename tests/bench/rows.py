"""The rows of the table. Each yields its lines."""

import gc
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from math import ceil
from statistics import median
from threading import Event
from time import perf_counter, sleep

from django.urls import reverse

from characters.rules.installed import GAMES
from characters.services import revisions
from tests.bench import browser
from tests.bench.baselines import plain_pdf
from tests.bench.fight import Skirmish
from tests.bench.server import serving
from tests.bench.table import Table
from tests.bench.work import Work
from tests.bench.world import World
from tests.big_catalogue import with_a_full_section
from tests.characters.any_draft import sample

ENTRIES, PRINTERS = 2_000, 2
WRITERS, SAVES_EACH, PDFS = 20, 10, 100


class Bench:
    def __init__(self, folder, samples, stack):
        self.folder, self.many, self.few, self.stack = folder, samples, samples // 6, stack
        self.world = World()

    @cached_property
    def small(self):
        return Work(self.world, self.stack.enter_context(serving(self.folder / "small")))

    def against_a(self, title, work, target, *, slow=False):
        # One sample of A is too noisy to stand beside each of a few slow ones.
        baseline = (lambda: median(self.small.baseline() for _ in range(9))) if slow else self.small.baseline
        return ratio(title, *in_turn(self.few if slow else self.many, work, baseline), target, "A")

    def against_b(self, title, work, target, samples):
        gc.freeze()  # or B would pay for searching this process's own objects
        return ratio(title, *in_turn(samples, work, timed(plain_pdf)), target, "B")


def timed(function, *arguments):
    def sample():
        start = perf_counter()
        function(*arguments)
        return perf_counter() - start

    return sample


def in_turn(samples, *works):
    """Each work's median. They take turns, so that other load on the machine falls on all alike."""
    turns = [(work, []) for work in works]
    for number in range(samples + 1):
        for work, times in reversed(turns) if number % 2 else turns:  # going first must favour none
            times.append(work())
    return [median(times[1:]) for _work, times in turns]  # the first was a warm-up


def ratio(title, seconds, baseline, target, unit):
    return line(
        title, seconds / baseline, target, unit, f"{seconds * 1000:.1f} ms", f"{baseline * 1000:.1f} ms"
    )


def line(title, result, target, unit, time="", baseline=""):
    goal = f"{target} {unit}" if target else ""
    excess = ceil(100 * (result / target - 1)) if target else None
    verdict = "" if excess is None else f"missed by {excess}%" if excess > 0 else "met"
    shown = f"{result:.{2 if result < 20 else 0}f} {unit}"
    return f"| {title} | {time} | {baseline} | {shown} | {goal} | {verdict} |"


def sheet(bench):
    yield bench.against_a("Sheet page, first view", bench.small.sheet, 4.5)
    yield bench.against_a("Sheet page, repeat view", bench.small.sheet_again, 2.5)


def autosave(bench):
    yield bench.against_a("Autosave on the skills step", bench.small.autosave, 7)


def board(bench):
    yield bench.against_a("Crew board of 8, all changed", bench.small.board_all_new, 8, slow=True)
    yield bench.against_a("Poll when nothing changed", bench.small.idle_poll(), 1)


def long_campaign(bench):
    new, old = (Table(bench.small, *bench.world.table(pcs=6, entries=count)) for count in (0, ENTRIES))
    for title in ("tap", "play", "table", "board"):
        times = in_turn(bench.many, getattr(old, title), getattr(new, title))
        yield ratio(f"6 PCs of {ENTRIES:,} entries: {title}", *times, 1.3, "× new")
    with serving(bench.folder / "small") as server:
        Table(Work(bench.world, server), old.campaign, old.crew).evening()
        yield line("Memory there, with seven people playing", server.megabytes(), 200, "MB")


def fight(bench):
    skirmish = Skirmish(bench.small)
    yield bench.against_a("An attack that hits a stat block", skirmish.on_a_foe, 8)
    yield bench.against_a("An attack that hits a PC", skirmish.on_a_pc, 8)
    yield bench.against_a("The Table with 20 combatants, after a hit", skirmish.table, 10)
    yield bench.against_a("Play in that fight", skirmish.play, None)
    with browser.new_page(bench.small.server, bench.world.sessions[skirmish.owner]) as page:
        assert page.goto(skirmish.play_url).ok
        slowest = max(skirmish.until_a_phone_shows_it(page) for _ in range(bench.many // 3))
    yield line("From an attack to another device, at worst", slowest, 1.5, "s")


def crowd(bench):
    few, many = (Table(bench.small, *bench.world.table(pcs=count, npcs=5 * count)) for count in (6, 60))
    for title in ("board", "table"):
        times = in_turn(bench.many // 2, getattr(many, title), getattr(few, title))
        yield ratio(f"60 PCs and 300 NPCs: {title}", *times, 2.5, "× 6 and 30")


def house_entries(bench):
    """The step that fares worst, of all steps under all sections of all games."""
    owner, results = bench.world.lisa.owner, []

    def view(character, step):
        return lambda: bench.small.owner.ask(character.step_url(step.key)).seconds

    for game in GAMES.values():
        plain = revisions.create(owner, game, sample(game))
        for section in game.catalogue_model.sections():
            full = revisions.create(owner, game, with_a_full_section(game, section))
            for step in game.steps:
                times = in_turn(3, view(full, step), view(plain, step))
                results.append((times[0] / times[1], f"{game.name}, {section}, {step.label}", times))
    _ratio, where, times = max(results)
    yield ratio(f"A step with 500 house entries (the worst: {where})", *times, 3, "× built-in")


def pdf(bench):
    yield bench.against_b("Record sheet, first download", bench.small.pdf, 1.1, bench.few)
    yield bench.against_a("Record sheet, repeat download", bench.small.pdf_again, 2)


def press(bench):
    title = "From the press to the PDF, with the print page open for two seconds"
    yield bench.against_b(title, bench.small.pdf_from_its_page, 0.1, bench.few)


def chromium(bench):
    work, lisa = bench.small, bench.world.lisa
    with browser.new_page(work.server, bench.world.sessions[lisa.owner]) as page:
        printing = timed(browser.print_page, page, reverse("characters:printable", args=[lisa.pk, "letter"]))
        yield ratio("Chromium printing that sheet", *in_turn(bench.few, printing, work.pdf), None, "× ours")


def crew_pdf(bench):
    yield bench.against_b("Crew PDF of 10", bench.small.crew_pdf, 7, max(bench.few // 3, 1))


def beside_crew(bench):
    title = "Record sheet, first download, while a crew PDF renders"
    yield bench.against_b(title, bench.small.pdf_during_a_crews, 2.5, max(bench.few // 2, 1))


def npcs(bench):
    yield bench.against_a("Generating 50 NPCs", bench.small.fifty_npcs, 100, slow=True)


def scale(bench):
    bench.world.enlarge(bench.folder / "large/sfrpg.sqlite3")
    with serving(bench.folder / "large") as one, serving(bench.folder / "small") as other:
        large, small = Work(bench.world, one), Work(bench.world, other)
        for title, name, samples in [
            ("sheet, first view", "sheet", bench.many),
            ("sheet, repeat view", "sheet_again", bench.many),
            ("autosave", "autosave", bench.many),
            ("crew board", "board", bench.many),
            ("first download", "pdf", bench.few),
            ("repeat download", "pdf_again", bench.many),
        ]:
            times = in_turn(samples, getattr(large, name), getattr(small, name))
            yield ratio(f"Large database: {title}", *times, 1.2, "× small")
        times = in_turn(bench.many, large.idle_poll(), small.idle_poll())
        yield ratio("Large database: poll", *times, 1.2, "× small")


def busy(bench):
    """Spells of quiet, for A, alternate with spells in which two people download new PDFs."""
    work, quiet, first, again = bench.small, [], [], []

    def keep_printing(character, stop):
        visitor = work.visitor(character.owner)
        while not stop.is_set():
            visitor.rename(character)
            visitor.ask(reverse("characters:pdf", args=[character.pk, "letter"]))

    work.pdf()
    for _spell in range(6):
        quiet += [work.baseline() for _ in range(bench.few)]
        stop = Event()
        with ThreadPoolExecutor() as pool:
            printers = [pool.submit(keep_printing, each, stop) for each in bench.world.crew_of_ten[:PRINTERS]]
            try:
                sleep(0.2)
                for _ in range(bench.few):
                    first.append(work.sheet())
                    again.append(work.sheet_again())
            finally:
                stop.set()
        for printer in printers:
            printer.result()
    yield ratio("Sheet, first view, while PDFs render", median(first), median(quiet), None, "A")
    yield ratio("Sheet, repeat view, while PDFs render", median(again), median(quiet), None, "A")


def memory(bench):
    world = bench.world
    with serving(bench.folder / "small") as server:
        work = Work(world, server)
        crew = world.crew + world.crew_of_ten

        def write(number):
            character = crew[number % len(crew)]
            visitor = work.visitor(character.owner)
            for save in range(SAVES_EACH):
                field = "profile.history" if number < len(crew) else "profile.personality"
                visitor.autosave(character.step_url("description"), field, f"Draft {perf_counter()} {save}")
                visitor.ask(character.get_absolute_url())

        with ThreadPoolExecutor(WRITERS) as pool:
            list(pool.map(write, range(WRITERS)))
        for _ in range(PDFS):
            work.pdf()
        yield line(f"Memory after {WRITERS} writers and {PDFS} PDFs", server.megabytes(), 200, "MB")


def load(bench):
    lisa = bench.world.lisa
    pages = {
        "sheet": lisa.get_absolute_url(),
        "skills step": lisa.step_url("skills"),
        "crew board": bench.world.campaign.get_absolute_url(),
    }
    for title, url in pages.items():
        with browser.new_page(bench.small.server, bench.world.sessions[lisa.owner]) as page:
            yield line(f"First load: {title}", browser.kilobytes_to_load(page, url), 200, "KB")


ROWS = {
    row.__name__.replace("_", "-"): row
    for row in (
        *(sheet, autosave, board, long_campaign, fight, crowd, house_entries),
        *(pdf, press, chromium, crew_pdf, beside_crew, npcs, scale, busy, memory, load),
    )
}
