"""Draws, the record of them on a sheet, edits to a quiz, and workspaces."""

import base64
import re
import zlib
from collections import Counter

import pytest

from grader.course.course import Course
from grader.errors import GradeError
from grader.quiz.handout import workspace_files
from grader.quiz.paper import draw_paper
from grader.quiz.sheets import MAX_BLANK_SHEET_BYTES, write_sheet
from grader.quiz.soundness import problems
from tests.quiz.quiz_support import FIXED, GRADED, PRACTICE, course_with, filled, graded, letter, parts
from tests.support import write_files

CLUSTERING = "      - {text: clustering, why: SECRET no groups}\n"
CLASSIFICATION = "      - {text: classification, why: SECRET no classes}\n"
NEW_KEY = [
    ("regression, correct: true", "regression"),
    ("text: clustering", "correct: true, text: clustering"),
]


def edited(text, edits):
    for old, new in edits:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def shown(paper):
    return [(asked.prompt, asked.options, asked.items) for asked in paper.questions]


def workspace(root, course, student):
    settings = {"course.yaml": f"title: T\nworkspace: {{student: '{student or ''}'}}\n"}
    return Course(write_files(root, settings | workspace_files(course, "q", student)))


def student_asked(course, question_id):
    names = (f"s{n}" for n in range(50))
    return next(
        name for name in names if draw_paper(course, "q", name).questions[-1].question.id == question_id
    )


def test_a_paper_follows_from_the_seed_and_the_student(tmp_path):
    course, other = course_with(tmp_path / "a", GRADED), course_with(tmp_path / "b", GRADED, seed="2")
    paper = shown(draw_paper(course, "q", "ada"))
    assert paper == shown(draw_paper(Course(course.root), "q", "ada", attempt="ignored when graded"))
    assert shown(draw_paper(course, "q", "bob")) != paper != shown(draw_paper(other, "q", "ada"))


def test_draws_are_even(tmp_path):
    course = course_with(tmp_path, PRACTICE)
    papers = [draw_paper(course, "q", "ada", str(attempt)).questions for attempt in range(300)]
    keys = Counter(paper[0].key()[0] for paper in papers)
    assert all(70 < keys[each] < 130 for each in "abc")
    assert 120 < sum(paper[-1].question.id == "sky" for paper in papers) < 180
    assert len({tuple(paper[3].key()) for paper in papers}) == 24


def test_each_student_is_marked_by_their_own_paper(tmp_path):
    course = course_with(tmp_path, GRADED)
    assert {graded(course, filled(course, name), name).staff.score for name in "abcdefghij"} == {11}


def test_what_a_student_gets_does_not_depend_on_the_key(tmp_path):
    """Two quizzes that differ in keys and in the author's order give the same files, keyed digests apart."""
    other = edited(
        GRADED,
        [*NEW_KEY, ("right: playing", "right: X"), ("right: wins", "right: playing"),
         ("right: X", "right: wins"),
         ("answer: true", "answer: false"), ("0.5,", "0.7,"), ("a * b", "a - b"), ("sigmoid,", "tanh,"),
         (CLASSIFICATION, ""), ("    options:\n", "    options:\n" + CLASSIFICATION)],
    )  # fmt: skip
    views = []
    for name, quiz in (("a", GRADED), ("b", other)):
        course = course_with(tmp_path / name, quiz)
        student = student_asked(course, "product")
        record = zlib.decompress(base64.b64decode(draw_paper(course, "q", student).variant.record)).decode()
        text = b"".join(workspace_files(course, "q", student).values()).decode()
        assert not re.search("SECRET|sky|correct|sigmoid|a [*-] b", text + record)
        record = re.sub(r'"([0-9a-f]{10})[0-9a-f]{4}"|"[0-9a-f]{10}",(?=\[)', r"\1", record)
        views.append((re.sub(r"(?m)^.*(seal|record).*\n(    \S+\n)*", "", text), record))
    assert views[0] == views[1]


