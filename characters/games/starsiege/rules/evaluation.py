"""A draft's sheet, and all that it still needs."""

from collections import Counter
from collections.abc import Iterator

from characters.rules.figures import Figure, Term, points
from characters.rules.findings import Finding, advice, error
from characters.rules.limits import NO_LIMITS, Limits
from characters.rules.plain_kit import check_strays
from . import budget
from .draft import Draft
from .methods import ABILITIES, ABILITY_RANGE, ATTRIBUTES, LOW_TOTAL, LUCKY_POINTS, METHOD_NAMES
from .sheet import Score, Sheet, conversion, derived, in_a_fight, origin_of, score_of

HEADLINE_LENGTH = 4  # as many as fit a row of the crew board
MOST_SHIFT = 2


def evaluate(draft: Draft, limits: Limits = NO_LIMITS) -> Sheet:
    scores = {key: score_of(draft, key) for key in ATTRIBUTES}
    converted = conversion(draft, scores)
    total = Figure("Rating total", [Term(score.name, score.rating.value) for score in scores.values()])
    figures = {
        **{f"rating.{key}": score.rating for key, score in scores.items()},
        **{f"attribute.{key}": score.attribute for key, score in scores.items()},
        "rating_total": total,
        "extra_points": budget.extra_points(draft.build),
        **derived(draft, scores),
        **converted,
    }
    findings = [
        *_generation(draft, scores),
        *_extra_points(draft, scores, limits),
        *_grants(draft, limits),
        *_modifiers(draft),
        *_skills(draft),
        *_conversion(draft, converted),
    ]
    if converted and total.value < LOW_TOTAL:
        remedy = (
            "The GM may grant points or a new set."
            if budget.has_low_total(draft)
            else "Use all that the dice give before you ask for a grant."
        )
        message = f"The Ratings total {total}, under {LOW_TOTAL}. {remedy}"
        findings.append(advice("low-total", message, "extra-points", "grants"))
    if not draft.name:
        findings.append(error("no-name", "Give the character a name.", "description", "name"))
    fight = in_a_fight(figures) if any(score.is_set for score in scores.values()) else []
    who = " ".join(filter(None, [draft.profile.species, draft.role.name if draft.role else ""]))
    sheet = Sheet(
        draft=draft,
        summary=f"{who or 'StarSiege'} · Ratings by {draft.method.name.lower()}",
        is_npc=draft.build.kind == "npc",
        figures=figures,
        headline=fight[:HEADLINE_LENGTH],
        fight=fight,
        strengths=[score.attribute for score in scores.values()],
        findings=[],
        scores=list(scores.values()),
        conversion=list(converted.values()),
        enhancements=[each for each in draft.build.modifiers if each.amount > 0],
        drawbacks=[each for each in draft.build.modifiers if each.amount < 0],
        specialties=draft.build.specialties,
    )
    sheet.findings = limits.applied_to([*findings, *check_strays(sheet, "description")])
    return sheet


def _generation(draft: Draft, scores: dict[str, Score]) -> Iterator[Finding]:
    build, method = draft.build, draft.method
    if (required := draft.restrictions.required_method) and required != build.method:
        message = f"This table generates Ratings by {METHOD_NAMES[required]}, not {method.name}."
        yield error("method-not-allowed", message, "ratings", "method")
    if method.is_converted:
        yield from _converting(draft, scores)
    elif not build.rolls:
        yield error("not-rolled", "Roll the dice for your Ratings.", "ratings", "rolls.ratings")
    elif not budget.is_rolled(draft):
        message = f"{method.name} takes {method.times} rolls of {method.dice}, each {method.dice.span}."
        yield error("impossible-rolls", message, "ratings", "rolls.ratings")
    elif method.is_bought:
        yield from _buying(draft, scores)
    else:
        free = Counter(build.rolls)
        for key, score in scores.items():
            roll = build.ratings.get(key, 0)
            if not score.is_set:
                yield error("roll-unplaced", f"Place a roll on {score.name}.", "ratings", f"ratings.{key}")
            elif free[roll] <= 0:
                message = f"{score.name} is {roll}, and no roll of {roll} is left to place."
                yield error("not-a-roll", message, "ratings", f"ratings.{key}")
            free[roll] -= 1


def _converting(draft: Draft, scores: dict[str, Score]) -> Iterator[Finding]:
    for key in ABILITIES:
        if (entered := draft.build.cc_scores.get(key, 0)) not in ABILITY_RANGE:
            message = f"Enter {key.title()}, from 3 to 18{f', not {entered}' * bool(entered)}."
            yield error("score-out-of-range", message, "ratings", f"cc_scores.{key}")
    if budget.is_rolled(draft):
        ratings = "; ".join(
            f"{score.name} {draft.ratings[key]} ({origin[0].lower()}{origin[1:]})"
            for key, score in scores.items()
            if (origin := origin_of(draft, key))
        )
        message = f"Converted from Castles & Crusades by a house ruling, with no dice: {ratings}."
        yield advice("scores-converted", message, "ratings", "cc_scores", needs_consent=True)


