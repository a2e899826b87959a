import json
import re
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from grader.course.course import Course
from grader.errors import GraderFault
from grader.render import github, gradescope, junit, terminal
from grader.results import ROUNDING_NOTE, Example, StudentItem, StudentPart, StudentReport
from tests.support import small_course, write_files

HOSTILE = (
    "\x1b[2J\x00\udc80 </pre>]]> <b>bold</b> 100%0A\r::error::forged\n\n  ::add-mask::x\nx ##[error]forged\n"
    "```\n# heading\n![image](http://example.invalid/x.png)\n[[ATTACHMENT|secret]]\n"
    "x ##vso[task.complete result=Succeeded;]\nx ##teamcity[buildStatus status='SUCCESS']\n"
)


def part(name, verdict, score, **more):
    return StudentPart(id=name, verdict=verdict, score=score, max_score=2, **more)


def report_of(*parts, file="src/scaling.py", kind="exercise", notes=()):
    item = StudentItem(
        id="scaling" if kind == "exercise" else "basics",
        kind=kind,
        file=file,
        parts=list(parts),
        notes=list(notes),
    )
    return StudentReport(student="ada", items=[item], notes=list(notes))


def hostile_report():
    example = Example(inputs={"X": "[1]"}, yours=HOSTILE, expected="1")
    wrong = part("standardize", "wrong", 0, feedback=HOSTILE, output=HOSTILE * 10_000, example=example)
    return report_of(wrong, file="a\n::error::b,c/scaling.py", notes=[HOSTILE])


def commands(log):
    """The lines that a runner would obey."""
    fence = re.fullmatch(r"::stop-commands::(\w+)\n.*\n::\1::\n(.*)", log, re.S)
    return fence[2].split("\n")


@pytest.fixture(autouse=True)
def runner(tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))


@pytest.fixture
def course(tmp_path):
    return Course(small_course(tmp_path / "course"))


def test_annotations_point_at_the_students_line_in_the_repository(tmp_path):
    root = write_files(tmp_path / "hw, 1", {"src/scaling.py": ""})
    report = report_of(
        part("means", "passed", 2),
        part("scale", "wrong", 0.5, line=7, feedback="100% off:\nsee X"),
        part("fit", "missing", 0),
    )
    assert commands(github.render(report, root)) == [
        "::error file=hw%2C 1/src/scaling.py,line=7,title=scaling%2C scale%3A partly right%2C 0.5/2"
        "::100%25 off:%0Asee X",
        "::warning file=hw%2C 1/src/scaling.py,title=scaling%3A not done yet::Still to do: fit.",
        "::notice title=mlgrade::Score 2.5/6; 1 of 3 parts passed",
    ]
    assert "Score 2.5/6" in (tmp_path / "summary.md").read_text(encoding="utf-8")


def test_a_notebook_has_no_line_and_a_file_in_a_zip_no_path(tmp_path):
    write_files(tmp_path, {"scaling.ipynb": "", "hw.zip": ""})
    wrong = part("scale", "wrong", 0, line=7)
    assert "file=scaling.ipynb,title" in github.render(report_of(wrong, file="scaling.ipynb"), tmp_path)
    assert "::error title" in github.render(report_of(wrong, file="hw.zip/scaling.py"), tmp_path)


def test_student_text_is_inert_on_github(tmp_path):
    report = hostile_report()
    log = github.render(report, write_files(tmp_path, {report.items[0].file: ""}))
    assert [line.split(" ")[0] for line in commands(log)] == ["::error", "::notice"]
    assert not re.search(r"[\x00\x1b\r]|##\[|::error::|::add-mask::", log) and len(log) < 20_000
    page = MarkdownIt().render((tmp_path / "summary.md").read_text(encoding="utf-8"))
    assert set(re.findall(r"<(\w+)", page)) == {"h2", "h3", "table", "tr", "td", "code", "p", "pre"}
    assert "&lt;b&gt;bold" in page


def test_githubs_limits_are_kept(tmp_path):
    parts = [part(f"p{number}", "wrong", 0, feedback="<" * 5000) for number in range(100)]
    lines = commands(github.render(report_of(*parts), tmp_path))
    assert len(lines) == github.MAX_ANNOTATIONS + 1
    assert 1_000_000 < (tmp_path / "summary.md").stat().st_size <= github.MAX_SUMMARY_BYTES


def test_junit_has_a_case_for_each_part():
    verdicts = {"passed": 2, "wrong": 1, "timeout": 0, "missing": 0, "grader_fault": None}
    root = ElementTree.fromstring(
        junit.render(report_of(*(part(v, v, score) for v, score in verdicts.items())))
    )
    assert {case.get("name"): [child.tag for child in case] for case in root.iter("testcase")} == {
        "passed": [],
        "wrong": ["failure"],
        "timeout": ["failure"],
        "missing": ["failure"],
        "grader_fault": ["error"],
    }
    assert (root.get("tests"), root.get("failures"), root.get("errors")) == ("5", "3", "1")
    assert [each.get("name") for each in root.iter("property")] == ["max_score"]


