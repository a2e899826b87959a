"""Finding written answers, plots and code in notebooks and scripts."""

import pytest

from grader.course.course import Course
from grader.submissions.hand_answers import find_answers, has_work_or_answers
from grader.submissions.work import AmbiguousWork, OversizedWork
from tests.marked_course import PNG, SOLVED, STUB, cell, cells, figure, marked_course, notebook


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return Course(marked_course(tmp_path_factory.mktemp("course")))


def found(course, some_cells):
    return {each.part: each for each in find_answers(course, {"steps.ipynb": notebook(some_cells)}, "steps")}


def texts(answer):
    return [block.content for block in answer.blocks]


def done():
    return cells(SOLVED, "It overshoots.", PNG, "A smaller rate.")


def stripped(some_cells):
    return [{**each, "id": None, "metadata": {}} for each in some_cells]


def without(some_cells, *names):
    return [each for each in some_cells if each["id"] not in names]


def reworded(some_cells):
    return [{**each, "source": each["source"].replace("large", "big")} for each in some_cells]


CHANGES = {
    "as it is": lambda own: own,
    "stripped": stripped,
    "reversed": lambda own: own[::-1],
    "moved and stripped": lambda own: stripped(own[6:8] + own[:6] + own[8:]),
    "prompts deleted and stripped": lambda own: stripped(without(own, "ask-why", "ask-curve", "ask-remedy")),
    "prompt reworded and stripped": lambda own: stripped(reworded(own)),
    "cells added and stripped": lambda own: stripped(
        [cell("code", "a", "import os"), *own, cell("code", "b", "")]
    ),
}


@pytest.mark.parametrize("change", CHANGES)
def test_answers_are_found_however_the_notebook_was_changed(course, change):
    answers = found(course, CHANGES[change](done()))
    assert texts(answers["why"]) == ["It overshoots."]
    assert texts(answers["curve"]) == ["plot(losses)", PNG]
    assert texts(answers["remedy"]) == ["A smaller rate."]


@pytest.mark.parametrize("change", CHANGES)
def test_an_untouched_cell_is_blank(course, change):
    assert [each.digest for each in found(course, CHANGES[change](cells(SOLVED))).values()] == ["", "", ""]


@pytest.mark.parametrize("place", [3, 4])
@pytest.mark.parametrize("change", ["as it is", "stripped"])
def test_an_answer_in_a_new_cell_beside_the_placeholder_is_found(course, place, change):
    own = cells()
    own.insert(place, cell("markdown", "new", "It overshoots."))
    answers = found(course, CHANGES[change](own))
    assert "It overshoots." in texts(answers["why"])
    assert not answers["remedy"].blocks


def test_an_answer_typed_into_the_question_is_found(course):
    own = cells()
    own[2]["source"] += "\n\nIt overshoots."
    assert "It overshoots." in texts(found(course, stripped(own))["why"])[0]


def test_text_far_from_its_place_goes_to_a_marker_and_is_not_a_zero(course):
    answer = found(course, [*cells(), cell("markdown", "new", "Question 1: it overshoots.")])["why"]
    assert texts(answer) == ["Question 1: it overshoots."]
    assert "elsewhere" in answer.note


def test_html_outputs_are_left_out_and_a_missing_figure_is_named(course):
    own = cells()
    output = {"output_type": "display_data", "data": {"text/html": "<script>x()</script>"}}
    own[5].update(source="show()", outputs=[output])
    answer = found(course, own)["curve"]
    assert "script" not in "".join(texts(answer))
    assert answer.note == "No figure was saved with this answer."


def test_a_written_answer_beside_untouched_code_is_work(course):
    files = {"steps.py": STUB.encode(), "steps.ipynb": notebook(cells(why="It overshoots."))}
    assert has_work_or_answers(course, files, "steps")
    assert not has_work_or_answers(course, {"steps.ipynb": notebook(cells())}, "steps")


def test_a_notebook_exported_as_a_script_goes_to_a_marker(course):
    exported = f"# In[1]:\n{SOLVED}\n# It overshoots.\n"
    assert texts(find_answers(course, {"steps.py": exported.encode()}, "steps")[0]) == [exported]
    assert not find_answers(course, {"steps.py": SOLVED.encode()}, "steps")[0].blocks


def test_rival_answers_and_endless_ones_are_refused(course):
    files = {"steps.ipynb": notebook(cells(why="One.")), "steps (1).ipynb": notebook(cells(why="Two."))}
    with pytest.raises(AmbiguousWork, match="different answers to why"):
        find_answers(course, files, "steps")
    with pytest.raises(OversizedWork, match="200,000"):
        found(course, cells(why="x" * 200_001))


SCRIPT = STUB + "\n# BEGIN ANSWER why\n# Write here.\n# END ANSWER\n"
SCRIPT_EXERCISE = {
    "exercises/steps/exercise.yaml": "title: S\nparts: {why: {by_hand: text}, "
    "style: {by_hand: code, function: double}}",
    "exercises/steps/steps.py": SCRIPT,
}


@pytest.mark.parametrize(
    ("source", "why", "style"),
    [
        (SCRIPT, [], []),
        (SCRIPT.replace("Write here.", "It\n#\n# overshoots."), ["It\n\novershoots."], []),
        (SCRIPT.replace("# Write here.", '"""\n# It rises\n"""'), ["# It rises"], []),
        (SCRIPT.replace(STUB, SOLVED).replace("\n", "\r\n"), [], [SOLVED.strip()]),
        (SOLVED, [SOLVED], [SOLVED.strip()]),
    ],
)
def test_a_script_gives_its_block_and_its_function(tmp_path, source, why, style):
    course = Course(marked_course(tmp_path, changes=SCRIPT_EXERCISE))
    assert list(map(texts, find_answers(course, {"steps.py": source.encode()}, "steps"))) == [why, style]


def test_a_notebook_made_from_a_script_gives_its_block_with_the_figure(tmp_path):
    block = "# BEGIN ANSWER {}\n{}\n# END ANSWER\n"
    changes = {
        "exercises/steps/exercise.yaml": "title: S\nparts: {why: {by_hand: text}, curve: {by_hand: plot}}",
        "exercises/steps/steps.py": block.format("why", "# Here.") + block.format("curve", "# Here."),
    }
    root = marked_course(tmp_path, changes=changes)
    (root / "exercises/steps/steps.ipynb").unlink()
    own = [
        cell("markdown", "lesson", "The lesson."),
        cell("code", "a", block.format("why", "# Here.")),
        cell("code", "b", block.format("curve", "plot(x)"), outputs=[figure()]),
    ]
    assert list(map(texts, found(Course(root), own).values())) == [[], ["plot(x)", PNG]]
    own[1] = cell("markdown", "a", "It overshoots.")
    assert "It overshoots." in texts(found(Course(root), own)["why"])
