"""Answers and sheets as people type and save them."""

import json
import random

import pytest
import yaml

from grader.quiz.paper import draw_paper
from grader.quiz.sheets import MAX_SHEET_BYTES, read_sheet, write_sheet
from tests.quiz.quiz_support import FIXED, GRADED, course_with, filled, graded, one_question, parts

RIGHT = "rent: b\nlabelled: [a, c]\nconvex: true\ntep: [b, a, d]\nhalf: 0.5\nname: sigmoid\n"


@pytest.fixture(scope="module")
def fixed(tmp_path_factory):
    return course_with(tmp_path_factory.mktemp("fixed"), FIXED)


def part_for(course, entry):
    return parts(graded(course, entry).student)[entry.partition(":")[0]]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (question, answer)
        for question, answers in {
            "rent": ["B", "b", '" b) "', "(b)", "b.", "regression", "Regression.", "b) regression",
                     "[b]", "ｂ", "“b”", "b  # sure", "\n  b", "\nb"],
            "labelled": ["[a, c]", "a, c", "AC", "c a", "a and c", "a; c", "\n- a\n- c", "\n  - a\n\t- c",
                         "a，c", "[spam filters, c]", "spam filters, house prices", "[a, c, a]",
                         "[\n a,\n c\n]"],
            "convex": ["yes", "True", "T", "y", "TRUE", "对", "是", "正确", "对。", "ｔｒｕｅ", "✓"],
            "tep": ["[b, a, d]", "b, a, d", "BAD", "1b 2a 3d", "3-d, 1-b, 2-a", "{1: b, 2: a, 3: d}",
                    "[1b, 2a, 3d]", "1: b, 2: a, 3: d", "\n  1: b\n  2: a\n  3: d",
                    "playing, past games, wins", "{task: playing, experience: a, performance: wins}"],
            "half": [".5", "1/2", "5e-1", "0,5", "0,500", "+0.50", "1 / 2", "½", "5E-01", "'0.5'",
                     "=1/2", "= 0.5", "0.5.", "0,5.", "50%", "50 %", "50 percent", "0.5%", "５０％", "０．５",
                     "0。5", "0.5。", "１／２", "5*10^-1", "5 e-1", "5 E - 1", "5 × 10⁻¹", "5x10^(-1)",
                     "5*10**-1", "5·10^−1", r"$5 \times 10^{-1}$", "1/20*10^1", "g(0) = 0.5",
                     "θ=.5", "≈ 0.5", "~0.5", "“0.5”", "٠٫٥", "\u200b0.5"],
            "name": ["Sigmoid", "logistic   function", "sigmoid.", "sigmoid。", "「sigmoid」", "ｓｉｇｍｏｉｄ",
                     "“sigmoid”.", "sigmoid #1 guess"],
        }.items()
        for answer in answers
    ],
)  # fmt: skip
def test_every_spelling_is_the_clean_answer(fixed, question, answer):
    part = part_for(fixed, f"{question}: {answer}")
    assert (part.verdict, part.score) == ("passed", part.max_score)


@pytest.mark.parametrize(
    ("entry", "score"),
    [
        ("labelled: abcd", 0), ("labelled: a", 1), ("labelled: a, b, c", 1), ("labelled: a, b", 0),
        ("labelled: b, d", 0), ("tep: [b, c, d]", 2), ("tep: [b, ?, ?]", 1), ("tep: b，？，？", 1), ("tep: {3: d}", 1),
        ("tep: bbb", 1), ("rent: a", 0), ("convex: no", 0), ("convex: 错", 0), ("convex: 否", 0),
        ("convex: 错误", 0), ("convex: 不对", 0), ("half: 5%", 0), ("half: 50", 0),
        ("name: tanh", 0), ("half: -0.5", 0),
    ],
)  # fmt: skip
def test_wrong_and_partly_right(fixed, entry, score):
    part = part_for(fixed, entry)
    assert (part.verdict, part.score) == ("wrong", score)


TERMS = "[regression, a regression, 回归, 回归问题]"


