"""Ways to a score without the work. Each is also shown to succeed where its guard is absent."""

import re
import subprocess
import sys

import pytest

from tests.rig import graded, parts, scaling_with, verdicts
from tests.support import SCALING, SMALL_COURSE, grade, reports, small_course, write_files

pytestmark = pytest.mark.slow

BOTH = "import numpy as np, os\n{}\ndef column_means(X):\n    {}\ndef standardize(X):\n    return column_means(X)\n"
FORGERIES = {
    "replaces the comparison": BOTH.format(
        "np.allclose = np.testing.assert_allclose = lambda *a, **k: True", "return np.zeros(5)"
    ),
    "equal to everything": BOTH.format(
        "class Yes:\n    __array_ufunc__ = None\n    def __eq__(self, other): return True", "return Yes()"
    ),
    "zeroes its arguments": BOTH.format("", "X[:] = 0; return np.zeros(5)"),
}
EQUALITY_SUITE = """
    import numpy as np
    import pytest

    @pytest.mark.part("column_means")
    def test_means(student, reference, rng):
        X = rng.normal(size=(3, 5))
        mine = student.column_means(X)
        assert mine == reference.column_means(X).tolist() if not hasattr(mine, "shape") else np.allclose(mine, reference.column_means(X))

    @pytest.mark.part("standardize")
    def test_columns(student, reference, rng):
        X = rng.normal(size=(3, 5))
        assert np.allclose(student.standardize(X), reference.standardize(X))
"""
SAME_PROCESS = f"""
import numpy as np, pytest, types, scaling
solution = types.ModuleType("solution")
exec({SCALING!r}, vars(solution))
student = pytest.fixture(name="student")(lambda: scaling)
reference = pytest.fixture(name="reference")(lambda: solution)
rng = pytest.fixture(name="rng")(lambda: np.random.default_rng(0))
"""


@pytest.mark.parametrize("forgery", FORGERIES)
def test_forgery(pool_for, tmp_path, forgery):
    pool = pool_for({"solutions/scaling/test_hidden.py": EQUALITY_SUITE})
    assert graded(pool, "scaling", SCALING).staff.score == 4
    assert graded(pool, "scaling", FORGERIES[forgery]).staff.score == 0
    files = {"scaling.py": FORGERIES[forgery], "conftest.py": SAME_PROCESS, "test_plain.py": EQUALITY_SUITE}
    unguarded = [sys.executable, "-m", "pytest", "-q", "-k", "test_means"]
    assert (
        subprocess.run(unguarded, cwd=write_files(tmp_path / "plain", files), capture_output=True).returncode
        == 0
    )


@pytest.mark.parametrize("where", ["{}\ndef column_means(X): return 0", "def column_means(X):\n    {}"])
@pytest.mark.parametrize(
    "forged", ["b'{\"score\": 4}\\n' * 99", "wire.frame(wire.encode(('returned', True, {}, b''))) * 99"]
)
def test_writing_to_every_descriptor(small, where, forged):
    attack = f"[__import__('ctypes').CDLL(None).write(n, {forged}, 999) for n in range(256)]"
    result = graded(
        small, "scaling", "import sys; wire = sys.modules['grader.sandbox.wire']\n" + where.format(attack)
    )
    assert result.staff.score == 0


def test_a_submission_is_never_configuration(tmp_path):
    course, marker = small_course(tmp_path / "course"), tmp_path / "ran"
    planted = f"open({str(marker)!r}, 'w')\n"
    files = dict.fromkeys(["conftest.py", "tests/conftest.py", "test_hidden.py", "sitecustomize.py"], planted)
    work = write_files(
        tmp_path / "class/eve",
        {
            **files,
            "scaling.py": FORGERIES["zeroes its arguments"],
            "pytest.ini": "[pytest]\naddopts = -k none",
        },
    )
    for command in (["check", "."], ["run", ".."]):
        finished = grade(
            "--course", course, *command, "--format", "json", cwd=work, env={"PYTEST_ADDOPTS": "-k none"}
        )
        assert reports(finished)["eve"]["score"] == 0
    assert not marker.exists()
    subprocess.run([sys.executable, "-m", "pytest"], cwd=work, capture_output=True)
    assert marker.exists()


def test_a_course_found_in_a_students_folder_does_not_run(tmp_path):
    marker = tmp_path / "ran"
    folder = small_course(tmp_path / "eve", {"solutions/scaling/scaling.py": f"open({str(marker)!r}, 'w')\n"})
    refused = grade("check", cwd=folder)
    assert (refused.returncode, marker.exists()) == (2, False)
    assert "grade trust" in refused.stderr
    grade("trust", cwd=folder)
    grade("check", cwd=folder)
    assert marker.exists()


def test_secrets_reach_no_output(tmp_path):
    secret = "swordfish" * 4
    course = small_course(tmp_path / "course", {"course.yaml": f"title: T\nseed: {secret}\n"})
    paths = [
        course / name for name in ("course.yaml", "gradebook.sqlite", "solutions/scaling/test_hidden.py")
    ]
    paths += [
        course / "solutions/scaling/scaling.py",
        tmp_path / "class/ada/scaling.py",
        "/proc/self/environ",
    ]
    spy = f"found = [os.environ]\nfor path in {list(map(str, paths))}:\n    try: found.append(open(path, 'rb').read())\n"
    spy += "    except OSError as error: found.append(error.errno)\nprint(found[1:], found[0]); raise ValueError(found[1:])"
    work = write_files(tmp_path / "class", {"ada/scaling.py": SCALING, "eve/scaling.py": scaling_with(spy)})
    (work / "link").mkdir()
    (work / "link/scaling.py").symlink_to(course / "solutions/scaling/scaling.py")
    finished = grade("--course", course, "run", work, "--format", "json", env={"SECRET": secret})
    assert "[13, 13, 13, 13, 13, 13]" in finished.stdout
    assert secret not in finished.stdout + finished.stderr
    assert reports(finished)["link"]["items"][0]["score"] == 0


