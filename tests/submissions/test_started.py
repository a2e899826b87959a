import pytest

from grader.course.course import Course
from grader.submission import Submission
from grader.submissions.started import is_started
from grader.submissions.strays import adopt_strays
from grader.submissions.work import find_code, has_work
from tests.submissions.samples import SHEET, STUB, WORK, notebook
from tests.support import small_course

TO_MEND = '''\
import numpy as np

QUERY = """
"""


def column_means(X):
    """One line here is wrong."""
    X = X.T
    for _ in range(2):
        X = X + 0
    return X.mean(axis=0)


@np.vectorize
def standardize(X):
    raise NotImplementedError
'''
MENDED = TO_MEND.replace("    X = X.T\n", "")


@pytest.mark.parametrize(
    "source",
    [
        MENDED,
        MENDED.replace("    return", "    X = X.T\n    return"),
        TO_MEND.replace("    return", "        return"),
        TO_MEND.replace("    X = X.T", "    # X = X.T"),
        TO_MEND.replace('QUERY = """\n', 'QUERY = """\nSELECT 1\n'),
        "from mine import *\n",
    ],
    ids=["deleted", "moved", "indented", "commented out", "long string", "import"],
)
def test_any_change_to_the_code_is_work(source):
    assert is_started(source, TO_MEND)


@pytest.mark.parametrize(
    "source",
    [
        TO_MEND,
        "",
        "import numpy as np\n",
        "# Ada Quill\n" + TO_MEND.replace("\n", "\r\n").replace("    ", "\t"),
        '"""Week 1."""\n' + TO_MEND.replace("One line here is wrong.", "Mend it.\n\n    Args:\n    "),
        TO_MEND[: TO_MEND.index("@")],
    ],
    ids=["stub", "empty", "imports", "saved again", "reworded", "unwritten function left out"],
)
def test_comments_and_docstrings_are_not_work(source):
    assert not is_started(source, TO_MEND)


def test_work_done_by_deleting_a_line_is_work_for_everyone(tmp_path):
    course = Course(small_course(tmp_path, {"exercises/scaling/scaling.py": TO_MEND}))
    files = {"scaling.py": TO_MEND.encode(), "scaling (1).py": MENDED.encode()}
    assert find_code(files, "scaling", TO_MEND).path == "scaling (1).py"
    assert has_work(course, files, "scaling")
    with_scratch = Submission("ada", {**files, "scratch.py": WORK})
    assert adopt_strays(with_scratch, course).files == with_scratch.files


def test_a_stub_or_a_blank_sheet_is_no_work(course):
    assert not has_work(course, {"scaling.ipynb": notebook(*STUB.split("\n\n\n"))}, "scaling")
    assert not has_work(course, {"basics.answers.yaml": b"rent:\n"}, "basics")
    assert has_work(course, {"basics.answers.yaml": SHEET}, "basics")