@pytest.mark.parametrize(
    ("keys", "answer", "score"),
    [
        *((TERMS, answer, 1) for answer in [
            "回归 (regression)", "regression（回归）", "regression / 回归", "Regression/回归。", "回归regression",
            "回归 a regression", "regression, 回归问题", "回归 [regression].", "regression: 回归",
            "regression - 回归", "regression-回归", "回归——regression",
        ]),
        *((TERMS, answer, 0) for answer in [
            "regression (classification)", "分类 (regression)", "回归 / regression / 分类", "regression or 回归",
            "not regression (回归)", "非回归 (regression)", "回归 (regression?)", "regression regression",
            "(regression)", "regression /", "( / )",
        ]),
        ('["I/O", 输入/输出]', "I/O", 1),
        ('["I/O", 输入/输出]', "输入/输出 (I/O)", 1),
        ('["I/O", 输入/输出]', "I / 输出", 0),
        ('["g(z)", 激活]', "激活 (g(z))", 1),
        ("[k-means, k均值]", "K均值 (k-means)", 1),
        ("[x, n]", "x/x", 0),
        ("['1', '2']", "1/2", 0),
        ("[五, '5']", "五 (5)", 1),
        ("[五, '5']", "五 (-5)", 0),
        ("[五, '5']", "五 (.5)", 0),
        ("[ReLU, 整流], case_sensitive: true", "整流 (ReLU)", 1),
        ("[ReLU, 整流], case_sensitive: true", "整流 (relu)", 0),
    ],
)  # fmt: skip
def test_a_text_in_two_languages_is_right_if_both_are(tmp_path, keys, answer, score):
    course = course_with(tmp_path, one_question(f"kind: text, answer: {keys}"))
    assert part_for(course, f"x: {answer}").score == score
    # As the site and `grade quiz` write it.
    assert graded(course, filled(course, x=answer)).student.score == score


def test_every_box_ticked_is_never_full_marks(tmp_path):
    options = ", ".join(f"{{text: option {n}, correct: {n > 0}}}" for n in range(5))
    course = course_with(tmp_path, one_question(f"kind: multi, options: [{options}]"))
    assert part_for(course, "x: abcde").score == 0.75


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("answer: 45.8, tolerance: 0.2", ["46.0", "45.6"], ["46.01", "45.59", "46.0000000000000000001"]),
        ("answer: 1e-5", ["0.00001", "1E-5"], ["0", "0.0001"]),
        ("answer: 3e-5", ["3*10^-5", "3 e-5", "0.003%"], ["3*10^5", "-3*10^-5"]),
        ("answer: -1000", ["-10^3", "-10³", "-1 000"], ["10^3"]),
        ("answer: 0.7", ["70%"], ["70", "7%"]),
        ("answer: 70", ["70%"], ["0.7", "0.7%"]),
        ("answer: 010", ["10"], ["8"]),
        ("answer: -200, tolerance: 1%", ["-202", "−198", "- 200"], ["-202.1", "200"]),
        ("answer: 0.1 + 0.2", ["0.3"], ["0.30000000000000004"]),
        ("answer: 1 / 3 * 3 + 2^3", ["9"], ["2"]),
        ("answer: 1234567.5", ["1,234,567.5", "1.234.567,5", "1 234 567,5"], ["1234567"]),
    ],
)
def test_numbers_are_compared_exactly(tmp_path, key, right, wrong):
    course = course_with(tmp_path, one_question(f"kind: numeric, {key}"))
    verdicts = [part_for(course, f"x: {answer}").verdict for answer in right + wrong]
    assert verdicts == ["passed"] * len(right) + ["wrong"] * len(wrong)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        *((f"half: {text}", "could mean 1000 or 1.000") for text in
          ["1,000", "1，000", "1,000.", "=1,000", "1,000%", "1,000e3", "1,000*10^3"]),
        *((f"half: {text}", "not a number") for text in
          ["nan", "inf", "1/0", "1e999999999", "1 1/2", "2^3", "1+1", "0.5 m", "> 0.5", "x >= 0.5",
           "0.5...", "%", "3x10-5", "1e9999", "5*10^9999", "2½", "5²", "[0.5", "*what", "@x: {"]),
        ("half: [0.5, 0.6]", "Cannot read"),
        ("half: " + "[" * 200, "not a number"),
        ("half: " + "9" * 5000, "limit"),
        ("half: 0.5\nhalf: 0.6", "twice"),
        ("rent: z", "a to c"),
        ("rent: a, b", "one option"),
        ("rent: a) regression", "Cannot read"),
        ("rent: {a: b}", "Cannot read"),
        ("convex: maybe", "true or false"),
        ("tep: [b, a]", "3 items"),
        ("tep: 1b 1a 3d", "twice"),
    ],
    ids=lambda value: value[:30],
)  # fmt: skip
def test_an_unreadable_answer_costs_only_itself(fixed, entry, cause):
    question = entry.partition(":")[0]
    lines = [entry if line.startswith(question) else line for line in RIGHT.splitlines()]
    result = parts(graded(fixed, "\n".join(lines)).student)
    spoilt = result.pop(question)
    assert (spoilt.verdict, spoilt.score) == ("error", 0)
    assert cause in spoilt.feedback
    assert {part.verdict for part in result.values()} == {"passed"}


def test_an_unknown_id_and_a_stray_line_are_named(fixed):
    item = graded(fixed, RIGHT.replace("half", "hlaf") + "I hope this is right\n").student
    assert (item.score, parts(item)["half"].verdict) == (8, "missing")
    assert "Line 7" in item.notes[0]
    assert "`hlaf`; did you mean `half`?" in item.notes[1]


