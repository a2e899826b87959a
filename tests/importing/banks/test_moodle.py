"""Moodle's questions are marked as Moodle marks them, or are left out with the cause."""

import math
from itertools import combinations

import pytest

from grader.quiz.scoring import mark
from tests.importing.banks.exports import answer, category, datasets, moodle_file, question, true_false

SEVERAL = "<single>false</single>"


@pytest.fixture
def moodle(tmp_path, imported):
    return lambda *questions, **options: imported(moodle_file(tmp_path, *questions), **options)


def within(tolerance, kind=2):
    return f"<tolerance>{tolerance}</tolerance><tolerancetype>{kind}</tolerancetype>"


def test_a_choice_reads_as_if_typed_by_hand(moodle):
    bank = moodle(
        category("Week 1"),
        question(
            "multichoice",
            "<defaultgrade>2.0000000</defaultgrade><shuffleanswers>1</shuffleanswers>",
            "<generalfeedback><text>Think of the target...</text></generalfeedback>",
            "<correctfeedback><text>Your answer is correct.</text></correctfeedback>",
            answer("<p>regression</p>", 100, "Rent is an amount."),
            answer("no, neither"),
            answer(""),
            prompt=r"<p>Predicting the <b>rent</b> \(y\) is:&nbsp;</p><p><br></p>",
            name="Regression",
        ),
    )
    assert bank.result.quizzes[0].path.read_text() == (
        "title: Week 1\n"
        "questions:\n"
        "  # Regression\n"
        "  - id: predicting_rent\n"
        "    kind: choice\n"
        "    points: 2\n"
        "    prompt: 'Predicting the **rent** $y$ is:'\n"
        "    options:\n"
        "      - {text: regression, correct: true, why: Rent is an amount.}\n"
        "      - {text: 'no, neither'}\n"
        "    why: Think of the target...\n"
    )
    assert bank.shares("regression", "no, neither") == [1, 0]


def test_any_of_several_right_options_earns_the_points(moodle):
    bank = moodle(question("multichoice", answer("one", 100), answer("two", 100), answer("three")))
    assert bank.shares("one", "two", "three") == [1, 1, 0]


def test_every_set_of_ticks_earns_the_sum_of_its_weights(moodle):
    weights = {"one": 33.33333, "two": 33.33333, "three": 33.33333, "four": -33.33333, "five": -33.33333}
    bank = moodle(question("multichoice", SEVERAL, *(answer(*each) for each in weights.items())))
    ticks = [list(each) for size in range(1, 6) for each in combinations(weights, size)]
    expected = [max(0, sum(map(weights.get, each))) / 100 for each in ticks]
    assert bank.shares(*ticks) == pytest.approx(expected, abs=1e-6)


def test_true_or_false_keeps_both_comments(moodle):
    bank = moodle(question("truefalse", answer("true", 0, "Look again."), answer("false", 100, "Yes.")))
    assert bank.shares("true", "false") == [0, 1]
    assert bank.question.why == "If you chose true: Look again.\n\nIf you chose false: Yes."


def test_short_answers_keep_case_and_literal_stars(moodle):
    answers = [answer(r"A\*", 100), answer("feature #2", 100), answer("*", 0, "It is a search.")]
    bank = moodle(question("shortanswer", "<usecase>1</usecase>", *answers))
    assert bank.shares("A*", "feature #2", "a*", "AB") == [1, 1, 0, 0]
    assert bank.question.why == "If wrong: It is a search."


def test_matching_keeps_spare_options(moodle):
    pairs = {"lasso": "L1", "ridge": "L2", "": "L0"}
    items = [
        f"<subquestion><text>{left}</text><answer><text>{right}</text></answer></subquestion>"
        for left, right in pairs.items()
    ]
    bank = moodle(question("matching", *items))
    assert bank.shares({"lasso": "L1", "ridge": "L2"}, {"lasso": "L1", "ridge": "L0"}) == [1, 0.5]


def test_a_number_keeps_its_tolerance_and_its_hints(moodle):
    answers = [
        answer("0.3", 100, more=within(0.1)),
        answer("-0.3", 0, "Sign."),
        answer("0.3", 0, "Near.", within(1)),
    ]
    bank = moodle(question("numerical", *answers))
    assert bank.shares("0.2", "0.4", "0.41", "0.19") == [1, 1, 0, 0]
    assert mark(bank.asked(), "-0.3").hint == "Sign."
    assert bank.question.why == "If wrong: Near."


@pytest.mark.slow
def test_a_calculated_question_is_worked_out_for_each_student(moodle):
    bank = moodle(
        question(
            "calculated",
            answer("-pow({a} + 1, 2) / {lambda} * log(8, 2) - pi()", 100, more=within(0.01, kind=1)),
            datasets(a=[1, 4], **{"lambda": [2, 7]}),
            prompt=r"Take \(\frac{{a}}{{lambda}}\), {={a}*2} and {={a}*3}.",
        )
    )
    assert bank.question.require == ["lambda_ != 0"]
    for student in ("ada", "bo", "cy"):
        asked = bank.asked(student)
        a, divisor = map(int, asked.parameters.values())
        key = -((a + 1) ** 2) / divisor * 3 - math.pi
        assert asked.prompt == rf"Take $\frac{{{a}}}{{{divisor}}}$, {a * 2} and {a * 3}."
        assert [mark(asked, str(key * scale)).share for scale in (0.991, 1.009, 1.011)] == [1, 1, 0]


