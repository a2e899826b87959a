import pytest

from grader.submissions.work import AmbiguousWork, UnreadableWork, files_for, find_code, find_sheet
from tests.submissions.samples import OTHER_WORK, SHEET, STUB, WORK, notebook
from tests.support import SCALING

UUID = "0b5e9c1a-77d2-4c1e-9f3a-1234567890ab"


@pytest.mark.parametrize(
    "path",
    [
        "linear_regression.py",
        "linear_regression (1).py",
        "linear_regression(2).py",
        "Linear_Regression.PY",
        "Linear Regression.py",
        "linear-regression.py",
        "linear_regression-1.py",
        "linear_regression (1)-2.py",
        f"linear_regression-{UUID}.py",
        "linear_regression - Copy.py",
        "linear_regression copy 2.py",
        "Copy of linear_regression.py",
        "linear_regression.py.txt",
        "linear_regression.py.py",
        "O'Brien hw 1/exercises/linear_regression/linear_regression.py",
    ],
)
def test_work_is_found_under_the_names_that_tools_give_it(path):
    code = find_code({path: WORK}, "linear_regression", STUB)
    assert (code.path, code.source) == (path, SCALING)


@pytest.mark.parametrize(
    "path",
    [
        "__MACOSX/scaling.py",
        "._scaling.py",
        ".ipynb_checkpoints/scaling-checkpoint.ipynb",
        "hw/.git/scaling.py",
        "lib/site-packages/scaling.py",
        "test_scaling.py",
        "feature_scaling.py",
        "scaling_2.py",
        "scaling.pyc",
        "scaling.py~",
        "scaling.txt",
    ],
)
def test_other_files_are_not_rivals(path):
    assert find_code({"scaling.py": WORK, path: OTHER_WORK}, "scaling", STUB).path == "scaling.py"
    assert find_code({path: OTHER_WORK}, "scaling", STUB) is None


@pytest.mark.parametrize("rival", ["scaling (1).py", "old/scaling.py", "Scaling.py", "scaling.ipynb"])
def test_two_real_candidates_are_both_named(rival):
    content = notebook(OTHER_WORK.decode()) if rival.endswith("ipynb") else OTHER_WORK
    with pytest.raises(AmbiguousWork) as error:
        find_code({"scaling.py": WORK, rival: content}, "scaling", STUB)
    assert f"scaling.py and {rival}" in str(error.value) or f"{rival} and scaling.py" in str(error.value)


@pytest.mark.parametrize(
    "harmless",
    [
        WORK,
        WORK.replace(b"\n", b"\r\n") + b"# done\r\n",
        STUB.encode(),
        STUB.replace("    raise", '    """An older wording."""\n    raise').encode(),
        b"",
    ],
    ids=["copy", "copy from Windows", "stub", "older stub", "empty"],
)
def test_copies_and_stubs_are_not_rivals(harmless):
    code = find_code({"scaling.py": harmless, "mine/scaling (1).py": WORK}, "scaling", STUB)
    assert code.source.startswith(SCALING)


def test_a_notebook_and_its_export_are_one_piece_of_work():
    export = b"# In[1]:\nget_ipython().run_line_magic('matplotlib', 'inline')\n"
    files = {"scaling.ipynb": notebook("%matplotlib inline", SCALING), "scaling.py": export + WORK}
    assert find_code(files, "scaling", STUB).path == "scaling.py"


def test_the_untouched_stub_alone_is_still_found():
    assert find_code({"scaling.py": STUB.encode()}, "scaling", STUB).source == STUB


@pytest.mark.parametrize(
    "content",
    [
        WORK.replace(b"\n", b"\r\n"),
        WORK.replace(b"\n", b"\r"),
        SCALING.encode("utf-8-sig"),
        SCALING.replace("\n", "\r\n").encode("utf-16"),
    ],
    ids=["CRLF", "CR", "BOM", "UTF-16"],
)
def test_source_reads_as_a_clean_file(content):
    assert find_code({"scaling.py": content}, "scaling", STUB).source == SCALING


