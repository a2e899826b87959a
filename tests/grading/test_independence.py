"""One student's grading never touches the next one's, and trouble that is not theirs is never their score."""

import pytest

from grader.course.course import Course
from grader.grading.workers.pool import WorkerPool
from tests.rig import graded, verdicts
from tests.support import SCALING, small_course

pytestmark = pytest.mark.slow

STATEFUL_SUITE = """
    import numpy as np, pytest
    {setup}

    @pytest.mark.parametrize("part", [pytest.param(name, marks=pytest.mark.part(name)) for name in ("column_means", "standardize")])
    def test_remembers(student, rng, part):
        seen = {place}
        seen.append(getattr(student, part)(rng.normal(size=(3, 2))))
        assert all(each is not None for each in seen)
"""
PRINT_OPTIONS_SUITE = """
    import numpy as np, pytest

    @pytest.mark.parametrize("part", [pytest.param(name, marks=pytest.mark.part(name)) for name in ("column_means", "standardize")])
    def test_restores_only_on_a_pass(student, reference, rng, part):
        assert np.get_printoptions()["precision"] == 8
        X = rng.normal(size=(3, 2))
        np.set_printoptions(precision=3)
        assert str(getattr(student, part)(X)) == str(getattr(reference, part)(X))
        np.set_printoptions(precision=8)
"""
SUITES = {
    "a global": STATEFUL_SUITE.format(setup="SEEN = []", place="SEEN"),
    "a name with two underscores": STATEFUL_SUITE.format(setup="__seen = []", place="__seen"),
    "a default": STATEFUL_SUITE.format(setup="def kept(found=[]): return found", place="kept()"),
    "a helper imported in a test": STATEFUL_SUITE.format(setup="", place="__import__('helper').SEEN"),
    "a library": STATEFUL_SUITE.format(setup="", place="vars(np).setdefault('seen', [])"),
    "print options": PRINT_OPTIONS_SUITE,
}


@pytest.mark.parametrize("state", SUITES)
def test_right_wrong_and_right_again(pool_for, state):
    pool = pool_for(
        {"solutions/scaling/test_hidden.py": SUITES[state], "solutions/scaling/helper.py": "SEEN = []"}
    )
    wrong = "def column_means(X): print(X)\ndef standardize(X): print(X)"
    assert [graded(pool, "scaling", source).staff.score for source in (SCALING, wrong, SCALING)] == [4, 0, 4]


def test_a_result_that_hangs_the_check_in_c_is_the_students_verdict(pool_for):
    suite = """
        import pytest
        @pytest.mark.part("column_means")
        def test_turns(student): assert sum(range(student.column_means(3))) == 3
        @pytest.mark.part("standardize")
        def test_other(student): assert student.standardize(2) == 2
    """
    right = "def column_means(n): return n\ndef standardize(n): return n"
    pool = pool_for(
        {
            "exercises/scaling/exercise.yaml": "title: T\nlimits: {cpu_seconds: 0.05}\nparts: {column_means: {}, standardize: {}}",
            "solutions/scaling/scaling.py": right,
            "solutions/scaling/test_hidden.py": suite,
            "solutions/scaling/mistakes.py": "",
        }
    )
    result = graded(pool, "scaling", right.replace("return n", "return 10**15", 1))
    assert (result.staff.score, verdicts(result)) == (1, {"column_means": "timeout", "standardize": "passed"})
    assert graded(pool, "scaling", right).staff.score == 2


@pytest.mark.parametrize("place", ["course/solutions/scaling/rows.txt", "elsewhere.txt"])
@pytest.mark.parametrize(
    "read", ["np.loadtxt(PATH)", "np.array([[float(x) for x in row.split()] for row in open(PATH)])"]
)
def test_a_checks_absent_data_withholds_the_score(tmp_path, place, read):
    suite = f"""
        import numpy as np, pytest
        PATH = {str(tmp_path / place)!r}
        @pytest.mark.parametrize("part", [pytest.param(name, marks=pytest.mark.part(name)) for name in ("column_means", "standardize")])
        def test_it(student, reference, part):
            X = {read}
            np.testing.assert_allclose(getattr(student, part)(X), getattr(reference, part)(X))
    """
    course = small_course(tmp_path / "course", {"solutions/scaling/test_hidden.py": suite})
    data = tmp_path / place
    data.write_text("1 2\n3 7\n")
    with WorkerPool(Course(course), jobs=1) as pool:
        assert graded(pool, "scaling", SCALING).staff.score == 4
        data.rename(tmp_path / "away")
        assert graded(pool, "scaling", SCALING).staff.score is None
        (tmp_path / "away").rename(data)
        assert graded(pool, "scaling", SCALING).staff.score == 4