def test_a_lone_parameter_keeps_its_own_values(moodle):
    bank = moodle(
        question("calculatedsimple", answer("sqrt({n})", 100), datasets(n=[16, 25]), prompt="Root of {n}?")
    )
    assert bank.question.parameters == {"n": [16, 25]}


@pytest.mark.parametrize(
    ("kind", "parts", "cause"),
    [
        ("multichoice", [answer("one", 100), answer("two", 50)], "earns 50%"),
        ("multichoice", [answer("one", 100), answer("two", -25)], "earns -25%"),
        ("multichoice", [SEVERAL, answer("one", 50), answer("two", 50), answer("six")], "count 50%, 50%, 0%"),
        ("multichoice", [answer("one", 100), answer("one")], "appears twice"),
        ("multichoice", [answer("one", 100), answer('<img src="x.png">')], "an option has an image"),
        ("shortanswer", [answer("over*", 100)], "wildcard"),
        ("shortanswer", [answer("*not*"), answer("knot", 100)], "wildcard"),
        ("numerical", [answer("1", 100), "<units><unit><unit_name>ms</unit_name></unit></units>"], "`ms`"),
        ("numerical", [answer("1", 100), answer("-1", 100)], "several separate numbers"),
        ("numerical", [answer("1.1"), answer("1", 100, more=within(0.5))], "out of the right range"),
        ("numerical", [answer("1", 100), answer("*", 100)], "wildcard"),
        ("numerical", [answer("one", 100)], "where a number should be"),
        ("calculated", [answer("sin({a})", 100), datasets(a=[1], b=[2])], "`sin`"),
        ("calculated", [answer("{a}^2", 100), datasets(a=[1], b=[2])], "not a power"),
        ("calculated", [answer("{a}.real", 100), datasets(a=[1], b=[2])], "cannot work out"),
        ("calculated", [answer("{c}", 100), datasets(a=[1], b=[2])], "no values for `{c}`"),
        ("calculated", [answer("{a}", 100, more=within(0.1, 3)), datasets(a=[1], b=[2])], "geometric"),
        ("calculated", [answer("{a}", 100), datasets(a=[30, 50], b=[40, 120])], "chosen by hand"),
        ("calculated", [answer("{a}/3", 100), datasets(a=[1], b=[2])], "wider `tolerance`"),
        ("essay", ["<attachmentsrequired>1</attachmentsrequired>"], "answered with a file"),
        ("cloze", [], "`cloze`"),
        ("essay", ["<hidden>1</hidden>"], "hidden in Moodle"),
        ("essay", ["<image>old/plot.png</image>"], "`old/plot.png` is not in the export"),
    ],
)
def test_what_would_be_marked_otherwise_is_left_out_by_name(moodle, kind, parts, cause):
    bank = moodle(question(kind, *parts, name="Awkward", prompt="Given {a} and {b}?"), true_false())
    assert cause in bank.cause
    assert bank.result.left_out[0].name == "bank, Awkward"
    assert [each.kind for each in bank.quiz.questions] == ["boolean"]
    assert "1 of 2 questions carried over." in bank.result.lines()


def test_a_question_that_is_left_out_can_be_uncommented(moodle, root):
    bank = moodle(true_false(), question("multichoice", answer("one", 100), answer("two", 50)))
    path = bank.result.quizzes[0].path
    kept, _, commented = path.read_text().partition("  # - id")
    path.write_text(kept + "  - id" + commented.replace("\n  # ", "\n  "))
    assert [each.kind for each in type(bank.course)(root).quiz("bank").questions] == ["boolean", "choice"]


def test_each_category_is_a_quiz_and_leading_text_is_its_intro(moodle):
    bank = moodle(
        category("Bias//variance"),
        question("description", prompt="No notes."),
        true_false(),
        category("Week 1/Easy"),
        true_false(),
        category("Week 2/Easy"),
        true_false(),
    )
    assert bank.course.quiz_ids == ["bias_variance", "week_1_easy", "week_2_easy"]
    assert bank.course.quiz("bias_variance").intro == "No notes."


def test_categories_become_pools_when_asked(moodle):
    bank = moodle(
        category("A"), true_false(), true_false(), category("B"), true_false(), true_false(), pools=True
    )
    assert [len(slot.pool) for slot in bank.quiz.questions] == [2, 2]


def test_a_random_question_is_a_pool_of_its_category_and_those_below(moodle):
    random = question("random", "<defaultgrade>3</defaultgrade>", prompt="1")
    bank = moodle(category("A"), random, true_false(), category("A/More"), true_false(), true_false())
    assert (bank.question.points, len(bank.question.pool)) == (3, 3)


def test_an_essay_keeps_its_template_and_what_its_marker_is_told(moodle):
    parts = "<graderinfo><text>Names variance.</text></graderinfo>"
    parts += "<responsetemplate><text>Because</text></responsetemplate>"
    essay = moodle(question("essay", parts, prompt="Why?")).question
    assert (essay.prompt, essay.model_answer) == ("Why?\n\nStart from this:\n\nBecause", "Names variance.")


@pytest.mark.parametrize("word", ["R\u00e9gression", "Re\u0301gression"])
def test_ids_have_no_accents(moodle, word):
    bank = moodle(category(word), true_false(f"{word}?"))
    assert (bank.course.quiz_ids, bank.question.id) == (["regression"], "regression")
