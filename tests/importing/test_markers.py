"""What students get of a master's cells, and what is refused. Nothing here runs a master."""

import pytest

from grader.errors import GradeError
from grader.importing.masters.otter_code import versions_of
from grader.importing.masters.reading import read_master
from tests.importing.sample_masters import (
    answer,
    code,
    configured,
    flagged,
    graded,
    notebook,
    question,
    raw,
    text,
)


@pytest.fixture
def read(tmp_path):
    def read_cells(cells):
        (tmp_path / "lab.ipynb").write_bytes(cells if isinstance(cells, bytes) else notebook(cells))
        return read_master(tmp_path / "lab.ipynb")

    return read_cells


@pytest.mark.parametrize(
    ("source", "solved", "handed_out"),
    [
        ("x = f(a=1)  # SOLUTION", "x = f(a=1)", "x = ..."),
        ("a, b['k'] = 1, 2 #SOLUTION", "a, b['k'] = 1, 2", "a, b['k'] = ..."),
        ("    return x == 42  # SOLUTION", "    return x == 42", "    ..."),
        ("total += 42  # SOLUTION", "total += 42", "..."),
        ("x = 1  # SOLUTION NO PROMPT\ny", "x = 1\ny", "y"),
        ("seed(3)  # SEED", "seed(3)", ""),
        ("  # BEGIN SOLUTION\n  x = 1\n  # END SOLUTION", "  x = 1", "  ..."),
        ('# BEGIN SOLUTION NO PROMPT\nx = 1\n# END SOLUTION\n""" # BEGIN PROMPT\nx = 0\n"""; # END PROMPT', "x = 1", "x = 0"),
        ("a  # IGNORE\n# BEGIN IGNORE\nb\n# END IGNORE\nc", "c", "c"),
        ("# Write your solution here\nx = 0  # not the solution", None, None),
    ],
)  # fmt: skip
def test_marked_lines_are_kept_from_students(source, solved, handed_out):
    versions = versions_of(source, 1)
    assert versions.solved == (source if solved is None else solved)
    assert versions.handed_out == (source if handed_out is None else handed_out)


GOOD = code("x = 1  # SOLUTION")
TEST = code("x == 1", "True")
WHOLE = question("name: q1", GOOD, TEST)
CHECKS = graded("g", 1, "assert x")


@pytest.mark.parametrize(
    ("cells", "cell", "said"),
    [
        (question("name: q1", code("x = 1  # SOLUTON"), TEST), 4, "looks meant as `SOLUTION`"),
        (question("name: q1", code("x = 1  # solution"), TEST), 4, "looks meant as `SOLUTION`"),
        (question("name: q1", code("# BEGIN SOLUTION\nx = 1"), TEST), 4, "has no `# END SOLUTION`"),
        (question("name: q1", code("# BEGN SOLUTION\nx = 1\n# END SOLUTION"), TEST), 4, "has no `# BEGIN"),
        (question("name: q1", code("# begin solution\nx = 1\n# end solution"), TEST), 4, "looks meant as"),
        (question("name: q1", GOOD, code("# HIDEN\nx == 1")), 7, "does not hide this test"),
        (question("name: q1", GOOD, code("x == 1\n# HIDDEN")), 7, "does not hide this test"),
        (question("name: q1", GOOD, configured("hiden: true", "x")), 7, "did you mean `hidden`"),
        (question("name: q1", GOOD, configured("hidden:true", "x")), 7, "a space after the colon"),
        (question("name: q1", GOOD, code('""" # BEGIN TEST CONFIG\nhidden: true\n"""\nx')), 7, "looks meant as"),
        (WHOLE[:-1], 1, "has no `# END QUESTION`"),
        ([*WHOLE[:4], *WHOLE[5:]], 3, "has no `# END SOLUTION`"),
        ([*WHOLE[:2], text("# BEGIN SOLUTION"), *WHOLE[3:]], 3, "wrong kind of cell"),
        ([*WHOLE[:5], raw("# BEGIN TEST"), *WHOLE[6:]], 6, "looks meant as `BEGIN TESTS`"),
        ([*WHOLE, *WHOLE], 10, "already a question `q1`"),
        (question("name: q1\npoints: -1", GOOD, TEST), 1, "`points` is not valid"),
        (question("name: q1\npoints: [1, 2]", GOOD, TEST), 1, "lists 2 numbers"),
        ([answer("a", "### BEGIN SOLUTION\nx = 1"), CHECKS], 1, "has no `END SOLUTION`"),
        ([answer("a", "x = 1"), graded("g", 1, "### BEGIN HIDEN TESTS\nassert x\n### END HIDEN TESTS")], 2, "looks meant as"),
        ([answer("a", "x = 1"), graded("g", 1, "### BEGIN HIDDEN TEST\nassert x\n### END HIDDEN TESTS")], 2, "has no `BEGIN"),
        ([code("### BEGIN HIDDEN TESTS\nassert x\n### END HIDDEN TESTS"), CHECKS], 1, "not an `Autograder tests`"),
        ([flagged(text("=== Begin mark scheme ===\nx\n=== End mark scheme ==="), "t", task=True, points=1)], 1, "looks meant as"),
        ([CHECKS, CHECKS], 2, "an id of its own"),
        ([graded("g", "many", "assert x")], 1, "needs its points"),
    ],
)  # fmt: skip
def test_a_slip_that_could_leak_is_refused_with_its_cell(read, cells, cell, said):
    with pytest.raises(GradeError) as refusal:
        read(cells)
    assert str(refusal.value).startswith(f"Cell {cell}: ")
    assert said in str(refusal.value)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "is not a notebook"),
        (notebook(WHOLE)[:-20], "is cut short"),
        (notebook([code("x = 1")]), "is not a master notebook"),
        (notebook(WHOLE).replace(b'], "metadata": {}, "nb', b'], "metadata": {"kernelspec": {"language": "R"}}, "nb'), "written in R"),
    ],
)  # fmt: skip
def test_a_wrong_file_is_named_as_that(read, content, said):
    with pytest.raises(GradeError, match=said):
        read(content)


