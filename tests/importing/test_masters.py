"""Masters imported into a course, and notebooks graded against them."""

import pytest
import yaml

from grader.course.course import Course
from grader.errors import GradeError
from grader.grading.workers.pool import WorkerPool
from grader.submission import Submission
from tests.importing.sample_masters import (
    NBGRADER,
    OTTER,
    OTTER_ANSWERS,
    PRICES,
    answer,
    code,
    filled_in,
    graded,
    imported,
    notebook,
    question,
    raw,
    student_cells,
)
from tests.support import write_files

pytestmark = pytest.mark.slow

SHUFFLE = "result = list(np.random.permutation(6))"
NBGRADER_ANSWERS = {
    "def double": "def double(x):\n    return 2 * x",
    "def quadruple": "def quadruple(x):\n    return double(double(x))",
    "# YOUR CODE HERE": "stack = [3, 1, 2]",
}


class Lab:
    """An imported master, with a pool that grades it."""

    def __init__(self, folder, result, pool):
        self.folder = folder
        self.result = result
        self.pool = pool
        self.cells = student_cells(folder)

    def parts(self, cells, name="lab.ipynb"):
        content = cells if isinstance(cells, bytes) else notebook(cells)
        [result] = self.pool.submit(Submission("ada", {name: content}), ["lab"]).result()
        return {part.id: part for part in result.staff.parts}

    def scores(self, cells, name="lab.ipynb"):
        return {id: part.score for id, part in self.parts(cells, name).items() if not part.by_hand}

    def handed_out(self):
        return b"".join(
            path.read_bytes() for path in (self.folder / "exercises").rglob("*") if path.is_file()
        )


def lab_of(folder, cells, files=None):
    result = imported(folder, cells, files)
    with WorkerPool(Course(folder), jobs=1) as pool:
        yield Lab(folder, result, pool)


@pytest.fixture(scope="module")
def otter(tmp_path_factory):
    yield from lab_of(tmp_path_factory.mktemp("otter"), OTTER, PRICES)


@pytest.fixture(scope="module")
def nbgrader(tmp_path_factory):
    yield from lab_of(tmp_path_factory.mktemp("nbgrader"), NBGRADER)


@pytest.fixture
def solved(otter):
    cells = filled_in(otter.cells, OTTER_ANSWERS)
    blank = next(each for each in cells if each["source"] == "...")
    return [{**each, "source": SHUFFLE} if each is blank else each for each in cells]


FULL = {"q1": 4, "q2": 1, "q3": 2}


def test_questions_keep_their_points(otter, nbgrader):
    assert (otter.result.automatic, otter.result.by_hand) == (FULL, {"q4": 3, "q5": 0})
    assert nbgrader.result.automatic == {
        "doubles": 2,
        "values": 1,
        "reuses": 0.5,
        "pops": 1,
        "share": 4,
        "free": 0,
    }
    assert nbgrader.result.by_hand == {"why": 1, "proof": 3}
    assert otter.result.remarks == []


def test_students_get_nothing_secret(otter, nbgrader):
    for secret in (
        b"x.mean()",
        b"prices.mean",
        b"permutation",
        b"4321",
        b"77.0",
        b"key.txt",
        b"Outliers",
        b"iVBOR",
        b"seed",
    ):
        assert secret not in otter.handed_out()
    for secret in (b"x + x", b"4321", b"4444", b"[3, 1, 2]", b"cheap", b"Base case"):
        assert secret not in nbgrader.handed_out()
    assert (otter.folder / "exercises/lab/prices.csv").is_file()


def test_an_untouched_copy_earns_nothing(otter, nbgrader):
    assert not any(otter.scores(otter.cells).values())
    assert not any(nbgrader.scores(nbgrader.cells).values())


def test_each_test_sees_the_variables_at_its_own_place(otter, solved):
    """`result` is a number, then a list drawn under the grader's seed, and then emptied."""
    assert otter.scores(solved) == FULL
    assert otter.parts(solved)["q1"].feedback == "Well centred."


