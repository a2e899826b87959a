"""Quiz files: what is kept, what is refused, and what `grade verify` finds."""

from typing import get_args

import pytest

from grader.course.course import Course
from grader.course.questions import Question
from grader.course.quizzes import Quiz
from grader.errors import GradeError
from grader.quiz.kinds import KINDS
from grader.quiz.paper import draw_paper
from grader.quiz.scaffold import quiz_template
from grader.quiz.soundness import problems
from grader.render.formulas import terminal_text
from tests.quiz.quiz_support import GRADED, course_with, filled, graded, one_question
from tests.support import small_course


def test_the_smallest_form_needs_no_variant(tmp_path):
    course = Course(small_course(tmp_path))
    assert graded(course, "rent: a\nhalf: 0.5\nconvex: true", quiz_id="basics").staff.score == 3
    assert problems(course, "basics") == []


def test_text_is_kept_as_the_author_meant_it(tmp_path):
    quiz = one_question("kind: choice, options: [{text: no}, {text: 010, correct: yes}, 1e-5]")
    course = course_with(tmp_path, quiz.replace("prompt: P", r'prompt: "Is $\theta^\top x$ big?"'))
    (asked,) = draw_paper(course, "q", "ada").questions
    assert asked.prompt == r"Is $\theta^\top x$ big?"
    assert asked.options == {"a": "no", "b": "010", "c": "1e-5"}
    assert [graded(course, f"x: {answer}").staff.score for answer in ("010", "no")] == [1, 0]


@pytest.mark.parametrize(
    ("old", "new", "line", "fix"),
    [
        ("    kind: choice\n", "    kind: choice\n    kind: multi\n", 5, "`kind` appears twice"),
        ("id: half", "id: Rent", 29, "`rent` appears twice"),
        ("regression, correct: true", "regression", 6, "add `correct: true`"),
        ("groups}\n      - {text: house prices, correct: true}\n      - {text: market segments}",
         "groups, correct: true}", 14, "no option is wrong"),
        ("text: clustering", "text: clustering, correct: true", 8, "kind: multi"),
        ("text: clustering", "text: B", 7, "another option's letter"),
        ("text: clustering", "text: regression", 8, "appears twice"),
        ("regression, correct", "regression, corect", 8, "did you mean `correct`?"),
        ("SECRET no groups", "no groups, no labels", 7, "quote text that holds a comma"),
        ("Predicting rent is ...", "What does feature #2 measure?", 5, "`#2 measure?` for a comment"),
        ("Predicting rent is ...", "Qu'é θ is the # of rows?", 5, "`# of rows?` for a comment"),
        ("Predicting rent is ...", "Read\n      row #2", 6, "`#2` for a comment"),
        ("Predicting rent is ...", "P\n    why: #1 is wrong", 6, "`#1 is wrong` for a comment"),
        ("{text: news groups}", "group #2", 16, "`#2` for a comment"),
        ("{text: news groups}", "text: != 0", 16, "drops the `!=`"),
        ("[{text: rules}]", "[1,000, rules]", 28, "splits `1,000`"),
        ("{text: rules}", "{text: 1,000}", 28, "quote text that holds a comma"),
        ("[sigmoid, logistic function]", "[$1,500]", 30, "splits `$1,500`"),
        ("[7, 11, 13]", "[1,000]", 37, "splits `1,000`"),
        ("[7, 11, 13]", "[0,5, 1,5]", 37, "splits `0,5`"),
        ("kind: choice", "kind: choise", 4, "did you mean `choice`?"),
        ("    kind: choice\n", "", 3, "`kind` is missing"),
        (", answer: true", "", 19, "`answer` is missing"),
        ("answer: true", "answer: maybe", 19, "not `maybe`"),
        ("answer: 0.5", "answer: '1,000'", 29, "could mean"),
        ("answer: 0.5", "answer: 1/0", 29, "divides by zero"),
        ("tolerance: 0.01", "tolerance: -1", 29, "negative"),
        ("    points: 3", "    points: 0", 22, "greater than 0"),
        ("answer: a * b", "answer: a * c", 38, "these names: a, b"),
        ("answer: a * b", "answer: a.__class__", 38, "not a number or a formula"),
        ("answer: a * b", "answer: __import__('os')", 38, "not a number or a formula"),
        ("times {{b}}", "times something", 37, "put {{b}} in the prompt"),
        ("to: 40", "to: 1", 37, "change `to`"),
        ("id: sky,", "id: sky, points: 5,", 41, "on the pool"),
        ("id: sky,", "id: sky, figure: {file: ../course.png, description: x},", 41, "below quizzes/"),
    ],
)  # fmt: skip
def test_faults_are_refused_with_file_line_and_fix(tmp_path, old, new, line, fix):
    assert old in GRADED
    with pytest.raises(GradeError) as refusal:
        course_with(tmp_path, GRADED.replace(old, new, 1)).quiz("q")
    assert f"q.yaml:{line}: " in str(refusal.value)
    assert fix in str(refusal.value)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("rent is ...", "rent is ... # from week 1"),
        ("prompt: Match them.", "prompt: Match them  #TODO"),
        ("prompt: Match them.", "prompt: 'Match #2' # quoted"),
        ("prompt: Match them.", "prompt: C# or F#"),
        ("    options:\n", "    options: # shuffled\n"),
        ("answer: a * b", "answer: a * b # product"),
        ("[7, 11, 13]", "[1,10,100,200]"),
        ("answer: true", "answer: 对"),
    ],
)
def test_plain_comments_and_tight_lists_are_read(tmp_path, old, new):
    assert old in GRADED
    course = course_with(tmp_path, GRADED.replace(old, new, 1))
    assert graded(course, filled(course, convex="true")).staff.score == 11