@pytest.mark.parametrize(
    ("total", "prices", "expected"),
    [
        ("", [None, None], [0.5, 0.5]),
        ("", [2, None], [2, 0]),
        ("", [0, None], [0, 1]),
        ("points: 5", [1, None, None], [1, 2, 2]),
        ("points: 0", [None], [0]),
        ("points: [3, 1]", [None, None], [3, 1]),
        ("points: {each: 2}", [None, None], [2, 2]),
    ],
)
def test_tests_without_points_share_what_is_left(read, total, prices, expected):
    tests = [TEST if price is None else configured(f"points: {price}", "x") for price in prices]
    [found] = read(question(f"name: q1\n{total}", GOOD, *tests)).questions
    assert [case.points for case in found.cases] == expected


def test_fences_amid_prose_count_as_markers(read):
    opening = text("Intro\n```otter\n# BEGIN QUESTION\nname: q1\n```\nSet x.")
    master = read([opening, *WHOLE[2:]])
    assert [cell.handed_out for cell in master.cells] == ["Intro", "Set x.", "x = ..."]
    assert [each.id for each in master.questions] == ["q1"]


def test_students_get_their_own_seed(read):
    config = raw("# ASSIGNMENT CONFIG\nseed: {variable: s, autograder_value: 9182, student_value: 1}")
    master = read([config, code("s = 9182"), *WHOLE])
    assert master.cells[0].handed_out == "s = 1"
    assert master.before_each_cell == "s = 9182\n"


def test_calls_to_otter_are_taken_out(read):
    master = read(
        [code("import otter\nimport math\ngrader = otter.Notebook()"), *WHOLE, code("grader.check_all()")]
    )
    assert [cell.handed_out for cell in master.cells] == ["import math", "Do this.", "x = ...", None]
    assert [remark.cell for remark in master.remarks] == [1, 11]


def test_a_comment_is_no_slip_in_a_tool_that_has_no_such_marker(read):
    given = "# Begin tests\nroot = solve()  # solution"
    assert read([code(given), CHECKS]).cells[0].handed_out == given


@pytest.mark.parametrize("config", ["tests: {ok_format: false}", "name: lab"])
def test_a_test_function_is_called_though_its_own_call_is_ignored(read, config):
    test = configured("hidden: true", "def test_x(x):\n    assert x\n\ntest_x(5)  # IGNORE")
    [found] = read([raw(f"# ASSIGNMENT CONFIG\n{config}"), *question("name: q1", GOOD, test)]).questions
    assert [(case.code, case.public_code) for case in found.cases] == [
        ("def test_x(x):\n    assert x\n\ntest_x(x)", "")
    ]
