"""Files as students really hand them in, from the class's zip to the score."""

import pytest

from tests.submissions.samples import OTHER_WORK, STUB, WORK, claiming, notebook, zip_link, zipped
from tests.support import SCALING, grade, reports, write_files

IMPORTS, MEANS, STANDARDIZE = SCALING.split("\n\n\n")
TEXT = {"cell_type": "markdown", "source": "# Scaling"}

FULL_MARKS = {
    "browser/scaling (1).py": WORK,
    "capitals/Scaling.py": WORK,
    "O'Brien hw 1/deep/er/scaling.py": WORK,
    "mac.zip": zipped({"hw/scaling.py": WORK, "__MACOSX/hw/._scaling.py": b"\0\5\26\7"}),
    "nested.zip": zipped({"hw.zip": zipped({"scaling.py": WORK, "stub/scaling.py": STUB})}),
    "notepad/scaling.py.txt": ("# 标准化\n" + SCALING)
    .replace("    ", "\t")
    .replace("\n", "\r\n")
    .encode("utf-16"),
    "single.py": WORK,
    "helper.zip": zipped({"scaling.py": "from utils import *\n", "utils-1.py": WORK}),
    "magics.ipynb": notebook(
        "%matplotlib inline\n!pip install numpy", TEXT, IMPORTS, f"%%time\n{MEANS}", STANDARDIZE
    ),
    "duplicated/scaling.ipynb": notebook(OTHER_WORK.decode(), STANDARDIZE),
    "reordered/scaling.ipynb": notebook("standardize(np.eye(2))", STANDARDIZE, MEANS, IMPORTS),
    "unclosed/scaling.ipynb": notebook(IMPORTS, "print((1, 2", MEANS, 'x = """oops', STANDARDIZE),
    "prompts/scaling.ipynb": notebook(">>> import numpy as np", f"    # The means.\n{MEANS}", STANDARDIZE),
    "pylab/scaling.ipynb": notebook(
        "%pylab inline", "def column_means(X):\n    return mean(X, 0)", STANDARDIZE
    ),
    "run.zip": zipped({"scaling.ipynb": notebook("%run helpers.py", STANDARDIZE), "helpers.py": MEANS}),
    "checkpoint.zip": zipped(
        {
            "scaling.ipynb": notebook(SCALING),
            ".ipynb_checkpoints/scaling.ipynb": notebook(OTHER_WORK.decode()),
        }
    ),
}
OTHERS = {
    "broken/scaling.ipynb": notebook(IMPORTS, MEANS, TEXT, "def standardize(X):\n    return (X -"),
    "truncated/scaling.ipynb": notebook(SCALING)[:60],
    "long/scaling.ipynb": notebook(SCALING, "\n" * 50_001),
    "rivals/scaling.py": WORK,
    "rivals/scaling (1).py": OTHER_WORK,
    "escape.zip": zipped({"../scaling.py": WORK}),
    "bomb.zip": claiming(zipped({"scaling.py": WORK, "zeros": b"0"}), "zeros", 4_000_000_000),
    zip_link("link.py"): b"single.py",
}


@pytest.fixture(scope="module")
def graded(course, tmp_path_factory):
    root = write_files(tmp_path_factory.mktemp("class"), {"class.zip": zipped({**FULL_MARKS, **OTHERS})})
    finished = grade(
        "--course", course.root, "run", root / "class.zip", "--only", "scaling", "--format", "json"
    )
    return {student: report["items"][0] for student, report in reports(finished).items()}


@pytest.mark.parametrize("path", FULL_MARKS)
def test_right_work_gets_full_marks(graded, path):
    assert graded[path.split("/")[0].split(".")[0]]["score"] == 4


@pytest.mark.parametrize(
    ("student", "score", "words"),
    [
        ("broken", 1, "cell 4, line 2"),
        ("rivals", None, "scaling.py and scaling (1).py"),
        ("long", None, "more than the limit"),
        ("escape", None, "leads out"),
        ("bomb", None, "unpacks to more than"),
        ("link", None, "is a link"),
    ],
)
def test_the_rest_are_told_why(graded, student, score, words):
    last = graded[student]["parts"][-1]
    assert (graded[student]["score"], last["verdict"]) == (score, "error")
    assert words in last["feedback"]


def test_a_truncated_notebook_is_that_students_error(graded):
    assert {(part["verdict"], "cut short" in part["feedback"]) for part in graded["truncated"]["parts"]} == {
        ("error", True)
    }


def test_grading_public_answers_with_no_assignment_warns(tmp_path):
    grade("init", tmp_path / "course", "--from-bundled")
    write_files(tmp_path, {"class/ada/notes.txt": ""})
    finished = grade("run", tmp_path / "class", "--only", "exam", cwd=tmp_path / "course")
    assert finished.returncode == 0
    assert "are public" in finished.stderr and "open_book" in finished.stderr
