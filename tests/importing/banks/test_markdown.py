"""HTML becomes Markdown that shows the same, and YAML that is read back the same."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.course import yamlfile
from grader.importing.banks.drafts import CannotCarry
from grader.importing.banks.markdown import to_markdown
from grader.importing.banks.yaml_text import printable, yaml_text


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            '<p dir="ltr"><span style="color: red">One&nbsp; two</span></p><p>&nbsp;</p><p>Six</p>',
            "One two\n\nSix",
        ),
        ("x_train is 2 * 3, or ____.", "x_train is 2 * 3, or ____."),
        ("2*3*4", r"2\*3\*4"),
        ("Call __init__.", r"Call \_\_init\_\_."),
        ("&gt; 5", r"\> 5"),
        ("<b>Note:</b>this", "Note:this"),
        (r"\( a_1 &lt; b_1*c*d \) and \[x<br>+ y\]", "$a_1 < b_1*c*d$ and $$x + y$$"),
        ("It costs $5 or $6.", r"It costs \$5 or \$6."),
        (r"<code>df$x + \(y\)</code>", r"`df$x + \(y\)`"),
        ('<img class="equation_image" data-equation-content="a<b" src="/equation_images/x">', "$a<b$"),
        ("10<sup>-3</sup> x<sub>1</sub> e<sup>z</sup>", "10⁻³ x₁ e${}^{z}$"),
        ("<pre>if a:\n    b  = 1\n\n\nc</pre>", "```\nif a:\n    b  = 1\n\n\nc\n```"),
        ("if a:<br>&nbsp; &nbsp; b", "if a:  \n\xa0\xa0\xa0\xa0b"),
        ('<ol type="I"><li>one</li><li>two</li></ol>', "- (I) one\n- (II) two"),
        ("<table><tr><td>x</td></tr><tr><td>1</td></tr></table>", "| x |\n| --- |\n| 1 |"),
        ("a<!-- the answer is b --><style>p {}</style>\x1b", "a"),
        (r"<table><tr><th>\(|x|\)</th></tr></table>", "| $\\vert{}x\\vert{}$ |\n| --- |"),
        ('<a href="https://example.org/a">notes</a>', "[notes](https://example.org/a)"),
    ],
)
def test_html(source, expected):
    assert to_markdown(source, "html").text == expected


def test_the_other_formats():
    assert to_markdown("a <b> c\nd", "plain").text == "a <b> c  \nd"
    assert to_markdown("<i>a</i> b\nc", "html_lines").text == "*a* b  \nc"
    assert to_markdown(r"**a** \\(x_1\\) `$b`", "markdown").text == "**a** $x_1$ `$b`"


def test_what_markdown_cannot_hold_is_reported():
    converted = to_markdown('<video src="a"></video><a href="javascript:x()">go</a>', "html")
    assert (converted.text, len(converted.losses)) == ("go", 2)


@pytest.mark.parametrize("source", ["x" * 50_001, "<b>" * 2000 + "x"], ids=["long", "deep"])
def test_text_past_a_limit_is_refused(source):
    with pytest.raises(CannotCarry):
        to_markdown(source, "html")


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text("ab1 \n\t\\\"'#:,-.{}[]$!&*|>é\xa0\x85😀", min_size=1))
def test_any_text_is_read_back_as_written(text):
    text = printable(text).strip() or "x"
    data = {"title": text, "options": [{"text": text}], "answer": [text, text]}
    assert yamlfile.parse(yaml_text(data).encode(), "quiz").data == data