def test_the_digests_of_a_key_need_the_seed(tmp_path):
    courses = [course_with(tmp_path / seed, FIXED, seed) for seed in "12"]
    records = [base64.b64decode(draw_paper(course, "q", "ada").variant.record) for course in courses]
    first, second = (re.findall(rb'"(\w{10})",\[', zlib.decompress(record)) for record in records)
    assert len(first) == 6
    assert not set(first) & set(second)


def test_an_unshuffled_match_is_not_in_the_authors_order(tmp_path):
    assert draw_paper(course_with(tmp_path, FIXED), "q", None).questions[3].key() == ["b", "a", "d"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda sheet: sheet.partition(b"_variant:")[0], "no `_variant`"),
        (lambda sheet: sheet[:-9], "altered"),
        (lambda sheet: sheet.replace(b"student: ada", b"student: bob"), "altered"),
        (lambda sheet: sheet.replace(b"student: ada", b""), "altered"),
        (lambda sheet: sheet.replace(b"seal: ", "seal: é".encode()), "altered"),
        (lambda sheet: sheet.replace(b"seal: ", b"seal: ["), "altered"),
    ],
)
def test_a_bad_variant_withholds_the_score(tmp_path, spoil, cause):
    course = course_with(tmp_path, GRADED)
    result = graded(course, spoil(filled(course)))
    assert {part.score for part in result.staff.parts + result.student.parts} == {None}
    assert cause in result.staff.notes[0]
    assert cause in result.student.parts[0].feedback


def test_a_sheet_sealed_without_the_seed_is_withheld(tmp_path):
    course = course_with(tmp_path / "real", GRADED)
    for name, quiz, seed in (("practice", PRACTICE, "81723"), ("guess", GRADED, "1")):
        assert graded(course, filled(course_with(tmp_path / name, quiz, seed))).staff.score is None


def test_whose_sheet_it_is(tmp_path):
    course = course_with(tmp_path, GRADED)
    sheet = filled(course, "ada")
    copied = graded(course, sheet, "bob").staff
    assert copied.score is None
    assert "made for `ada`, not `bob`" in copied.notes[0]
    assert graded(course, sheet, "Ada").staff.score == 11
    assert graded(course, sheet, "1042", aliases=("ada",)).staff.score == 11
    assert graded(course, sheet, "folder", identified=False).staff.score == 11


def test_the_common_sheet_is_anyones_and_staff_are_told(tmp_path):
    course = course_with(tmp_path, GRADED)
    item = graded(course, filled(course, None), "bob").staff
    assert item.score == 11
    assert "without `--student`" in item.notes[0]


def test_someone_elses_practice_sheet_is_marked_and_flagged(tmp_path):
    course = course_with(tmp_path, PRACTICE)
    item = graded(course, filled(course, "ada"), "bob").staff
    assert (item.score, item.notes) == (11, ["The sheet was made for `ada`, not `bob`."])


def test_practice_without_a_variant_marks_only_what_is_certain(tmp_path):
    sheet = "rent: regression\nlabelled: [a, c]\nconvex: true\nhalf: 0.5\ndrawn: false"
    item = graded(course_with(tmp_path, PRACTICE), sheet).staff
    assert [part.score for part in item.parts] == [1, None, 1, 0, 1, 0, None]


EDITS = {
    "reordered": ([(CLUSTERING, ""), (CLASSIFICATION, CLASSIFICATION + CLUSTERING)], 1, 0),
    "option added": ([(CLUSTERING, "      - {text: ranking}\n" + CLUSTERING)], 1, 0),
    "wrong option removed": ([(CLUSTERING, "")], 1, 0),
    "typo in the right option": ([("text: regression", "text: a regression")], 1, 0),
    "typos everywhere": (
        [("text: regression", "text: Regression"), ("text: clustering", "text: Clustering"),
         ("rent is", "rents is")],
        1, 0,
    ),
    "key fixed": (NEW_KEY, 0, 1),
    "second key accepted": ([NEW_KEY[1], ("kind: choice", "kind: choice\n    accept_any: true")], 1, 1),
    "prompt turned round": ([*NEW_KEY, ("rent is", "rent is not")], None, None),
    "key fixed with a typo": ([*NEW_KEY, ("text: clustering", "text: Clustering")], None, None),
    "key moved to a new option": (
        [NEW_KEY[0], (CLUSTERING, CLUSTERING + "      - {text: new, correct: true}\n")], None, None,
    ),
    "kind changed": ([("kind: choice", "kind: multi")], None, None),
}  # fmt: skip


