"""`grade init`, `new` and `verify`, and course files."""

import json

import pytest

from grader.course.course import Course
from grader.course.yamlfile import parse
from grader.errors import GradeError
from tests.support import SCALING, SMALL_COURSE, grade, small_course

HIDDEN = "solutions/scaling/test_hidden.py"
STUB = "exercises/scaling/scaling.py"
SPEC = "exercises/scaling/exercise.yaml"
SUITE = SMALL_COURSE[HIDDEN]
WEAK_SUITE = SUITE.replace(
    "np.testing.assert_allclose(student.standardize(X), reference.standardize(X))",
    "np.testing.assert_allclose(abs(student.standardize(X)), abs(reference.standardize(X)))",
)


def answer(decorator, body):
    return f"from grader import alternative, mistake\nfrom scaling import *\n@{decorator}\ndef mine(X):\n    {body}\n"


def verified(tmp_path, changes):
    finished = grade("--course", small_course(tmp_path, changes), "verify", "--only", "scaling")
    return finished.returncode, " ".join(finished.stdout.split())


def test_a_new_course_verifies(tmp_path):
    assert grade("init", tmp_path / "one").returncode == grade("init", tmp_path / "other").returncode == 0
    seeds = [Course(tmp_path / name).settings.seed for name in ("one", "other")]
    assert len(seeds[0]) == 32 and seeds[0] != seeds[1]
    for kind, name in (("exercise", "centring"), ("quiz", "week1")):
        assert grade("new", kind, name, cwd=tmp_path / "one").returncode == 0
        assert grade("new", kind, name, cwd=tmp_path / "one").returncode == 2
    finished = grade("verify", cwd=tmp_path / "one")
    assert (finished.returncode, finished.stdout.count("ok ")) == (0, 2)
    assert "points" in json.dumps(
        json.loads((tmp_path / "one/.schemas/exercise.json").read_text())["$defs"]["Part"]
    )
    assert grade("init", tmp_path / "one").returncode == 2


def test_an_unchanged_bundled_item_needs_open_book(tmp_path):
    grade("init", tmp_path, "--from-bundled")
    settings, suite = tmp_path / "course.yaml", tmp_path / "solutions/perceptron/test_hidden.py"
    start = settings.read_text()
    suite.write_bytes(b"# ours\r\n" + suite.read_bytes().replace(b"\n", b"\r\n"))
    for item in ("perceptron", "exam"):
        settings.write_text(f"{start}assignments: {{hw: {{items: [{item}]}}}}")
        with pytest.raises(GradeError, match="open_book"):
            Course(tmp_path)
    settings.write_text(f"{start}assignments: {{hw: {{items: [perceptron], open_book: true}}}}")
    assert Course(tmp_path).scope(assignment="hw") == ["perceptron"]


def test_a_second_run_verifies_only_what_changed(tmp_path):
    root = small_course(tmp_path / "course")

    def run(*options):
        return grade("--course", root, "verify", *options, env={"XDG_CACHE_HOME": str(tmp_path)}).stdout

    first = run()
    assert "Unchanged" not in first and "The course is sound (2 items)." in first
    unchanged = "Unchanged since the last run: 2 items. --force verifies all again.\n"
    assert run().partition(unchanged)[1:] == (unchanged, "The course is sound (2 items).\n")
    assert "Unchanged" not in run("--force", "--only", "basics")
    (root / "exercises/scaling/README.md").write_text(SCALING)
    for _ in range(2):
        said = run()
        assert "Unchanged since the last run: 1 item." in said and "holds the reference's" in said


def test_what_was_not_covered_is_not_called_sound(tmp_path):
    spec = SMALL_COURSE[SPEC].replace("points: 1", "open_ended: true")
    status, said = verified(tmp_path, {SPEC: spec})
    assert status == 0 and "Not covered: `column_means` has no mutants" in said
    assert said.endswith('1 could not be proved sound: see "Not covered".')


