"""Canvas's questions are marked as Canvas marks them, or are left out with the cause."""

import pytest

from tests.importing.banks.exports import (
    assessment,
    canvas_file,
    choices,
    comment,
    equal,
    group,
    item,
    material,
    png,
    qti,
    rule,
)


@pytest.fixture
def canvas(tmp_path, imported):
    return lambda *items, **options: imported(canvas_file(tmp_path, *items, **options))


def true_false(prompt="Ridge shrinks weights."):
    return item("true_false", choices("True", "False"), rule(equal(2)), prompt=prompt)


def between(low, high):
    return rule(f"<vargte>{low}</vargte><varlte>{high}</varlte>")


def formula(*lines, stored):
    return item(
        "calculated",
        prompt="With [x]?",
        more="<itemproc_extension><calculated><answer_tolerance>0.01</answer_tolerance>"
        f'<formulas decimal_places="1">{"".join(f"<formula>{line}</formula>" for line in lines)}</formulas>'
        '<vars><var name="x" scale="0"><min>1</min><max>20</max></var></vars>'
        f'<var_sets><var_set><var name="x">10</var><answer>{stored}</answer></var_set></var_sets>'
        "</calculated></itemproc_extension>",
    )


def test_a_choice_keeps_points_comments_and_the_quizs_settings(canvas):
    comments = (
        comment("1_fb", "Too <few>.") + comment("general_fb", "Count.") + comment("correct_fb", "Good.")
    )
    bank = canvas(
        item("multiple_choice", choices("one", "two", ""), rule(equal(2)), comments),
        settings="<description>&lt;p&gt;No notes.&lt;/p&gt;</description><shuffle_answers>false</shuffle_answers>"
        "<quiz_type>practice_quiz</quiz_type>",
    )
    assert bank.shares("one", "two") == [0, 1]
    assert [option.why for option in bank.question.options] == ["Too <few>.", ""]
    assert (bank.question.points, bank.question.why) == (2, "Count.\n\nIf right: Good.")
    assert (bank.quiz.title, bank.quiz.intro, bank.quiz.shuffle) == ("Week 1", "No notes.", False)
    assert not bank.quiz.practice
    assert "practice: true" in bank.result.notes[0].cause


def test_a_wrong_tick_cancels_a_right_one(canvas):
    key = rule(f"<and>{equal(1)}{equal(2)}<not>{equal(3)}</not></and>")
    bank = canvas(item("multiple_answers", choices("one", "two", "six"), key))
    assert bank.shares(["one", "two"], ["one"], ["one", "six"], ["one", "two", "six"]) == [1, 0.5, 0, 0.5]


def test_true_or_false(canvas):
    assert canvas(true_false()).shares("true", "false") == [0, 1]


def test_short_answers_ignore_case_and_have_no_wildcards(canvas):
    bank = canvas(item("short_answer", rules=rule(equal("A*") + equal("A star"))))
    assert bank.shares("a*", "a STAR", "ab") == [1, 1, 0]


def test_matching_earns_the_share_that_is_right(canvas):
    items = [
        choices("L1", "L2", "L0", ident=f"response_{left}", left=material(left))
        for left in ("lasso", "ridge")
    ]
    key = rule(equal(1, "response_lasso"), 50) + rule(equal(2, "response_ridge"), 50)
    bank = canvas(item("matching", "".join(items), key, comment("ridge_fb", "Squares.")))
    assert bank.shares({"lasso": "L1", "ridge": "L2"}, {"lasso": "L0", "ridge": "L2"}) == [1, 0.5]
    assert bank.question.pairs[1].why == "Squares."


def test_overlapping_ranges_are_one_answer(canvas):
    bank = canvas(item("numerical", rules=between(0.1, 0.3) + between(0.2, 0.7) + rule(equal(0.5))))
    assert bank.shares("0.09", "0.1", "0.7", "0.71") == [0, 1, 1, 0]


def test_a_formula_is_rounded_and_its_log_has_base_ten(canvas):
    bank = canvas(formula("part = log(x) + ln(e)", "part^2 / 3", stored="1.3"))
    assert bank.asked().prompt == "With 10?"
    assert bank.shares("1.3", "1.31", "1.333") == [1, 1, 0]


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        (formula("x + 1", stored="12"), "stored answer 12"),
        (formula("a = x", *["a = a * a"] * 40, stored="1"), "longer than"),
        (
            item("multiple_answers", choices("x", "y"), rule(equal(1)), scoring_algorithm="AllOrNothing"),
            "AllOrNothing",
        ),
        (
            item("multiple_choice", choices("x", "y"), rule(equal(1)) + rule(equal(2), 50)),
            "part of the points",
        ),
        (item("multiple_choice", choices("x", "y")), "no option is correct"),
        (item("multiple_dropdowns"), "multiple_dropdowns_question"),
        (item("essay", "<material><matimage/></material>"), "attached media"),
        (group(1, bank="elsewhere"), "not in the export"),
    ],
    ids=lambda value: value[:20],
)
def test_what_would_be_marked_otherwise_is_left_out(canvas, written, cause):
    bank = canvas(written)
    assert cause in bank.cause
    assert bank.course.quiz_ids == []


@pytest.mark.parametrize(("pick", "sizes", "notes"), [(1, [4], 0), (2, [2, 2], 1), (4, [1, 1, 1, 1], 0)])
def test_a_group_asks_as_many_questions_for_the_same_points(canvas, pick, sizes, notes):
    bank = canvas(group(pick, *(true_false(f"Claim {n}.") for n in range(4))))
    assert [len(getattr(slot, "pool", [slot])) for slot in bank.quiz.questions] == sizes
    assert list(bank.quiz.points().values()) == [3] * pick
    assert len(bank.result.notes) == notes


def test_a_courses_export_has_the_banks_and_the_whole_copy_of_each_quiz(canvas):
    files = {
        "non_cc_assessments/g1.xml.qti": assessment(group(1, bank="b1")),
        "non_cc_assessments/b1.xml.qti": qti(
            f'<objectbank ident="b1">{true_false()}{true_false()}</objectbank>'
        ),
    }
    assert len(canvas(true_false(), files=files).question.pool) == 2


def test_a_figure_is_taken_from_the_zip(canvas, root):
    prompt = (
        'Is it convex? <img src="$IMS-CC-FILEBASE$/Uploaded%20Media/a.png?canvas_download=1" alt="A bowl">'
    )
    figure = canvas(true_false(prompt), files={"web_resources/Uploaded Media/a.png": png()}).question.figure
    assert (figure.file, figure.description) == ("figures/week_1/convex.png", "A bowl")
    assert (root / "quizzes" / figure.file).read_bytes() == png()


def test_an_essay_carries_over_but_not_in_a_pool_with_other_kinds(canvas):
    bank = canvas(item("essay"), group(1, item("essay"), true_false(), true_false()))
    essay, pool = bank.quiz.questions
    assert (essay.kind, essay.points, len(pool.pool)) == ("essay", 2, 2)
    assert "both essays and other" in bank.cause
