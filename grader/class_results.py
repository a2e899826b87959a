"""How a class did, as plain data. `term/` works it out, and `render/` makes a page of it."""

from __future__ import annotations

import statistics
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from grader.results import StaffPart

BINS = 10
FEWEST_FOR_DISCRIMINATION = 5


def is_measured(mistake: str) -> bool:
    """Whether the grader found this mistake by itself, as against one that the author listed."""
    return mistake.startswith("auto_")


class WorkReference(NamedTuple):
    """Where one student's graded work on an item is in the gradebook."""

    student: str
    attempt: int
    item: str
    result: int


@dataclass
class PartAnalysis:
    """How the class did on one part or question."""

    item: str
    part: str
    question: str
    """For a pool, which of its questions."""
    max_score: float
    students: list[str] = field(default_factory=list)
    shares: list[float] = field(default_factory=list)
    """Each student's share of the points."""
    rests: list[float] = field(default_factory=list)
    """The same students' share of the points for all else that they handed in for the assignment."""
    unanswered: list[str] = field(default_factory=list)
    answers: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """Who gave each."""
    right_answers: set[str] = field(default_factory=set)
    mistakes: dict[str, list[WorkReference]] = field(default_factory=lambda: defaultdict(list))
    unnamed: dict[str, list[WorkReference]] = field(default_factory=lambda: defaultdict(list))
    """Wrong answers that no listed mistake explains, by how they behave."""

    @property
    def mean_share(self) -> float:
        return statistics.fmean(self.shares)

    @property
    def lost_points(self) -> list[str]:
        return [student for student, share in zip(self.students, self.shares, strict=True) if share < 1]

    @property
    def discrimination(self) -> float | None:
        """The correlation with the rest of the assignment, if there are students and spread enough."""
        if len(self.shares) < FEWEST_FOR_DISCRIMINATION:
            return None
        # Rounding noise in scores that are all alike must not pass for spread.
        if any(max(values) - min(values) < 1e-9 for values in (self.shares, self.rests)):
            return None
        return statistics.correlation(self.shares, self.rests)


@dataclass(frozen=True)
class AssignmentAnalysis:
    """How the class did on one assignment."""

    id: str
    title: str
    max_score: float
    scores: dict[str, float]
    """The final grades of those who handed something in, by student."""
    missing: list[str]
    not_due: list[str]
    withheld: list[str]
    late: list[str]
    parts: list[PartAnalysis]

    def histogram(self) -> list[list[str]]:
        """The students in each tenth of the maximum, from its lower end. The last has full marks too."""
        bins: list[list[str]] = [[] for _ in range(BINS)]
        for student, score in self.scores.items():
            bins[min(BINS - 1, int(round(BINS * score / (self.max_score or 1), 6)))].append(student)
        return bins


@dataclass(frozen=True)
class CodeSample:
    """One student's code for one part, with its result."""

    student: str
    code: str
    part: StaffPart


@dataclass(frozen=True)
class AnswerGroup:
    """Students whose wrong code for a part behaves alike, and like no listed mistake."""

    part: PartAnalysis
    students: list[str]
    sample: CodeSample


@dataclass(frozen=True)
class CommonMistake:
    """A named mistake in one part, and how many made it."""

    part: PartAnalysis
    id: str
    students: list[str]
    hint: str

    @property
    def is_measured(self) -> bool:
        return is_measured(self.id)


@dataclass(frozen=True)
class AnswerCounts:
    """How the class answered one question."""

    part: PartAnalysis
    prompt: str
    rows: list[tuple[str, list[str], bool]]
    """Each answer, who gave it, and whether it is right."""
    others: list[str]


@dataclass(frozen=True)
class ReportSection:
    """One assignment in the class report."""

    analysis: AssignmentAnalysis
    groups: list[AnswerGroup]
    in_smaller_groups: list[str]
    loners: list[str]
    """Whose unnamed wrong answers behave like nobody else's, once for each."""
    mistakes: list[CommonMistake]
    questions: list[AnswerCounts]


@dataclass(frozen=True)
class ClassReport:
    """How the class did, with a section for each assignment in which there is work."""

    title: str
    item_titles: dict[str, str]
    written: str
    """The time, in the course's zone."""
    students: dict[str, str]
    """How each is named, by id."""
    notices: list[str]
    sections: list[ReportSection]
