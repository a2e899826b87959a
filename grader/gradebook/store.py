"""Attempts and their results."""

from __future__ import annotations

import hashlib
import json
import math
import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime

from grader.course.course import Course
from grader.gradebook.database import UNDECODABLE, Database, now, stamp, storable
from grader.gradebook.records import AnswerKey, AttemptItem, AttemptToGrade, PartOutcome, Student
from grader.results import ItemResult
from grader.submission import Submission
from grader.submissions.work import files_for, passed_over_for

_MEND_FILE = "Grading the download that it came in again mends it; or restore a backup."
_DAMAGED_FILE = f"The gradebook's copy of this work is damaged. {_MEND_FILE}"

_STUDENTS_AT_ONCE = 200

_PIECES = """
    SELECT student, attempt, item, assignment, work.id, received, marked_late, recorded,
           work.result, score, handed_in, faulted, suite, source, absent_packages, answers
    FROM attempts JOIN pieces ON attempt = attempts.id JOIN work ON work.id = pieces.work
    LEFT JOIN results ON results.id = work.result
"""


class Gradebook(Database):
    """A course's stored attempts and results: `with Gradebook(course.gradebook_path) as book:`.

    What a method writes is on disk when it returns, unless it is called within `book.transaction()`,
    which makes several steps one.
    """

    def students(self, only: str | None = None) -> list[Student]:
        if only is None:
            rows = self.query("SELECT id, name, on_roster FROM students ORDER BY id")
        else:
            rows = self.query("SELECT id, name, on_roster FROM students WHERE id = ?", only)
        return [Student(student, name, bool(on_roster)) for student, name, on_roster in rows]

    def students_with_attempts(self) -> set[str]:
        rows = self.query(
            "SELECT id FROM students WHERE EXISTS (SELECT 1 FROM attempts WHERE student = students.id)"
        )
        return {student for (student,) in rows}

    def student_of(self, attempt: int) -> str | None:
        """Who made the attempt, or None if there is no such attempt."""
        rows = self.query("SELECT student FROM attempts WHERE id = ?", attempt)
        return rows[0][0] if rows else None

    def require_readable(self) -> None:
        """Raise GradeError if the file cannot be read now."""
        self.query("SELECT 1 FROM attempts LIMIT 1")

    def add_student(self, student: str, name: str = "") -> None:
        self.query("INSERT OR IGNORE INTO students (id, name) VALUES (?, ?)", student, name)

    def aliases(self, student: str) -> tuple[str, ...]:
        """What else an answer sheet may call the student: other ids, and a name that is theirs alone."""
        rows = self.query(
            "SELECT value FROM identities WHERE student = ? UNION SELECT name FROM students AS own"
            " WHERE id = ? AND name != ''"
            " AND NOT EXISTS (SELECT 1 FROM students WHERE name = own.name AND id != own.id)",
            *(student, student),
        )
        return tuple(value for (value,) in rows if value != student)

    def add_attempt(
        self,
        course: Course,
        submission: Submission,
        items: Sequence[str],
        received: datetime | None,
        *,
        source: str,
        assignment: str | None = None,
        marked_late: bool | None = None,
        lms_ids: Mapping[str, str] | None = None,
    ) -> int:
        """Store a submission as an attempt at those of `items` that it has files for; return its id.

        The same files from the same student with the same time are the same attempt.
        """
        student = submission.student
        all_items = course.item_ids
        paths = {path: hashlib.sha256(content).hexdigest() for path, content in submission.files.items()}
        lacking = {
            item: passed_over_for(submission.files, submission.passed_over, item, all_items)
            for item in items
            if course.kind(item) == "exercise"
        }
        passed_over = sorted({path for each in lacking.values() for path in each})
        identity = {
            "student": student,
            "digest": _digest(paths, submission.refusal, lms_ids or {}, *passed_over),
            "received": stamp(received) if received else None,
            "marked_late": marked_late,
        }
        with self.transaction():
            for path, content in submission.files.items():
                self.query(
                    "INSERT INTO files VALUES (?, ?) ON CONFLICT (digest)"
                    " DO UPDATE SET content = excluded.content WHERE content != excluded.content",
                    *(paths[path], content),
                )
            known = self.query(
                "SELECT id FROM attempts"
                " WHERE student = ? AND digest = ? AND received IS ? AND marked_late IS ? ORDER BY id DESC",
                *identity.values(),
            )
            if known:
                attempt: int = known[0][0]
            else:
                self.add_student(student)
                attempt = self.insert(
                    "attempts",
                    **identity,
                    recorded=stamp(now()),
                    source=source,
                    lms_ids=json.dumps(dict(lms_ids or {})),
                    refusal=storable(submission.refusal),
                    notes=json.dumps(submission.notes),
                    paths=json.dumps(paths),
                    passed_over=json.dumps(passed_over),
                )
            for item in items:
                files = files_for(submission.files, item, course.kind(item), all_items)
                # A refused submission may have held any item.
                if files or submission.refusal:
                    own = {path: paths[path] for path in files}
                    digest = _digest(student, item, own, submission.refusal, *lacking.get(item, ()))
                    work = self._work(attempt, item) or self._work_with(digest)
                    self.query(
                        "INSERT OR IGNORE INTO pieces VALUES (?, ?, ?, ?)",
                        *(attempt, item, assignment or "", work),
                    )
        return attempt

    def submission(self, attempt: int) -> Submission:
        """The attempt as it was handed in, ready for a pool. A damaged one has a refusal and no files."""
        return self._intact_submission(attempt) or Submission(self._owner(attempt), refusal=_DAMAGED_FILE)

    def _owner(self, attempt: int) -> str:
        return str(self.query("SELECT student FROM attempts WHERE id = ?", attempt)[0][0])

    def _intact_submission(self, attempt: int) -> Submission | None:
        """None if one of its files is gone or fails its checksum."""
        [(student, refusal, paths, lacking)] = self.query(
            "SELECT student, refusal, paths, passed_over FROM attempts WHERE id = ?", attempt
        )
        with self.decoding(f"attempt {attempt}"):
            digests = dict(json.loads(paths))
            passed_over = tuple(json.loads(lacking))
        files = {}
        for path, digest in digests.items():
            rows = self.query("SELECT CAST(content AS BLOB) FROM files WHERE digest = ?", digest)
            if not rows or hashlib.sha256(rows[0][0]).hexdigest() != digest:
                return None
            files[path] = rows[0][0]
        notes = tuple(self.notes(attempt))
        return Submission(student, files, refusal, notes, self.aliases(student), passed_over=passed_over)

    def notes(self, attempt: int) -> list[str]:
        with self.decoding(f"attempt {attempt}"):
            return list(json.loads(self.query("SELECT notes FROM attempts WHERE id = ?", attempt)[0][0]))

    def lms_ids(self, attempt: int) -> dict[str, str]:
        with self.decoding(f"attempt {attempt}"):
            return dict(json.loads(self.query("SELECT lms_ids FROM attempts WHERE id = ?", attempt)[0][0]))

    def pieces(self, student: str | None = None, items: Collection[str] | None = None) -> list[AttemptItem]:
        """Each item of each attempt, or only these items, of one student or of all, in the order recorded."""
        conditions = {}
        if student is not None:
            conditions["student = ?"] = student
        if items is not None:
            # The + keeps SQLite from looking up every item for every attempt.
            conditions["+item IN (SELECT value FROM json_each(?))"] = json.dumps(list(items))
        return self._pieces(f"WHERE {' AND '.join(conditions) or 'TRUE'}", *conditions.values())

    def piece(self, attempt: int, item: str) -> AttemptItem | None:
        pieces = self._pieces("WHERE attempt = ? AND item = ?", attempt, item)
        return pieces[0] if pieces else None

    def pieces_of_each(
        self, students: Sequence[str], items: Collection[str]
    ) -> Iterator[tuple[str, list[AttemptItem]]]:
        """Each student with their `pieces`. Read together and in the file's order, they take half the time."""
        where = (
            "WHERE attempt IN (SELECT id FROM attempts WHERE student IN (SELECT value FROM json_each(?)))"
            " AND +item IN (SELECT value FROM json_each(?))"
        )
        for start in range(0, len(students), _STUDENTS_AT_ONCE):
            found: dict[str, list[AttemptItem]] = {
                each: [] for each in students[start : start + _STUDENTS_AT_ONCE]
            }
            for piece in self._pieces(where, json.dumps(list(found)), json.dumps(list(items))):
                if piece.student not in found:
                    raise self.damage("one of its tables")
                found[piece.student].append(piece)
            yield from found.items()

    def pieces_in(self, attempts: Collection[int], item: str) -> list[AttemptItem]:
        chosen = "WHERE attempt IN (SELECT value FROM json_each(?)) AND item = ?"
        return self._pieces(chosen, json.dumps(list(attempts)), item)

    def pieces_without_score(self) -> list[AttemptItem]:
        """Those that wait to be graded, and those whose score is withheld."""
        return self._pieces("WHERE score IS NULL")

    def has_waiting(self) -> bool:
        return bool(self.query("SELECT 1 FROM work WHERE result IS NULL LIMIT 1"))

    def waiting(self) -> list[AttemptToGrade]:
        """What has no result yet, oldest first: a queue that survives a restart."""
        return tasks_for(self._pieces("WHERE work.id IN (SELECT id FROM work WHERE result IS NULL)"))

    def record(self, attempt: int, result: ItemResult, suite: str, seed: str, again: bool = False) -> bool:
        """Put a result in force, and say whether it was. `suite` is the item's fingerprint before grading.

        A withheld score never replaces a score, and a second result from one suite is dropped unless
        `again`. Scores that are replaced stay in the book.
        """
        item = result.staff
        score = exact_score(result)
        outcomes = [
            PartOutcome(p.id, p.score, p.max_score, p.verdict, p.mistakes, p.answer, p.question, p.behaviour)
            for p in item.parts
        ]
        absent = " ".join(sorted({storable(name) for part in item.parts for name in part.absent_packages}))
        answers = json.dumps(answer_keys(result))
        views = packed(result)
        with self.transaction():
            work = self._work(attempt, item.id)
            if work is None:
                return False
            [(old, old_score, old_suite)] = self.query(
                "SELECT result, score, suite FROM work LEFT JOIN results ON results.id = result"
                " WHERE work.id = ?",
                work,
            )
            if old_score is not None and (score is None or (suite == old_suite and not again)):
                return False
            # A withheld result is tried again by every run; the next one takes its row.
            reused = old if old_score is None else None
            row = (work, suite, seed, stamp(now()), score, item.handed_in, item.faulted, json.dumps(outcomes))
            self.query(
                "REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", reused, *row, absent, answers
            )
            [(new,)] = self.query("SELECT last_insert_rowid()")
            self.query("REPLACE INTO views VALUES (?, ?)", new, views)
            self.query("UPDATE work SET result = ? WHERE id = ?", new, work)
        return True

    def result(self, result: int) -> ItemResult:
        with self.decoding("a stored result", "A regrade makes it anew."):
            [(views,)] = self.query("SELECT zlib_json FROM views WHERE result = ?", result)
            return unpacked(views)

    def damaged_results(self, pieces: Iterable[AttemptItem]) -> set[int]:
        """Those of these pieces' results whose reports fail their checksum."""
        damaged = {piece.result for piece in pieces if piece.result}
        chosen = "SELECT result, zlib_json FROM views WHERE result IN (SELECT value FROM json_each(?))"
        with self.rows(chosen, json.dumps(sorted(damaged))) as rows:
            for result, views in rows:
                with suppress(*UNDECODABLE):
                    zlib.decompress(views)
                    damaged.remove(result)
        return damaged

    def require_intact(self) -> None:
        super().require_intact()
        with self.snapshot():
            with self.rows("SELECT digest, CAST(content AS BLOB) FROM files") as files:
                intact = {
                    digest for digest, content in files if hashlib.sha256(content).hexdigest() == digest
                }
            with self.rows("SELECT id, student, paths, passed_over, notes FROM attempts") as attempts:
                for attempt, student, *stored in attempts:
                    with self.decoding(f"attempt {attempt}"):
                        paths, _, _ = map(json.loads, stored)
                        if not intact.issuperset(dict(paths).values()):
                            raise self.damage(f"a file that {student} handed in", _MEND_FILE)
            if self.damaged_results(self.pieces()):
                raise self.damage("a stored result", "A regrade makes it anew.")

    def earlier_scores(self, work: int) -> list[float]:
        """The scores that regrades have replaced, oldest first."""
        rows = self.query("SELECT score FROM results WHERE work = ? ORDER BY id", work)
        return [score for (score,) in rows[:-1]]

    def outcomes(self, results: Sequence[int]) -> dict[int, list[PartOutcome]]:
        rows = self.query(
            "SELECT id, outcomes FROM results WHERE id IN (SELECT value FROM json_each(?))",
            json.dumps(results),
        )
        with self.decoding("a stored result", "A forced regrade makes it anew."):
            return {result: list(map(PartOutcome._make, json.loads(outcomes))) for result, outcomes in rows}

    def _work(self, attempt: int, item: str) -> int | None:
        rows = self.query("SELECT work FROM pieces WHERE attempt = ? AND item = ?", attempt, item)
        return rows[0][0] if rows else None

    def _work_with(self, digest: str) -> int:
        rows = self.query("SELECT id FROM work WHERE digest = ?", digest)
        return rows[0][0] if rows else self.insert("work", digest=digest)

    def _pieces(self, where: str, *values: object) -> list[AttemptItem]:
        rows = self.query(f"{_PIECES} {where} ORDER BY attempt", *values)
        with self.decoding("the time of an attempt"):
            return [_attempt_item(*row) for row in rows]


