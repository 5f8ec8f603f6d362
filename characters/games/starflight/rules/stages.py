"""The six life stages."""

from dataclasses import dataclass
from typing import Literal

from .groups import MENTAL, PHYSICAL

LateStageKey = Literal["middle-aged", "old-aged", "venerable"]
StageKey = Literal["child", "adolescent", "adult", "middle-aged", "old-aged", "venerable"]


@dataclass(frozen=True, slots=True, eq=False)
class Stage:
    key: StageKey
    name: str
    durability: int = 0
    learning_rate: int = 0
    physical: int = 0
    mental: int = 0
    discipline_ceiling: int | None = None
    discipline_gain: int = 0

    @property
    def is_young(self) -> bool:
        return self.discipline_ceiling is not None

    def attribute_change(self, group: str) -> int:
        if group in PHYSICAL:
            return self.physical
        return self.mental if group in MENTAL else 0


ADULT = Stage("adult", "Adult")
LATE_STAGES = (
    Stage("middle-aged", "Middle-Aged", physical=-5, mental=5, discipline_gain=50),
    Stage("old-aged", "Old-Aged", physical=-10, mental=5, discipline_gain=50),
    Stage("venerable", "Venerable", physical=-15, mental=5, discipline_gain=50),
)
STAGES = {
    stage.key: stage
    for stage in (
        Stage("child", "Child", -2, 2, physical=-20, mental=-10, discipline_ceiling=0),
        Stage("adolescent", "Adolescent", -1, 1, physical=-5, mental=-5, discipline_ceiling=10),
        ADULT,
        *LATE_STAGES,
    )
}


def late_stages_reached(stage: Stage) -> tuple[Stage, ...]:
    return LATE_STAGES[: LATE_STAGES.index(stage) + 1] if stage in LATE_STAGES else ()


def next_stage(stage: Stage) -> Stage | None:
    stages = list(STAGES.values())
    return next(iter(stages[stages.index(stage) + 1 :]), None)