def _buying(draft: Draft, scores: dict[str, Score]) -> Iterator[Finding]:
    pool, allowed = budget.buying_pool(draft), draft.method.ratings
    for key, score in scores.items():
        if (bought := draft.build.ratings.get(key, 0)) not in allowed:
            message = f"Buy {score.name} at {allowed[0]} to {allowed[-1]}{f', not {bought}' * bool(bought)}."
            yield error("rating-out-of-range", message, "ratings", f"ratings.{key}")
    if pool.left < 0:
        message = f"The Ratings cost {pool.spent} points, and you have {pool.size}."
        yield error("ratings-overspent", message, "ratings", "pool.ratings")
    elif pool.left:
        yield advice(
            "ratings-unspent", f"{points(pool.left)} left to buy Ratings with.", "ratings", "pool.ratings"
        )


def _extra_points(draft: Draft, scores: dict[str, Score], limits: Limits) -> Iterator[Finding]:
    build, step = draft.build, "extra-points"
    message = f"The hero level claims {points(build.hero_points)}, and your GM grants {{granted}}."
    yield from limits.check_claim(build.hero_points, "hero-points-over-grant", message, step, "hero_points")
    for key, added in build.raises.items():
        if added > budget.room_to_raise(draft, key):
            most, rating = draft.method.ratings[-1], scores[key].rating
            message = f"Extra points take the {rating.label} to {rating}, and the most is {most}."
            yield error("raised-too-far", message, step, f"raises.{key}")
    pool = budget.extra_pool(build)
    if pool.left < 0:
        message = f"Ratings are raised by {points(pool.spent)}, and you have {pool.size} extra."
        yield error("extra-overspent", message, step, "pool.extra")
    elif pool.left:
        yield advice("extra-unspent", f"{points(pool.left)} left to raise Ratings with.", step, "pool.extra")


def _grants(draft: Draft, limits: Limits) -> Iterator[Finding]:
    """At a GM's table, a claim is an error until the GM allows it, so no page or file can grant it."""
    build, step = draft.build, "extra-points"
    shown = ", ".join(
        map(str, draft.ratings.values() if draft.method.is_converted else build.rolls)
    )  # what the GM allows is tied to the message, and so to these dice

    def claim(field: str, amount: int, cause: str, is_earned: bool, needs: str) -> Finding:
        subject = f"A grant of {points(amount)} for {cause}"
        if not is_earned:
            return error("grant-unearned", f"{subject} needs {needs}.", step, field)
        message = f"{subject} ({shown}) is the GM's to allow."
        if limits.hero_points is None:
            return advice("grant-claimed", message, step, field, needs_consent=True)
        return error("grant-not-allowed", message, step, field)

    if build.low_total_grant:
        needs = f"dice that give under {LOW_TOTAL} in all"
        yield claim(
            "low_total_grant", build.low_total_grant, "a low total", budget.has_low_total(draft), needs
        )
    if build.lucky_grant:
        needs = "point-buy, with a 9 or 10 on all three dice"
        yield claim("lucky_grant", LUCKY_POINTS, "lucky dice", budget.has_lucky_dice(draft), needs)
    elif budget.has_lucky_dice(draft):
        message = f"All three dice show 9 or 10, so the GM may grant {LUCKY_POINTS} more points."
        yield advice("lucky-dice", message, step, "lucky_grant")


def _modifiers(draft: Draft) -> Iterator[Finding]:
    for each in draft.build.modifiers:
        if each.amount > 0:
            message = f"{each.name} ({each.effect}) has no price, so agree it with the GM."
            yield advice("enhancement", message, "modifiers", f"modifiers.{each.id}", needs_consent=True)


def _skills(draft: Draft) -> Iterator[Finding]:
    build, options = draft.build, draft.restrictions
    if not build.bundles:
        yield advice("no-bundle", "With no skill bundle, every check is against 18.", "skills", "bundles")
    spent = sum(each.bonus for each in build.specialties)
    for field, noun, count, most in (
        ("bundles", "skill bundles", len(build.bundles), options.most_bundles),
        ("specialties", "specialty points", spent, options.most_specialty_points),
    ):
        if most is not None and count > most:
            yield error(
                f"too-many-{field}",
                f"You have {count} {noun}, and this table allows {most}.",
                "skills",
                field,
            )


def _conversion(draft: Draft, converted: dict[str, Figure]) -> Iterator[Finding]:
    if (moved := abs(draft.build.strength_shift)) > MOST_SHIFT:
        message = f"At most {MOST_SHIFT} points move between Strength and Constitution, not {moved}."
        yield error("shift-too-large", message, "conversion", "strength_shift")
    for figure in converted.values():
        if figure.value not in ABILITY_RANGE:
            message = f"{figure.label} converts to {figure}, outside the 3 to 18 of Castles & Crusades."
            yield advice("ability-out-of-range", message, "conversion", "conversion")