def _attempt_item(
    student: str,
    attempt: int,
    item: str,
    assignment: str,
    work: int,
    received: str | None,
    marked_late: int | None,
    recorded: str,
    result: int | None,
    score: float | None,
    handed_in: int | None,
    faulted: int | None,
    suite: str | None,
    source: str,
    absent_packages: str | None,
    answers: str | None,
) -> AttemptItem:
    """A row of `_PIECES`, with SQLite's values made Python's."""
    return AttemptItem(
        student,
        attempt,
        item,
        assignment,
        work,
        received=datetime.fromisoformat(received) if received else None,
        marked_late=None if marked_late is None else bool(marked_late),
        recorded=datetime.fromisoformat(recorded),
        result=result,
        score=score,
        blank=score is not None and not handed_in,
        faulted=bool(faulted),
        suite=suite,
        source=source,
        absent_packages=tuple((absent_packages or "").split()),
        answers=() if answers in (None, "[]") else tuple(map(AnswerKey._make, json.loads(answers or ""))),
    )


def answer_keys(result: ItemResult) -> tuple[AnswerKey, ...]:
    return tuple(AnswerKey(answer.part, answer.digest, answer.question) for answer in result.answers)


def packed(result: ItemResult) -> bytes:
    # Not pydantic's own JSON, which refuses the lone surrogates that a file's name can hold.
    return zlib.compress(json.dumps(result.model_dump()).encode(), 1)


def unpacked(stored: bytes) -> ItemResult:
    return ItemResult.model_validate(json.loads(zlib.decompress(stored)))


def exact_score(result: ItemResult) -> float | None:
    """What the automatic parts earned. Not rounded, so that a total over items is the total of their parts."""
    parts = [part for part in result.staff.parts if not part.by_hand]
    scores = [part.score for part in parts if part.score is not None]
    return math.fsum(scores) if len(scores) == len(parts) else None


def tasks_for(pieces: Iterable[AttemptItem]) -> list[AttemptToGrade]:
    """The pieces by attempt, with work that was handed in several times listed once."""
    tasks: dict[int, AttemptToGrade] = {}
    seen: set[int] = set()
    for piece in pieces:
        if piece.work not in seen:
            seen.add(piece.work)
            tasks.setdefault(piece.attempt, AttemptToGrade(piece.attempt, piece.student, [])).items.append(
                piece.item
            )
    return list(tasks.values())


def _digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()