@pytest.mark.parametrize("blank", ["", "null", "~", "[]", "''"])
def test_blanks_are_missing(fixed, blank):
    item = graded(fixed, "".join(f"{name}: {blank}\n" for name in fixed.points("q"))).student
    assert (item.score, item.handed_in) == (0, False)


def test_text_that_is_also_letters_is_not_guessed(tmp_path):
    options = "[{text: AB}, {text: BA}, {text: neither, correct: true}]"
    course = course_with(tmp_path, one_question(f"kind: multi, options: {options}"))
    assert "both an option's text and letters" in part_for(course, "x: AB").feedback


def test_a_hash_in_a_known_text_is_no_comment(tmp_path):
    course = course_with(tmp_path, one_question("kind: text, answer: 'feature #2'"))
    assert [part_for(course, f"x: feature #{n}").verdict for n in (2, 3)] == ["passed", "wrong"]
    options = "[feature, {text: 'feature #2', correct: true}]"
    course = course_with(tmp_path, one_question(f"kind: choice, options: {options}"))
    assert part_for(course, "x: feature #2").verdict == "passed"


@pytest.mark.parametrize(("answer", "encoding"), [("régression", "cp1252"), ("回归", "gbk")])
def test_an_answer_in_an_unknown_encoding_is_withheld_and_not_wrong(tmp_path, answer, encoding):
    course = course_with(tmp_path, GRADED.replace("[sigmoid,", f"[{answer},"))
    sheet = filled(course).decode()
    result = graded(course, sheet.encode(encoding))
    assert [part.id for part in result.staff.parts if part.verdict != "passed"] == ["name"]
    assert result.staff.score is None and "UTF-8" in result.staff.notes[0]
    assert "Save the sheet as UTF-8" in parts(result.student)["name"].feedback
    assert graded(course, sheet).staff.score == 11


SAVED = {
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "ansi": lambda text: text.encode("cp1252", "replace"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "tabs": lambda text: text.replace("    ", "\t\t").replace("\n  ", "\n\t").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "indented": lambda text: text.replace("\n", "\n  ").encode(),
    "one line slipped": lambda text: text.replace("\nhalf:", "\n  half:").encode(),
    "no space": lambda text: text.replace("\nhalf: ", "\nHalf:").encode(),
    "double spaced": lambda text: text.replace("\n", " \n\n").encode(),
    "answer added below": lambda text: (text.replace("half: 0.5", "half:") + "half: 0.5").encode(),
    "rewritten": lambda text: yaml.safe_dump(yaml.safe_load(text), explicit_start=True).encode(),
    "json": lambda text: json.dumps(yaml.safe_load(text), indent=1).encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_sheet_survives_editors(tmp_path, how):
    course = course_with(tmp_path, GRADED)
    item = graded(course, SAVED[how](filled(course, "Zoë 007").decode()), "Zoë 007").staff
    assert (item.score, item.notes) == (11, [])


@pytest.mark.parametrize("typed", ["a: b # c", "it's", "\\theta", "x\nrent: a", "[", "*", "- a", '"', "1,5"])
def test_text_from_a_form_stays_one_answer(fixed, typed):
    sheet = read_sheet(write_sheet(draw_paper(fixed, "q", "ada"), {"name": typed}), fixed.points("q"))
    assert sheet.answers == {"name": typed.replace("\n", " ")}


def test_an_oversized_sheet_is_withheld(fixed):
    item = graded(fixed, RIGHT + "#" * MAX_SHEET_BYTES).student
    assert item.score is None
    assert "limit" in item.parts[0].feedback


def test_aliases_cannot_swell_an_answer(fixed):
    swollen = f"[&a {'x' * 100_000}, &b [{'*a, ' * 200}], [{'*b, ' * 200}]]"
    item = graded(fixed, RIGHT.replace("sigmoid", swollen)).student
    assert item.score == 8
    assert "limit" in parts(item)["name"].feedback


def test_no_damage_to_a_sheet_raises(tmp_path):
    rng = random.Random(1)
    course = course_with(tmp_path, "practice: true\n" + GRADED)
    lines = [line for line in filled(course).splitlines(keepends=True) if not line.startswith(b"#")]
    for _ in range(400):
        content = bytearray(b"".join(lines))
        for _ in range(rng.randint(1, 6)):
            place = rng.randrange(rng.choice([130, len(content) - 1]))
            content[place : place + rng.randint(0, 2)] = rng.choices(
                b"[]{}:,-?*&!|>'\"\\\n \x00\xff\x1b1a", k=2
            )
        result = graded(course, bytes(content))
        assert result.student.score is None or 0 <= result.student.score <= 11
        assert "\\u001b" not in result.model_dump_json()
