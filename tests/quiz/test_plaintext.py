"""Markdown as a terminal or a sheet shows it."""

from grader.quiz.plaintext import plain_text


def test_an_escaped_sign_is_shown_without_its_backslash():
    assert plain_text(r"2\*3\*4 in \_\_init\_\_ for \$5") == "2*3*4 in __init__ for $5"