@pytest.mark.parametrize("quiz", [GRADED, PRACTICE, FIXED], ids=["graded", "practice", "fixed"])
@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_never_changes_what_an_answer_meant(tmp_path, quiz, edit):
    edits, *expected = EDITS[edit]
    course = course_with(tmp_path, quiz)
    sheets = [filled(course, rent=letter(course, "rent", text)) for text in ("regression", "clustering")]
    course = course_with(tmp_path, edited(quiz, edits))
    for sheet, score in zip(sheets, expected, strict=True):
        item = graded(course, sheet).staff
        assert item.parts[0].score == score
        assert {part.verdict for part in item.parts[1:]} == {"passed"}
        assert any("`rent`" in note for note in item.notes) == (
            score is None or bool(re.search("typo|removed", edit))
        )


def vouched_for(root, quiz, sheet, question_id):
    """The quiz with the line that the note to staff asks for."""
    [line] = re.findall(
        r"`(same_question: \w+)`", " ".join(graded(course_with(root, quiz), sheet).staff.notes)
    )
    joint = ", " if f"{{id: {question_id}," in quiz else "\n    "
    return quiz.replace(f"id: {question_id}", f"id: {question_id}{joint}{line}")


@pytest.mark.parametrize("quiz", [GRADED, PRACTICE, FIXED], ids=["graded", "practice", "fixed"])
def test_staff_can_say_that_it_is_the_same_question(tmp_path, quiz):
    course = course_with(tmp_path, quiz)
    texts = {"ada": "regression", "bob": "clustering"}
    sheets = {name: filled(course, name, rent=letter(course, "rent", texts[name], name)) for name in texts}

    def scores(quiz):
        return [
            graded(course_with(tmp_path, quiz), sheets[name], name).staff.parts[0].score for name in texts
        ]

    fixed = edited(quiz, [*NEW_KEY, ("text: clustering", "text: Clustering"), ("rent is", "a rent is")])
    assert scores(fixed) == [None, None]
    vouched = vouched_for(tmp_path, fixed, sheets["ada"], "rent")
    assert scores(vouched) == [0, 1]
    assert scores(vouched.replace("no groups", "none")) == [0, 1]
    assert scores(vouched.replace("rent is", "rent is not")) == [None, None]


def test_a_changed_question_gives_the_student_a_next_step_and_no_hint(tmp_path):
    sheet = filled(course_with(tmp_path, GRADED), half="0.73")
    fixed = edited(GRADED, [("What is $g(0)$", "What's $g(0)$"), ("0.5,", "0.73,")])
    own = graded(course_with(tmp_path, fixed), sheet).student
    assert "ask the course staff" in parts(own)["half"].feedback
    assert "same_question" not in own.model_dump_json()
    course = course_with(tmp_path, vouched_for(tmp_path, fixed, sheet, "half"))
    assert graded(course, sheet).staff.score == 11
    assert b"same_question" not in b"".join(workspace_files(course, "q", "ada").values())