def test_a_comment_in_another_encoding_leaves_the_code_alone():
    source = find_code({"scaling.py": "# 标准化\n".encode("gbk") + WORK}, "scaling", STUB).source
    assert source.split("\n", 1)[1] == SCALING


def test_helpers_are_the_files_that_the_code_mentions():
    files = {
        "hw/scaling.py": b"import conftest, test_public\nfrom utils import load\n" + WORK,
        "hw/utils-1.py": b"import deeper\nload = lambda: open('./my data.csv')",
        "hw/deeper.py": b"import utils",
        "hw/my data.csv": b"1,2",
        "hw/conftest.py": b"",
        "hw/test_public.py": b"",
        "hw/unused.py": b"",
        "elsewhere/deeper.py": b"other",
    }
    code = find_code(files, "scaling", STUB)
    assert set(code.helpers) == {"utils.py", "deeper.py", "my data.csv"}
    needed = files_for(files, "scaling", "exercise")
    assert set(needed) == {"hw/scaling.py", "hw/utils-1.py", "hw/deeper.py", "hw/my data.csv"}
    assert find_code(needed, "scaling", STUB) == code


def test_identical_code_with_different_helpers_is_ambiguous():
    main = b"from utils import *\n"
    files = {"a/scaling.py": main, "a/utils.py": WORK, "b/scaling.py": main}
    assert find_code(files, "scaling", STUB).helpers == {"utils.py": WORK}
    with pytest.raises(AmbiguousWork):
        find_code({**files, "b/utils.py": OTHER_WORK}, "scaling", STUB)


def test_two_versions_of_a_helper_are_ambiguous():
    files = {"scaling.py": b"from utils import *\n", "utils-1.py": WORK, "utils-2.py": OTHER_WORK}
    with pytest.raises(AmbiguousWork, match="utils-1.py and utils-2.py"):
        find_code(files_for(files, "scaling", "exercise"), "scaling", STUB)


def test_too_many_candidates_are_refused():
    files = {f"{number}/scaling.py": WORK for number in range(51)}
    with pytest.raises(AmbiguousWork, match="More than 50 files"):
        find_code(files_for(files, "scaling", "exercise"), "scaling", STUB)


def test_a_damaged_notebook_is_named():
    cut = notebook(SCALING)[:-20]
    for beside in ({}, {"scaling.py": STUB.encode()}):
        with pytest.raises(UnreadableWork, match="scaling.ipynb is cut short"):
            find_code({"scaling.ipynb": cut, **beside}, "scaling", STUB)
    code = find_code({"scaling.ipynb": cut, "scaling.py": WORK}, "scaling", STUB)
    assert code.path == "scaling.py" and "scaling.ipynb is cut short" in code.notes[0]


@pytest.mark.parametrize(
    "path",
    [
        "quizzes/basics.answers.yaml",
        "basics-1.answers.yaml",
        "basics.answers-1.yaml",
        "Basics.Answers (1).yml",
        f"basics-{UUID}.answers.yaml",
        "basics.answers.yaml.txt",
        "basics.answers.txt",
    ],
)
def test_a_sheet_is_found_under_the_names_that_tools_give_it(path):
    assert find_sheet({path: SHEET, "quizzes/basics.yaml": b"title: x"}, "basics") == (path, SHEET)


def test_a_blank_sheet_is_no_rival_but_a_filled_one_is():
    blank = b"# Basics\nrent:   # a or b\nhalf:\nconvex: []\n_variant: >\n  abc\n  def\n"
    files = {"basics.answers.yaml": blank, "basics.answers (1).yaml": SHEET}
    assert find_sheet(files, "basics") == ("basics.answers (1).yaml", SHEET)
    with pytest.raises(AmbiguousWork):
        find_sheet({**files, "basics.answers.yaml": blank.replace(b"half:", b"half:\n- 2")}, "basics")


def test_another_items_file_is_not_taken_for_a_copy():
    files = {"week-1.answers.yaml": SHEET, "week-1-1.answers.yaml": SHEET}
    assert find_sheet(files, "week", ["week", "week-1"]) is None
    assert find_sheet(files, "week-1", ["week", "week-1"]) == ("week-1.answers.yaml", SHEET)
