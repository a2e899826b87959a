"""Folds and the glossary in staff's Markdown."""

import pytest

from grader.web.markup import prose

FOLD = "<details>\n<summary>The *answer*</summary>\n\nIt is **4**.\n</details>\n"


def test_folds_hold_markdown_and_may_follow_each_other():
    fold = "<details><summary>The<em>answer</em></summary><p>Itis<strong>4</strong>.</p></details>"
    assert "".join(str(prose(f"Why?\n{FOLD}{FOLD}Next")).split()) == f"<p>Why?</p>{fold}{fold}<p>Next</p>"


@pytest.mark.parametrize(
    "text",
    [
        FOLD.replace("<details>", "<details open>"),
        FOLD.replace("</details>", ""),
        f"```\n{FOLD}```",
        "<details>",
    ],
)
def test_any_other_form_stays_text(text):
    assert "<details" not in prose(text) and "&lt;details" in prose(text)


def test_html_inside_a_fold_stays_text():
    assert "<b>" not in prose(FOLD.replace("*answer*", "<b>x</b>").replace("**4**", "<b>4</b>"))


def test_a_lessons_link_leads_to_the_glossary(host):
    assert 'href="/glossary.md"' in prose("[words](../../glossary.md)", "/exercises/scaling/files/")
    ada = host.student()
    assert 'href="/glossary.md"' in ada.page("/")
    assert "<em>feature</em> (特征)" in ada.page("/glossary.md")
