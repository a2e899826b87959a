"""How the class did on each part, from the attempts that count and before penalties and overrides."""

from __future__ import annotations

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from grader.course.course import Course
from grader.gradebook.records import AttemptItem, PartOutcome
from grader.gradebook.store import Gradebook
from grader.term.grades import Grade
from grader.term.remarks import lateness_remark

BINS = 10
FEWEST_FOR_DISCRIMINATION = 5


def is_measured(mistake: str) -> bool:
    """Whether the grader found this mistake by itself, as against one that the author listed."""
    return mistake.startswith("auto_")


@dataclass
class PartAnalysis:
    """How the class did on one part or question."""

    item: str
    part: str
    question: str
    """For a pool, which of its questions."""
    max_score: float
    shares: list[float] = field(default_factory=list)
    """Each student's share of the points."""
    rests: list[float] = field(default_factory=list)
    """The same students' share of the points for all else that they handed in for the assignment."""
    unanswered: int = 0
    answers: Counter[str] = field(default_factory=Counter)
    right_answers: set[str] = field(default_factory=set)
    mistakes: dict[str, list[AttemptItem]] = field(default_factory=lambda: defaultdict(list))
    unnamed: dict[str, list[AttemptItem]] = field(default_factory=lambda: defaultdict(list))
    """Wrong answers that no listed mistake explains, by how they behave."""

    @property
    def difficulty(self) -> float:
        """The mean share of the points, so that a higher one is an easier part."""
        return statistics.fmean(self.shares)

    @property
    def discrimination(self) -> float | None:
        """The correlation with the rest of the assignment, if there are students and spread enough."""
        if len(self.shares) < FEWEST_FOR_DISCRIMINATION:
            return None
        # Rounding noise in scores that are all alike must not pass for spread.
        if any(max(values) - min(values) < 1e-9 for values in (self.shares, self.rests)):
            return None
        return statistics.correlation(self.shares, self.rests)

    def add(self, outcome: PartOutcome, rest: float, piece: AttemptItem) -> None:
        self.shares.append((outcome.score or 0) / outcome.max_score)
        self.rests.append(rest)
        for answer in outcome.answer:
            self.answers[answer] += 1
        if outcome.verdict == "passed":
            self.right_answers.update(outcome.answer)
        elif outcome.verdict == "missing":
            self.unanswered += 1
        elif outcome.behaviour and all(map(is_measured, outcome.mistakes)):
            self.unnamed[outcome.behaviour].append(piece)
        for mistake in outcome.mistakes:
            self.mistakes[mistake].append(piece)


@dataclass(frozen=True)
class AssignmentAnalysis:
    """How the class did on one assignment."""

    id: str
    title: str
    max_score: float
    scores: list[float]
    """The final grades of those who handed something in."""
    missing: int
    not_due: int
    withheld: int
    late: int
    parts: list[PartAnalysis]

    def histogram(self) -> list[int]:
        """Students in each tenth of the maximum, from its lower end. The last has full marks too."""
        bins = Counter(min(BINS - 1, int(round(BINS * score / self.max_score, 6))) for score in self.scores)
        return [bins[index] for index in range(BINS)]


def analyse(
    book: Gradebook, course: Course, standings: Mapping[str, Mapping[str, Grade]], name: str
) -> AssignmentAnalysis | None:
    """None for an assignment in which nobody has anything."""
    grades = [own[name] for own in standings.values()]
    present = [grade for grade in grades if not grade.is_empty]
    if not present:
        return None
    assignment = course.settings.assignments.get(name)
    return AssignmentAnalysis(
        id=name,
        title=assignment.title if assignment else course.item_title(name),
        max_score=present[0].max_score,
        scores=[grade.score for grade in present if grade.score is not None],
        missing=sum(grade.missing for grade in grades),
        not_due=sum(grade.not_due for grade in grades),
        withheld=sum(grade.score is None for grade in present),
        late=sum(any(map(lateness_remark, grade.items)) for grade in present),
        parts=_parts(book, course, present),
    )


def _parts(book: Gradebook, course: Course, grades: Sequence[Grade]) -> list[PartAnalysis]:
    parts: dict[tuple[str, str, str], PartAnalysis] = {}
    for grade in grades:
        pieces = {
            item.piece.result: item.piece
            for item in grade.items
            if item.status in ("graded", "needs_time") and item.piece and item.piece.result
        }
        own = [
            (pieces[result], each) for result, some in book.outcomes(list(pieces)).items() for each in some
        ]
        earned = math.fsum([outcome.score or 0 for _, outcome in own])
        possible = math.fsum([outcome.max_score for _, outcome in own])
        for piece, outcome in own:
            key = piece.item, outcome.part, outcome.question
            if key not in parts:
                parts[key] = PartAnalysis(*key, outcome.max_score)
            rest = (earned - (outcome.score or 0)) / (possible - outcome.max_score) if len(own) > 1 else 0
            parts[key].add(outcome, rest, piece)
    order = [(item.item, part) for item in grades[0].items for part in course.points(item.item)]
    return [parts[key] for place in order for key in sorted(parts) if key[:2] == place]
