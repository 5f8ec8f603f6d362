"""What to do about each error whose message does not say.

A GM's exception is tied to an error's message, so rewording one would void it. The remedy goes beside it.
"""

from dataclasses import replace

from characters.rules.findings import Finding

_TAKE_BACK = "Lower one of its numbers."
_ONE_WORN = "Untick Equipped on the others."
REMEDIES = {
    "species-not-allowed": "Choose another species.",
    "hero-points-negative": "Enter 0 or more.",
    "hero-points-over-grant": "Lower the hero level, or ask the GM for more.",
    "talents-all-small": "Raise one, or add another.",
    "complications-all-small": "Raise one, or add another.",
    "talents-too-many": "Lower or remove one.",
    "complications-too-many": "Lower or remove one.",
    "trait-out-of-range": "Choose a size in that range.",
    "involuntary-talent": "Clear that mark.",
    "compulsory-trait-missing": "Add it at that size.",
    "method-not-allowed": "Choose the other method.",
    "rolls-missing": "Roll them.",
    "rolls-miscounted": "Roll them again.",
    "roll-impossible": "Roll them again.",
    "assigned-not-rolled": "Place each roll once.",
    "start-too-high": "Place a lower roll on it.",
    "attribute-pool-negative": "Enter 0 or more.",
    "attribute-pool-unspent": "Add to any of its Attributes.",
    "attribute-pool-overspent": _TAKE_BACK,
    "general-pool-unspent": "Share that among your scores.",
    "general-pool-overspent": _TAKE_BACK,
    "general-pool-wrong-way": "Take those points back.",
    "score-negative": "Take the points from another score.",
    "skills-unspent": "Raise its skills.",
    "skills-overspent": "Lower one of its skills.",
    "skill-over-cap": "Move the rest to another skill, or to a specialization.",
    "skill-negative": "Enter 0 or more.",
    "synthetic-aged": "Choose Adult, or another species.",
    "life-stage-not-allowed": "Choose another life stage.",
    "ageing-unplaced": "Choose the skills.",
    "ageing-overplaced": _TAKE_BACK,
    "ageing-wrong-way": "Set it to 0.",
    "ageing-over-cap": "Give the gain to another skill.",
    "ageing-negative-skill": "Take the loss from another skill.",
    "overspent": "Remove something, or take the Wealth Talent.",
    "two-armors": _ONE_WORN,
    "two-shields": _ONE_WORN,
}


def with_remedy(finding: Finding) -> Finding:
    remedy = REMEDIES.get(finding.code)
    return replace(finding, detail=remedy) if remedy and not finding.detail else finding