def test_the_smallest_course_verifies_with_a_remark(tmp_path):
    status, said = verified(
        tmp_path,
        {
            "solutions/scaling/alternatives.py": answer(
                "alternative('column_means')", "return X.sum(0) / len(X)"
            )
        },
    )
    assert status == 0 and "seed is short" in said and "1 alternative" in said


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({HIDDEN: ""}, "has no check"),
        (
            {HIDDEN: SUITE.replace('"""Each column has', 'assert not m\n            """')},
            "fails on the reference",
        ),
        (
            {HIDDEN: SUITE.replace("X = rng", "assert m > 3 or rng.normal() > -1; X = rng")},
            "under another seed",
        ),
        ({STUB: SCALING}, "The stub earns full marks"),
        ({STUB: "def column_means(X): pass"}, "does not define `standardize`"),
        (
            {HIDDEN: WEAK_SUITE},
            "two sides of a subtraction swapped), `standardize` passes every hidden check, yet for X=[[",
        ),
        (
            {"solutions/scaling/alternatives.py": answer("alternative('column_means')", "return X.sum(0)")},
            "alternative `mine` loses marks",
        ),
        ({"solutions/scaling/alternatives.py": "def column_means(X): ..."}, "declares nothing"),
        (
            {
                "solutions/scaling/mistakes.py": answer(
                    "mistake('column_means', hint='h')", "return column_means(X)"
                )
            },
            "earns full marks",
        ),
        (
            {"solutions/scaling/mistakes.py": 2 * answer("mistake('column_means', hint='h')", "return 0")},
            "id `mine` is taken",
        ),
        (
            {
                "solutions/scaling/mistakes.py": answer("mistake('column_means', hint='h')", "return 0")
                + answer("mistake('column_means', hint='h', id='b')", "return 0.0")
            },
            "does not get its own hint",
        ),
        (
            {
                "exercises/scaling/test_public.py": "import numpy\ndef test_it(student): assert student.column_means(numpy.eye(1)) == 2"
            },
            "would be told in a workspace",
        ),
        ({"exercises/scaling/README.md": f"```\n{SCALING}```"}, "holds the reference's `standardize`"),
        (
            {
                "course.yaml": "title: T\nseed: 0123456789abcdef",
                "exercises/scaling/README.md": "0123456789abcdef",
            },
            "holds the course's seed",
        ),
    ],
)
def test_verify_finds(tmp_path, changes, problem):
    status, said = verified(tmp_path, changes)
    assert status == 1 and problem in said


@pytest.mark.parametrize(
    "changes",
    [
        {SPEC: SMALL_COURSE[SPEC].replace("uses:", "open_ended: true, uses:")},
        {
            "exercises/scaling/probes.py": """
                import numpy as np
                from grader import probes

                def size(standardize, X):
                    return abs(standardize(X))

                @probes("standardize", call=size)
                def inputs():
                    yield from (np.random.default_rng(m).normal(size=(m, 2)) for m in (3, 4, 5))
            """
        },
    ],
)
def test_a_part_can_say_what_counts_as_equivalent(tmp_path, changes):
    assert verified(tmp_path, {HIDDEN: WEAK_SUITE, **changes})[0] == 0


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        (
            "course.yaml",
            "title: T\nseed: 1\ntimzone: UTC",
            "course.yaml:3: there is no field `timzone` here; did you mean `timezone`?",
        ),
        ("course.yaml", "title: T", "`seed` is missing"),
        ("course.yaml", "title: T\nseed: 1\nseed: 2", "course.yaml:3: `seed` appears twice"),
        ("course.yaml", "title: T\nseed: 1\ntimezone: Boston", "course.yaml:3: `Boston` is not a time zone"),
        (
            "course.yaml",
            "title: T\nseed: 1\nassignments:\n  a: {items: [scalng]}",
            "course.yaml:4: there is no exercise or quiz `scalng`; did you mean `scaling`?",
        ),
        (
            "course.yaml",
            "title: T\nseed: 1\nassignments:\n  a: {items: [scaling], due: 2026-10-31 20:00}",
            "needs the course's zone",
        ),
        (
            "course.yaml",
            "title: T\nseed: 1\nassignments:\n  a: {items: [scaling], due: 2026-10-31}",
            "time of day",
        ),
        ("course.yaml", "title: T\n\tseed: 1", "course.yaml:2: this is not valid YAML"),
        ("course.yaml", "[" * 40 + "]" * 40, "nested"),
        (
            SPEC,
            "title: T\nparts:\n  a: {points: -1}",
            "exercise.yaml:3: `points` must be at least 0",
        ),
        (SPEC, "title: T\nparts:\n  a: {uses: [b]}\n  b: {uses: [a]}", "in a circle"),
    ],
    ids=lambda value: value[:30],
)
def test_an_invalid_course_gets_file_line_and_fix(tmp_path, name, text, said):
    with pytest.raises(GradeError) as caught:
        Course(small_course(tmp_path, {name: text})).scope()
    assert said in str(caught.value)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (r'"$\theta^\top x$"', r"$\theta^\top x$"),
        (r'"$\\theta$ and\n$\sigma$"', "$\\theta$ and\n$\\sigma$"),
        (r"'$\nabla$ \n'", r"$\nabla$ \n"),
        (r'"say \"no\""', 'say "no"'),
        ("010", "010"),
    ],
)
def test_yaml_text_is_kept_as_meant(written, meant):
    assert parse(f"text: {written}".encode(), "file").data == {"text": meant}