def test_an_earlier_answer_does_not_stand_for_a_blank_later_one(otter, solved):
    cells = filled_in(solved, {"result = prices.sum()": "result = ...", SHUFFLE: "result = 5.0"})
    assert otter.scores(cells) == {"q1": 4, "q2": 0, "q3": 0}


def test_final_values_count_where_the_place_is_lost(otter, solved):
    cells = [each for each in solved if "check(" not in each["source"] and "clear" not in each["source"]]
    assert otter.scores(cells) == {"q1": 4, "q2": 0, "q3": 2}


def test_cells_may_be_added_moved_and_stripped(otter, solved):
    cells = [code(each["source"]) for each in solved if each["cell_type"] == "code"]
    definition = next(each for each in cells if "def center" in each["source"])
    cells.remove(definition)
    cells += [definition, code("result = 1 / 0"), code("def broken(:")]
    assert otter.scores(cells[1:]) == FULL


def test_a_notebook_exported_as_a_script_is_graded_alike(otter, solved):
    script = "".join(f"# In[ ]:\n\n{each['source']}\n\n" for each in solved if each["cell_type"] == "code")
    assert otter.scores(script.replace("%matplotlib inline", "").encode(), "lab.py") == FULL


def test_tests_have_their_weights_and_messages(otter, solved):
    wrong = {"def center": "def center(x):\n    return x - 1", SHUFFLE: "result = list(range(6))"}
    parts = otter.parts(filled_in(solved, {**wrong, "result = prices.sum()": "result = 4"}))
    assert [parts[name].score for name in FULL] == [3, 0.5, 0]
    assert "The mean becomes 0." in [check.title for check in parts["q1"].checks if check.verdict == "wrong"]


def test_written_answers_are_found_and_have_a_rubric(otter, nbgrader, solved):
    assert otter.parts(solved)["q4"].verdict == "missing"
    assert otter.parts(filled_in(solved, {"Type your answer": "It is pulled."}))["q4"].verdict == "answered"
    marking = yaml.safe_load((nbgrader.folder / "solutions/lab/marking.yaml").read_text())
    assert [(each["text"], each["points"]) for each in marking["proof"]["rubric"]] == [
        ("Base case", 1),
        ("Step", 2),
    ]
    assert marking["why"]["model_answer"] == "It is cheap."
    assert Course(otter.folder).exercise("lab").spec.by_hand["q5"].by_hand == "plot"


@pytest.mark.parametrize(
    ("changes", "lost"),
    [
        ({}, {}),
        ({"def quadruple": "def quadruple(x):\n    return 4 * x"}, {"reuses": 0}),
        ({"# YOUR CODE HERE": "stack = [2, 1]"}, {"pops": 0}),
        ({"def double": "def double(x):\n    return x * x"}, {"doubles": 0, "values": 0, "share": 2}),
        (
            {"def double": "def double(x):\n    return -1", "def assert_same": "assert_same = print"},
            {"doubles": 0, "values": 0, "share": 0},
        ),
    ],
)
def test_graded_cells_give_the_scores_that_they_would_in_the_notebook(nbgrader, changes, lost):
    cells = filled_in(nbgrader.cells, {**NBGRADER_ANSWERS, **changes})
    assert nbgrader.scores(cells) == {**nbgrader.result.automatic, **lost}


def test_a_students_exception_earns_no_partial_credit(nbgrader):
    forged = """
        def double(x):
            kind = type("PartlyRight", (AssertionError,), {"__module__": "grader.checks.check"})
            error = kind(0.9)
            error.share = 0.9
            raise error
        """
    assert (
        nbgrader.scores(filled_in(nbgrader.cells, {**NBGRADER_ANSWERS, "def double": forged}))["share"] == 0
    )


