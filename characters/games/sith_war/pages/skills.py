"""Languages, and skills bought one level at a time."""

from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from django import forms

from characters.builder.controls import Option, store_points
from characters.builder.page import EntryForm
from characters.builder.pools import PoolCard, Share, tally
from characters.builder.submission import Outcome
from characters.rules.catalogue import offered
from characters.rules.figures import Figure
from characters.services.revisions import Edit
from characters.web.fields import LineField, WholeField
from ..rules import editing
from ..rules.build import MAX_POINTS, Subject
from ..rules.career import Rung
from ..rules.catalogue import Skill
from ..rules.ranks import Study, in_ranks
from ..rules.skills import is_open
from .page import SithWarPage

POINTS = WholeField(MAX_POINTS, stride=1)
FLUENCIES = (Option("spoken", "Speak"), Option("written", "Also write"))


class LanguagesPage(SithWarPage):
    heading = "Learn your languages"
    intro = (
        "Each point of Intelligence bonus gives one more for free. "
        "Any other costs 1 skill point to speak, and a second to read and write."
    )

    def build_form(self) -> None:
        chosen, native = self.draft.build.languages, self.sheet.languages.native
        self.rows = [
            self.optional(
                f"languages.{each.key}",
                each.name,
                FLUENCIES,
                chosen.get(each.key),
                partial(self._set, each.key),
                "No",
            )
            for each in self.shortlists.of("languages", self.draft.catalogue.languages, chosen)
            if each.key not in native and (each.key in chosen or (each.learnable and not each.retired))
        ]

    def _set(self, key: str, fluency: str | None) -> None:
        languages = self.draft.build.languages
        if fluency:
            languages[key] = "written" if fluency == "written" else "spoken"
        else:
            languages.pop(key, None)


class SubjectForm(EntryForm):
    name = LineField(label="Field", required=True, widget=forms.TextInput({"list": "fields"}))

    def __init__(self, skills: list[Skill], **binding: Any) -> None:
        super().__init__(**binding)
        self.fields["skill"] = forms.ChoiceField(choices=[(each.key, each.name) for each in skills])
        self.order_fields(["skill"])
        self.suggestions = [subject for each in skills for subject in each.subjects]


class LevelTab(NamedTuple):
    rung: Rung
    left: int
    has_error: bool


@dataclass
class LevelSkills:
    rung: Rung
    card: PoolCard
    groups: dict[str, list[Share]]
    languages: list[Share]

    @property
    def has_cross_class(self) -> bool:
        return any(
            share.control.value or share.control.is_refused for share in self.groups["Cross-class skills"]
        )


class SkillsPage(SithWarPage):
    heading = "Buy skills, level by level"
    intro = "A point buys a rank in a class skill of that level's class, and half a rank in any other."

    def build_form(self) -> None:
        ranks, rungs = self.sheet.feats.ranks, self.sheet.career.rungs
        self.tabs = [LevelTab(r, ranks.pool(r).left, f"{r.field}.skills" in self.findings) for r in rungs]
        posted: Any = self.submission.data if self.submission else {}
        edited = self.submission.edits if self.submission else {}
        self.has_loose_text = bool(posted)  # the level on show
        first_open = next((tab.rung for tab in self.tabs if tab.has_error), rungs[-1])
        shown = next((rung for rung in rungs if str(rung.number) == posted.get("shown")), first_open)
        held = [key.partition(".")[0] for rung in rungs for key in rung.row.skills]
        listed = self.shortlists.of("skills", self.draft.catalogue.skills, held)
        self.shown_skills = {each.key for each in listed}
        self.level = self._level(shown)
        # A save that turns to another level may still hold edits to the last.
        self.left_behind = [
            self._level(rung)
            for rung in rungs
            if rung is not shown and any(name.startswith(f"{rung.field}.") for name in edited)
        ]
        self.subjects = [
            (ranks.studies[each.key].name, self.action(f"forget:{each.key}", partial(self._forget, each)))
            for each in self.draft.build.subjects
        ]
        skills = [skill for skill in offered(listed) if skill.has_subjects]
        self.subject_form = self.entry(SubjectForm(skills, **self.posted("subject")), self._add_subject)

    def show(self, outcome: Outcome) -> None:
        """The page stays at a level whose edit was refused."""
        super().show(outcome)
        for level in self.left_behind:
            if any(share.control.is_refused for share in level.card.shares):
                self.level = level

    @property
    def allowance(self) -> Figure:
        return self.sheet.feats.ranks.allowance(self.level.rung)

    @property
    def tally(self) -> str:
        return tally([self.level.card]) or super().tally

    def _level(self, rung: Rung) -> LevelSkills:
        feats, row = self.sheet.feats, rung.row
        groups: dict[str, list[Share]] = {"Class skills": [], "Force skills": [], "Cross-class skills": []}
        for study in feats.ranks.studies.values():
            if study.skill.key not in self.shown_skills:
                continue
            is_on_offer = (
                study.takes_points and not study.skill.retired and is_open(feats, study, rung.number)
            )
            if is_on_offer or row.skills.get(study.key):
                kind = "Class" if feats.ranks.is_class_skill(study, rung) else "Cross-class"
                groups[f"{'Force' if study.skill.feat else kind} skills"].append(self._share(study, rung))
        control = self.attribute(f"{rung.field}.language_points", "Languages", POINTS, row)
        owed = self.sheet.languages.owed
        about = f"{owed} still to pay for those you chose" if owed > 0 else "Nothing to pay"
        languages = Share(control, row.language_points + owed, about=about)
        shares = [*(share for group in groups.values() for share in group), languages]
        card = PoolCard(
            f"{rung.field}.skills", f"Level {rung.number}", rung.title, feats.ranks.pool(rung), shares
        )
        return LevelSkills(rung, card.offer_on(self), groups, [languages])

    def _share(self, study: Study, rung: Rung) -> Share:
        ranks, line, skills = self.sheet.feats.ranks, self.sheet.skills[study.key], rung.row.skills
        spent = skills.get(study.key, 0)
        name = f"{rung.field}.skills.{study.key}"
        control = self.control(name, study.name, POINTS, spent, store_points(skills, study.key))
        held, cap = ranks.halves(study.key, rung.number), ranks.cap(study, rung.number)
        marks = [study.skill.trained_only and "trained only", study.skill.side and f"{study.skill.side} side"]
        about = " · ".join(
            [line.attribute, f"{in_ranks(held)} of {in_ranks(cap)} ranks", *(m for m in marks if m)]
        )
        hint = "over the cap" if spent and held > cap else ""
        return Share(control, spent + ranks.room(study, rung), line.check, hint, about)

    def _add_subject(self, _edit: Edit, entered: dict[str, Any]) -> None:
        editing.add_subject(self.draft, entered["skill"], entered["name"])

    def _forget(self, subject: Subject, _edit: Edit) -> str:
        editing.remove_subject(self.draft, subject)
        return f"Removed the field {subject.name}"
