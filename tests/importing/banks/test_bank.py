"""Files as they come, limits, figures and importing again."""

import base64
import sys

import pytest

from grader.errors import GradeError
from grader.importing.banks import bank, export
from grader.importing.banks.bank import import_bank, is_bank
from tests.importing.banks.exports import assessment, attached, item, moodle_file, png, true_false, zip_file


def with_figure(folder, name, content):
    prompt = f'Is it convex? <img src="@@PLUGINFILE@@/{name}">'
    return moodle_file(folder, true_false(prompt, files=attached(name, content)))


def test_importing_again_replaces_edits_only_when_asked(tmp_path, root):
    source = moodle_file(tmp_path, true_false())
    path = import_bank(source, root).quizzes[0].path
    first = path.read_text()
    assert import_bank(source, root).carried == 1
    path.write_text(first + "practice: true\n")
    with pytest.raises(GradeError, match="quizzes/bank.yaml.*--overwrite"):
        import_bank(source, root)
    assert import_bank(source, root, quiz_id="fresh").quizzes[0].path.read_text() == first
    assert path.read_text() == first + "practice: true\n"
    import_bank(source, root, overwrite=True)
    assert path.read_text() == first


def test_an_edited_figure_is_kept_too(tmp_path, root):
    source = with_figure(tmp_path, "a.png", png())
    import_bank(source, root)
    (root / "quizzes/figures/bank/convex.png").write_bytes(b"redrawn")
    with pytest.raises(GradeError, match="convex.png"):
        import_bank(source, root)


def test_a_quiz_takes_neither_an_exercises_id_nor_a_path(tmp_path, root):
    source = moodle_file(tmp_path, true_false())
    (root / "exercises/bank").mkdir(parents=True)
    assert import_bank(source, root).quizzes[0].path.name == "bank_2.yaml"
    with pytest.raises(GradeError, match="cannot be a quiz's id"):
        import_bank(source, root, quiz_id="../up")


def test_a_figures_name_is_never_a_path(tmp_path, root):
    import_bank(with_figure(tmp_path, "../../../up.py", png()), root)
    written = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()}
    assert written == {
        "bank.xml",
        "course/course.yaml",
        "course/quizzes/bank.yaml",
        "course/quizzes/figures/bank/convex.png",
    }


def test_a_pasted_image_is_a_figure(tmp_path, imported):
    prompt = f'Convex? <img alt="A bowl" src="data:image/png;base64,{base64.b64encode(png()).decode()}">'
    assert imported(moodle_file(tmp_path, true_false(prompt))).question.figure.description == "A bowl"


def test_an_svg_runs_nothing(tmp_path, root):
    svg = (
        b'<svg xmlns="http://www.w3.org/2000/svg" onload="run()"><script>run()</script><circle r="2"/></svg>'
    )
    import_bank(with_figure(tmp_path, "a.svg", svg), root)
    written = (root / "quizzes/figures/bank/convex.svg").read_text()
    assert "<circle" in written
    assert "run()" not in written


@pytest.mark.parametrize("content", [b"text", b"<html/>", b'<!DOCTYPE svg [<!ENTITY a "b">]><svg>&a;</svg>'])
def test_a_figure_that_is_no_image_leaves_its_question_out(tmp_path, imported, content):
    assert "not a readable" in imported(with_figure(tmp_path, "a.png", content)).cause


@pytest.mark.parametrize("address", ["https://example.org/a.png", "../course/course.yaml"])
def test_a_figure_outside_the_export_is_not_fetched(tmp_path, imported, address):
    assert (
        "not in the export" in imported(moodle_file(tmp_path, true_false(f'See <img src="{address}">'))).cause
    )


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.xml", '<!DOCTYPE quiz [<!ENTITY a "aaaa">]><quiz>&a;</quiz>', "entities"),
        ("a.xml", "<quiz>" * 200, "nested at most"),
        ("a.xml", "<quiz>" + "<question/>" * 10_001 + "</quiz>", "10,000 questions"),
        ("a.xml", "<quiz>\n<question>", "line 2"),
        ("a.xml", "", "not valid XML"),
        ("a.xml", "<assessmentItem/>", "no questions in Moodle XML or QTI 1.2"),
        ("a.zip", "words", "as a zip"),
    ],
    ids=lambda value: value[:20],
)
def test_a_file_that_is_no_bank_is_refused_with_the_cause(tmp_path, root, name, content, cause):
    (tmp_path / name).write_text(content)
    with pytest.raises(GradeError, match=cause):
        import_bank(tmp_path / name, root)
    assert not (root / "quizzes").exists()


@pytest.mark.parametrize("limit", ["MAX_FILE_BYTES", "MAX_READ_BYTES", "MAX_ELEMENTS"])
def test_a_zip_that_expands_past_a_limit_is_refused(tmp_path, root, monkeypatch, limit):
    monkeypatch.setattr(export, limit, 1000)
    with pytest.raises(GradeError, match="passes the limit"):
        import_bank(zip_file(tmp_path, {"a.xml": "<quiz>" + "<a/>" * 2000 + "</quiz>"}), root)


def test_an_unzipped_export_is_a_bank(tmp_path, root):
    folder = tmp_path / "export"
    folder.mkdir()
    assert not is_bank(folder)
    (folder / "imsmanifest.xml").write_text("<manifest/>")
    (folder / "g1.xml").write_text(assessment(item("file_upload")))
    assert is_bank(folder)
    assert import_bank(folder, root).total == 1


def test_a_large_category_becomes_several_quizzes(tmp_path, root, monkeypatch):
    monkeypatch.setattr(bank, "MAX_CATEGORY_QUESTIONS", 2)
    quizzes = import_bank(moodle_file(tmp_path, *[true_false()] * 3), root).quizzes
    assert [(quiz.path.stem, quiz.questions) for quiz in quizzes] == [("bank_1", 2), ("bank_2", 1)]


def test_without_the_extra_the_message_says_what_to_install(tmp_path, root, monkeypatch):
    monkeypatch.setitem(sys.modules, "grader.importing.banks.reading", None)
    with pytest.raises(GradeError, match=r"pip install .*\[import\]"):
        import_bank(moodle_file(tmp_path, true_false()), root)