def test_every_kind_of_question_can_be_marked():
    assert set(KINDS) == set(get_args(Question))


@pytest.mark.parametrize(
    ("fields", "found"),
    [
        ("parameters: {a: [1, 2, 3]}, answer: 6 / (a - 2)", "divides by zero when a = 2"),
        ("parameters: {a: [1, 0]}, answer: log(a), tolerance: 0.1", "no finite value when a = 0"),
        ("parameters: {a: [1, 9]}, answer: a^a^a^a", "no finite value when a = 9"),
        ("parameters: {a: [1, 2, 3]}, answer: a * a, mistakes: [{id: m, answer: a + a, hint: h}]",
         "`m` gives the right answer when a = 2"),
        ("parameters: {a: [1, 2]}, answer: a, require: a > 5", "only 0 of 2 draws"),
        ("answer: sqrt(2)", "wider `tolerance`"),
        ("answer: 1, figure: {file: none.png, description: d}", "none.png is missing"),
    ],
)  # fmt: skip
def test_verify_finds_unsound_questions(tmp_path, fields, found):
    (problem,) = problems(course_with(tmp_path, one_question(f"kind: numeric, {fields}")), "q")
    assert "q.yaml:5: `x`: " in problem
    assert found in problem


def test_require_rules_draws_out(tmp_path):
    fields = "kind: numeric, parameters: {a: [2, 3, 4]}, answer: 6 / (a - 2), require: a != 2"
    course = course_with(tmp_path, one_question(fields))
    assert problems(course, "q") == []
    assert {draw_paper(course, "q", str(n)).questions[0].parameters["a"] for n in range(30)} == {3, 4}


def test_thirds_add_up(tmp_path):
    questions = "".join(
        f"  - {{id: q{n}, kind: boolean, prompt: P, answer: no, points: 1/3}}\n" for n in range(3)
    )
    course = course_with(tmp_path, "title: T\nquestions:\n" + questions)
    item = graded(course, filled(course)).staff
    assert (item.score, item.max_score) == (1, 1)


@pytest.mark.parametrize("title", ["Week 1: cost #2", "no", "Zoë's"])
def test_the_template_verifies(tmp_path, title):
    course = course_with(tmp_path, quiz_template(title))
    assert (course.quiz("q").title, problems(course, "q")) == (title, [])


def test_the_schema_describes_every_field():
    schema = Quiz.model_json_schema()
    assert {"Choice", "Multi", "Boolean", "Match", "Numeric", "ShortText", "QuestionPool"} <= set(
        schema["$defs"]
    )
    for model in [schema, *schema["$defs"].values()]:
        assert all("description" in field for field in model["properties"].values())


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        (r"$\theta^\top x$", "θᵀ x"),
        (r"$\frac{1}{2m} \sum_i (h_\theta(x^{(i)}) - y^{(i)})^2$", "(1/(2m)) ∑ᵢ (h_θ(x⁽ⁱ⁾) - y⁽ⁱ⁾)²"),
        (r"$g = \frac{1}{1 + e^{-z}}$", "g = 1/(1 + e^(-z))"),
        (r"$\log h \le \sqrt{x}$", "log h ≤ √(x)"),
        (r"$5\% + 1$", "5% + 1"),
        ("It costs $5 or $6.", "It costs $5 or $6."),
        ("**Not** `a*b*c` or 2*m*n or x**2 + y**2", "Not `a*b*c` or 2*m*n or x**2 + y**2"),
        ("$x\x1b[2J$", "x\\x1b[2J"),
        (r"$\frac{$", r"\frac{"),
    ],
)
def test_formulas_are_readable_in_a_terminal(source, shown):
    assert terminal_text(source) == shown