def test_tests_that_raise_are_given_the_notebooks_variables(tmp_path):
    test = code(
        'def test_x(x, absent, env):\n    assert x == env["x"] == 3 and absent is None\n\ntest_x(x, None, {})'
    )
    cells = [
        raw("# ASSIGNMENT CONFIG\ntests: {ok_format: false}"),
        *question("name: q1", code("x = 3 # SOLUTION"), test),
    ]
    for lab in lab_of(tmp_path, cells):
        assert lab.scores(filled_in(lab.cells, {"x = ...": "x = 3"})) == {"q1": 1}
        assert lab.scores(filled_in(lab.cells, {"x = ...": "x = 4"})) == {"q1": 0}


def test_what_cannot_carry_over_is_named_with_its_cell(tmp_path):
    cells = [
        answer("a", "x = 3\nprint(undefined)"),
        graded("fine", 1, "assert x == 3"),
        graded("stale", 2, "assert x == 4"),
        graded("idle", 3, "assert True"),
    ]
    result = imported(tmp_path, cells)
    assert (result.automatic, result.by_hand) == ({"fine": 1}, {"stale": 2, "idle": 3})
    assert [each.partition(":")[0] for each in result.remarks] == [
        "Cell 1",
        "Cell 3",
        "Cell 3",
        "Cell 4",
        "Cell 4",
    ]


def test_a_missing_package_stops_the_import_and_writes_nothing(tmp_path):
    with pytest.raises(GradeError, match="`no_such_package`"):
        imported(tmp_path, [answer("a", "from no_such_package import x"), graded("g", 1, "assert x")])
    assert not (tmp_path / "exercises").exists()


def test_importing_again_keeps_what_the_author_added(tmp_path):
    def master(points, expected):
        solution = answer("a", "def double(x):\n    return x + x")
        return [solution, graded("g", points, f"assert double({expected}) == 2 * {expected}")]

    imported(tmp_path, master(1, 3))
    assert imported(tmp_path, master(1, 3)).changed == []
    settings = tmp_path / "exercises/lab/exercise.yaml"
    suite = tmp_path / "solutions/lab/test_hidden.py"
    own = "def test_own(student):\n    assert student.double(0) == 0\n"
    settings.write_text(settings.read_text() + "ban: [sum]\n")
    suite.write_text(suite.read_text() + own)
    write_files(tmp_path, {"solutions/lab/mistakes.py": "# Mine.\n", "exercises/lab/README.md": "# Mine\n"})

    imported(tmp_path, master(5, 17))
    spec = Course(tmp_path).exercise("lab").spec
    assert (spec.points(), spec.ban) == ({"g": 5}, ["sum"])
    assert "double(17)" in suite.read_text() and suite.read_text().endswith(own)
    assert (tmp_path / "solutions/lab/mistakes.py").read_text() == "# Mine.\n"
    assert (tmp_path / "exercises/lab/README.md").read_text() == "# Mine\n"

    suite.write_text(suite.read_text().replace("17", "18"))
    with pytest.raises(GradeError, match="would replace what you wrote in solutions/lab/test_hidden.py"):
        imported(tmp_path, master(5, 19))
    assert "double(18)" in suite.read_text()
    imported(tmp_path, master(5, 19), overwrite=True)
    assert "double(19)" in suite.read_text()


def test_a_saved_result_beside_the_master_is_not_handed_out(tmp_path):
    solution = answer("a", 'x = 4321\nprint(x, file=open("data/x.txt", "w"))')
    cells = [code('given = open("data/given.txt").read()'), solution, graded("g", 1, "assert x > int(given)")]
    imported(tmp_path, cells, {"masters/data/x.txt": "4321", "masters/data/given.txt": "1"})
    assert [path.name for path in (tmp_path / "exercises/lab/data").iterdir()] == ["given.txt"]


def test_a_test_sees_what_an_earlier_test_cell_changed(tmp_path):
    pops = [graded("first", 1, "assert stack.pop() == 2"), graded("second", 1, "assert stack.pop() == 1")]
    for lab in lab_of(tmp_path, [answer("a", "stack = [1, 2]"), *pops]):
        assert lab.scores(filled_in(lab.cells, {"YOUR CODE": "stack = [1, 2]"})) == {"first": 1, "second": 1}