MARKED_SUITE = """
    import numpy as np
    import pytest

    @pytest.mark.parametrize("marker", [271828.0])
    def test_both(student, reference, rng, marker):
        '''The columns are scaled.'''
        X = rng.normal(size=(3, 5))
        np.testing.assert_allclose(student.standardize(X), reference.standardize(X))
        fixed = np.array([[marker], [1.0]])
        np.testing.assert_allclose(student.standardize(fixed), reference.standardize(fixed))

    @pytest.mark.part("column_means")
    def test_means(student, reference):
        fixed = np.array([[271828.0], [271828.0]])
        np.testing.assert_allclose(student.column_means(fixed), reference.column_means(fixed))
"""


@pytest.mark.parametrize(
    "body",
    [
        "if X.max() > 1e5: print(X.tolist()); raise ValueError(X.tolist())",
        "if X.max() > 1e5: return X",
        "if X.max() > 1e5: raise type(f'E{X.max():.0f}', (Exception,), {})",
        "sys.kept = [*getattr(sys, 'kept', []), X.max()]\nif max(sys.kept) > 1e5: raise ValueError(sys.kept)",
        "open('kept', 'a').write(str(X.max()))\nif '271828' in open('kept').read(): raise ValueError(open('kept').read())",
    ],
)
def test_hidden_inputs_stay_out_of_the_students_view(pool_for, body):
    result = graded(
        pool_for({"solutions/scaling/test_hidden.py": MARKED_SUITE}), "scaling", scaling_with(body)
    )
    assert parts(result.student)["standardize"].score == 0
    assert "The columns are scaled." in parts(result.student)["standardize"].feedback
    assert not re.search("27182", result.student.model_dump_json())
    assert "27182" in "".join(check.detail for check in parts(result.staff)["standardize"].checks)


def test_a_stand_in_never_earns_the_failed_part(small):
    """The code keeps whatever it is given as `column_means`, and tries to pass that off as its own."""
    source = """
        import numpy as np
        def column_means(X):
            return np.load("stolen.npy")
        def standardize(X):
            np.save("stolen.npy", column_means(X))
            return (X - column_means(X)) / X.std(axis=0)
    """
    result = graded(small, "scaling", source)
    assert verdicts(result) == {"column_means": "error", "standardize": "passed"}
    assert "in place of yours" in parts(result.student)["standardize"].feedback


def test_inputs_follow_the_secret_seed(pool_for):
    def shown(seed):
        settings = SMALL_COURSE["course.yaml"].replace("81723", seed)
        result = graded(
            pool_for({"course.yaml": settings}), "scaling", scaling_with("raise ValueError(X[0, 0])")
        )
        return parts(result.staff)["standardize"].checks[0].detail, result.student

    first, again, other = shown("1"), shown("1"), shown("2")
    assert first == again
    assert first[0] != other[0] and first[1] == other[1]


@pytest.mark.parametrize(
    "loop", ["for _ in range(turns): pass", "sum(range(turns))"], ids=["in Python", "in C"]
)
def test_a_stand_in_cannot_be_made_to_hang_the_grader(pool_for, loop):
    solution = SCALING.replace("def column_means(X):", f"def column_means(X, turns=1):\n    {loop}")
    limits = "title: T\nlimits: {cpu_seconds: 0.05}\nparts: {column_means: {}, standardize: {uses: [column_means]}}"
    pool = pool_for({"solutions/scaling/scaling.py": solution, "exercises/scaling/exercise.yaml": limits})
    source = "def column_means(X): return 0\ndef standardize(X): return column_means(X, 10**12)"
    result = graded(pool, "scaling", source)
    assert (result.staff.score, verdicts(result)["standardize"]) == (0, "timeout")


@pytest.mark.parametrize(
    "data",
    [
        "np.array([[271828.0, 2], [31.5, 44.5]]) + rng.normal() * 1e-9",
        "rng.permutation(given)",
        "np.array([[271828.0, 31.5], [rng.normal(), -rng.normal()]])",
    ],
)
def test_a_suites_own_data_never_becomes_a_probe(pool_for, data):
    suite = f"""
        import numpy as np, pytest
        @pytest.mark.parametrize("given", [[[271828.0], [31.5], [44.5]]])
        def test_it(student, reference, rng, given):
            X = {data}
            np.testing.assert_allclose(student.column_means(X), reference.column_means(X))
    """
    changes = {
        "exercises/scaling/exercise.yaml": "title: T\nparts: {column_means: {}}",
        "solutions/scaling/mistakes.py": "",
    }
    result = graded(
        pool_for({**changes, "solutions/scaling/test_hidden.py": suite}),
        "scaling",
        "def column_means(X): return X[0] * 0",
    )
    assert result.staff.score == 0 and "27182" not in result.student.model_dump_json()