def test_student_text_is_inert_in_junit():
    text = junit.render(hostile_report())
    assert "<b>bold</b>" in ElementTree.fromstring(text).find(".//failure").text
    assert text.isascii() and "[[ATTACHMENT|" not in text and "::error::" not in text and len(text) < 20_000


def test_gradescope_gets_scores_and_plain_text(course):
    results = json.loads(
        gradescope.results_json(course, report_of(part("a", "passed", 2), part("b", "wrong", 0.5)))
    )
    assert results["score"] == 2.5
    assert [(test["number"], test["score"], test["status"]) for test in results["tests"]] == [
        ("1.1", 2, "passed"),
        ("1.2", 0.5, "failed"),
    ]
    results = json.loads(gradescope.results_json(course, hostile_report()))
    assert {results[f"{key}_format"] for key in ("output", "test_output", "test_name")} == {"text"}
    assert "\x1b" not in results["output"] + results["tests"][0]["output"]


def test_a_withheld_score_is_never_shown_as_zero(course, tmp_path):
    report = report_of(part("a", "passed", 2), part("b", "grader_fault", None, feedback="The disk is full."))
    with pytest.raises(GraderFault, match="scaling: The disk is full"):
        gradescope.results_json(course, report)
    assert commands(github.render(report, tmp_path))[-1].endswith("Score withheld; 1 of 2 parts passed")


def test_in_a_workspace_verdicts_carry_the_result(tmp_path):
    report = report_of(part("a", "passed", None))
    assert commands(github.render(report, tmp_path)) == [
        "::notice title=mlgrade::1 of 1 part passed; no score is given"
    ]
    assert ElementTree.fromstring(junit.render(report)).get("failures") == "0"


def test_resubmitting_to_gradescope_tells_nothing_of_a_quizs_key(course):
    def shown(verdict, score):
        report = report_of(part("a", verdict, score), part("b", "missing", 0), kind="quiz")
        results = json.loads(gradescope.results_json(course, report))
        return results["output"], [test for test in results["tests"] if test["visibility"] == "visible"]

    assert shown("passed", 2) == shown("wrong", 0)
    assert "1 answer read; b unanswered" in shown("wrong", 0)[0]


def test_gradescope_holds_back_the_exercises_that_the_site_does(tmp_path):
    settings = "title: T\nseed: 1\nassignments: {hw1: {items: [scaling], hidden_results: on_release}}\n"
    course = Course(small_course(tmp_path, {"course.yaml": settings}))

    def shown(*parts):
        results = json.loads(gradescope.results_json(course, report_of(*parts)))
        assert {test["visibility"] for test in results["tests"]} == {"after_published"}
        return results["output"]

    right = shown(*(part(name, "passed", 2) for name in "abc"))
    assert right == shown(*(part(name, "wrong", 1 / 3, feedback="SECRET") for name in "abc"))
    assert "received src/scaling.py" in right


def test_junit_puts_all_text_where_gitlab_shows_it():
    passed = part("a", "passed", 2, feedback="A remark.", output="from a")
    wrong = part("b", "wrong", 0, feedback="A hint.", output="from b")
    root = ElementTree.fromstring(junit.render(report_of(passed, wrong, notes=["Line 3 was skipped."])))
    assert all(text in root.find(".//failure").text for text in ("A hint.", "from b"))
    assert all(text in root.find(".//skipped").text for text in ("A remark.", "from a", "Line 3"))
    assert (root.get("failures"), root.get("skipped")) == ("1", "1")


def in_every_format(course, report, root):
    return {
        "github": github.render(report, root),
        "summary": github.summary(report),
        "junit": junit.render(report),
        "gradescope": gradescope.results_json(course, report),
        "text": terminal.report_text(report),
    }


def test_no_format_lets_a_runners_command_through(course, tmp_path):
    report = hostile_report()
    report.items[0].file = "##vso[x]/##teamcity[y].py"
    write_files(tmp_path, {report.items[0].file: ""})
    for name, text in in_every_format(course, report, tmp_path).items():
        assert "teamcity" in text and not re.search(r"##\w*\[", text), name


def test_every_format_shows_two_decimals_and_explains_a_total_that_differs(course, tmp_path):
    thirds = in_every_format(course, report_of(*(part(name, "wrong", 1 / 3) for name in "abc")), tmp_path)
    for name, text in thirds.items():
        assert "0.33" in text and "0.333" not in text, name
        assert ROUNDING_NOTE in text or name == "junit", name
    halves = in_every_format(course, report_of(*(part(name, "wrong", 0.5) for name in "abc")), tmp_path)
    assert not any(ROUNDING_NOTE in text for text in halves.values())


def test_marks_come_before_notes_and_a_table_stays_aligned(course, tmp_path):
    example = Example(inputs={"table": "   a\n0  1"}, yours="1", expected="2")
    report = report_of(part("scale", "wrong", 0, example=example))
    report.items[0].notes = ["Line 3 was skipped."]
    for name in ("text", "github"):
        text = in_every_format(course, report, tmp_path)[name]
        assert text.index("scale") < text.index("Line 3")
        top, bottom = (line for line in text.split("\n::")[0].splitlines() if line.endswith(("  a", "0  1")))
        assert len(top) == len(bottom)