def test_a_quiz_too_large_for_its_sheet_is_not_handed_out(tmp_path):
    def with_intro(size):
        return course_with(tmp_path, f"intro: {'word ' * (size // 5)}\n{GRADED}")

    course = with_intro(MAX_BLANK_SHEET_BYTES)
    with pytest.raises(GradeError, match="too large to hand out"):
        workspace_files(course, "q", "ada")
    assert "too large to hand out" in problems(course, "q")[0]
    course = with_intro(MAX_BLANK_SHEET_BYTES * 9 // 10)
    assert workspace_files(course, "q", "ada")
    assert graded(course, filled(course).decode().replace("\n", "\r\n").encode("utf-16")).staff.score == 11


def test_edits_to_other_kinds(tmp_path):
    course = course_with(tmp_path, GRADED)
    student = student_asked(course, "product")
    sheet = filled(course, student)

    def scores(*edits):
        item = graded(course_with(tmp_path, edited(GRADED, edits)), sheet, student).staff
        return {part.id: part.score for part in item.parts if part.verdict != "passed"}

    assert scores(("from: 3, to: 40", "from: 50, to: 60"), ("title:", "shuffle: false\ntitle:")) == {}
    assert scores(("left: task", "left: the task"), ("right: wins", "right: games won")) == {}
    assert scores(("right: wins", "right: rules"), ("text: rules", "text: wins")) == {"tep": 2}
    assert scores(("news groups", "news groups, correct: true")) == {"labelled": pytest.approx(4 / 3)}
    assert scores(("a * b", "a * b + 1")) == {"drawn": 0}
    assert scores(("g(0)", "g(1)"), ("0.5,", "0.73,")) == {"half": None}
    assert scores(("id: product", "id: another")) == {"drawn": None}
    assert scores(("      - {left: task, right: playing}\n", "")) == {"tep": None}
    assert scores(("questions:\n", "questions:\n  - {id: new, kind: text, prompt: P, answer: x}\n")) == {
        "new": None
    }


def test_only_staff_and_practice_see_keys_and_reasons(tmp_path):
    for quiz, is_told in ((GRADED, False), (PRACTICE, True)):
        course = course_with(tmp_path, quiz)
        student = student_asked(course, "product")
        a, b = draw_paper(course, "q", student).questions[-1].parameters.values()
        result = graded(course, filled(course, student, rent="clustering", drawn=str(a + b)), student)
        staff, own = parts(result.staff), parts(result.student)
        assert (staff["rent"].answer, staff["drawn"].question) == (["clustering"], "product")
        assert staff["drawn"].mistakes == ["adds"]
        assert f"not {a} plus {b}\nRight answer: {a * b}" in staff["drawn"].feedback
        assert staff["drawn"].headline == f"SECRET not {a} plus {b}"
        assert own["drawn"].mistakes == ["adds"] * is_told
        assert ("SECRET no groups" in own["rent"].feedback) == is_told
        assert bool(re.search("SECRET|regression", result.student.model_dump_json())) == is_told


def test_a_graded_quiz_in_a_workspace_is_read_but_not_marked(tmp_path):
    course = course_with(tmp_path / "staff", GRADED.replace("Match them.", r"Match $\theta$'s ${x^{{2}}}$."))
    own = workspace(tmp_path / "own", course, "ada")
    assert own.points("q") == course.points("q")
    paper = draw_paper(own, "q", "ada")
    assert write_sheet(paper) == write_sheet(draw_paper(course, "q", "ada"))
    item = graded(own, filled(course, half="1,000", name="", rent="clustering")).student
    assert {part.score for part in item.parts} == {None}
    verdicts = {part.id: part.verdict for part in item.parts}
    assert (verdicts["half"], verdicts["name"], verdicts["rent"]) == ("error", "missing", "answered")
    for sheet in (filled(course, "bob"), b"rent: a"):
        assert "`_variant`" in graded(own, sheet).student.parts[0].feedback


def test_practice_drawn_in_a_workspace_is_marked_alike_by_staff(tmp_path):
    course = course_with(tmp_path / "staff", PRACTICE)
    own = workspace(tmp_path / "own", course, "ada")
    sheet = filled(own, convex="false")
    assert graded(own, sheet).student.score == graded(course, sheet).staff.score == 10


def test_figures_go_into_the_workspace_but_links_do_not(tmp_path):
    quiz = GRADED.replace("id: half,", "id: half, figure: {file: figures/a.png, description: A curve.},")
    course = course_with(tmp_path, quiz)
    write_files(tmp_path, {"quizzes/figures/a.png": b"picture", "quizzes/figures/unused.png": b""})
    files = workspace_files(course, "q", "ada")
    assert set(files) == {"quizzes/q.yaml", "quizzes/q.answers.yaml", "quizzes/figures/a.png"}
    assert b"A curve." in files["quizzes/q.answers.yaml"]
    (tmp_path / "quizzes/figures/a.png").unlink()
    (tmp_path / "quizzes/figures/a.png").symlink_to(tmp_path / "quizzes/q.yaml")
    with pytest.raises(GradeError, match="link"):
        workspace_files(course, "q", "ada")
