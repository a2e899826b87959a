import re

import numpy as np
import pytest

from grader.term.analysis import analyse
from grader.term.code_samples import excerpt
from grader.term.grades import standings

CODE = '''\
import numpy as np
def standardize(X):
    """The stub's long contract."""
    # <script>alert(1)</script>

    return X * {}
print("not part of it")
'''


def analysis(term):
    return analyse(term.book, term.course, standings(term.book, term.course), "hw1")


def page(term):
    term.command("report", "-o", term.root / "report.html")
    return (term.root / "report.html").read_text(encoding="utf-8")


def wrong(behaviour, *mistakes):
    return [{"score": 1}, {"score": 0, "behaviour": behaviour, "mistakes": list(mistakes)}]


def test_difficulty_and_discrimination_agree_with_numpy(term):
    term.assign(hw1="items: [scaling, basics], counts: latest")
    scores = np.random.default_rng(3).integers(0, 2, size=(30, 5)) * [1, 3, 1, 1, 1]
    for student, row in enumerate(scores.tolist()):
        parts = [{"score": score} for score in row]
        term.hand_in(f"s{student}", "2026-10-30 12:00", scaling=2)  # It does not count.
        term.hand_in(f"s{student}", scaling=parts[:2], basics=parts[2:])
    for column, part in zip(scores.T, analysis(term).parts, strict=True):
        assert part.mean_share == pytest.approx(column.mean() / part.max_score)
        assert part.discrimination == pytest.approx(np.corrcoef(column, scores.sum(axis=1) - column)[0, 1])


def test_no_spread_gives_no_discrimination(term):
    for student in range(6):
        term.hand_in(f"s{student}", scaling=0.4, basics=student / 2)
    assert [part.discrimination for part in analysis(term).parts][:2] == [None, None]


def test_the_distribution_has_final_grades_and_counts_the_rest_apart(term):
    term.command("roster", term.file("roster.csv", "student\nabsent\n"))
    term.hand_in("full", scaling=4, basics=3)
    term.hand_in("late", "2026-11-03 12:00", scaling=4, basics=3)
    term.hand_in("zero", scaling=0)
    term.hand_in("unread", scaling="withheld")
    found = analysis(term)
    assert list(map(len, found.histogram())) == [1, 0, 0, 0, 0, 0, 0, 1, 0, 1]
    assert (len(found.missing), len(found.late), found.withheld) == (1, 1, ["unread"])


def test_unnamed_wrong_answers_are_grouped_by_behaviour_with_a_sample(term):
    answers = [wrong("a"), wrong("a", "auto_factor"), wrong("b", "listed"), wrong("b", "listed"), wrong("c")]
    for number, parts in enumerate([*answers, wrong(""), wrong("")]):
        term.hand_in(f"<b>{number}", text=CODE.format(number), scaling=parts)
    groups = analysis(term).parts[1].unnamed.values()
    assert [[piece.student for piece in group] for group in groups] == [["<b>0", "<b>1"], ["<b>4"]]
    html = page(term)
    [sample] = re.findall(r"<pre>(.*?)</pre>", html, re.DOTALL)
    assert sample == "def standardize(X):\n    # &lt;script&gt;alert(1)&lt;/script&gt;\n\n    return X * 0"
    assert "<li>&lt;b&gt;0</li><li>&lt;b&gt;1</li>" in html and "1 wrong answer like nobody" in html
    assert not re.search(r"<script|<b>|<link|src=|url\(|https?:", html)


def test_options_are_counted_and_the_unchosen_are_shown(term):
    for student, typed in enumerate(["0.5", "<i>", "<i>"]):
        half = {"score": typed == "0.5", "answer": [typed]}
        term.hand_in(f"s{student}", basics=[{"score": 1, "answer": ["regression"]}, half, {"score": 0}])
    found = re.findall(r'<tr><td>([^<]+)(<span class="tick")?.*\n<td class="number">\D*(\d+)', page(term))
    assert [(text.strip(), bool(tick), count) for text, tick, count in found] == [
        ("regression", True, "3"),
        ("classification", False, "0"),
        ("&lt;i&gt;", False, "2"),
        ("0.5", True, "1"),
    ]


def test_an_empty_gradebook_and_one_with_only_withheld_scores_have_a_page(term):
    assert "Nothing has been handed in" in page(term)
    term.hand_in("ada", scaling="fault")
    assert "score withheld for ada" in page(term)


def test_a_sample_is_the_last_definition_or_else_the_file():
    source = "def f(\n    x,\n):\n    return 1\ndef f2(x): ...\nclass f:\r\n\tpass\r\nx = 1\n"
    assert excerpt(source, "f") == "class f:\n\tpass"
    assert excerpt(source.replace("class", "#"), "f") == "def f(\n    x,\n):\n    return 1"
    assert excerpt("g = lambda x: x\n", "g") == "g = lambda x: x"


def test_a_mistake_and_a_count_open_to_their_students_by_name(term):
    term.command("roster", term.file("roster.csv", "username,name\nada,Ada Quill\nbo,Bo Reed\n"))
    term.hand_in("ada", scaling=wrong("alike", "forgot_the_mean"))
    mistakes = page(term).partition("Most common mistakes")[2].partition("</table>")[0]
    assert "<summary>1</summary><ul><li>ada (Ada Quill)</li></ul>" in mistakes
    assert "Difficulty" not in page(term)
