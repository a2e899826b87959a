"""Limits are written into exercise.yaml, and nothing else in it changes."""

import pytest

from grader.authoring.limits_file import with_limits

START = 'title: "$\\sigma$ \\"é\\" 值"  # ours\nparts: {f: {}}\n'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "limits:\n  cpu_seconds: 9\n"),
        ("# the end", "# the end\nlimits:\n  cpu_seconds: 9\n"),
        ("limits:\nban: [x]\n", "limits: {cpu_seconds: 9}\nban: [x]\n"),
        ("limits:  # later\n", "limits: {cpu_seconds: 9}  # later\n"),
        ("limits: {}\n", "limits: {cpu_seconds: 9}\n"),
        ("limits: {callbacks: 5} # few\n", "limits: {cpu_seconds: 9, callbacks: 5} # few\n"),
        ("limits:\n    cpu_seconds: '2.5' # slow\n\n", "limits:\n    cpu_seconds: 9 # slow\n\n"),
        ("limits:\n  cpu_seconds:\n", "limits:\n  cpu_seconds: 9\n"),
        (
            "limits: # ours\n\n   # few\n   callbacks: 5\n",
            "limits: # ours\n   cpu_seconds: 9\n\n   # few\n   callbacks: 5\n",
        ),
    ],
)
@pytest.mark.parametrize(
    ("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")]
)
def test_layouts(before, after, newline, encoding):
    def saved(text):
        return (START + text).replace("\n", newline).encode(encoding)

    assert with_limits(saved(before), {"cpu_seconds": 9}) == saved(after)


def test_several_limits_in_a_file_of_one_line():
    written = with_limits(b"{title: T}", {"cpu_seconds": 9, "memory_mb": 2000})
    assert written == b"{limits: {memory_mb: 2000, cpu_seconds: 9}, title: T}"


def test_a_layout_that_would_change_more_is_refused():
    with pytest.raises(ValueError, match="unusual"):
        with_limits(b"parts: {f: {points: &two 2}}\nlimits: {cpu_seconds: *two}\n", {"cpu_seconds": 9})
