"""A report as JUnit XML, which GitLab and most other CI services show: one test case for each part.

GitLab shows the text of a `failure`, `error` or `skipped` element, and drops a passing case's `system-out`.
So whatever a student should read goes in one of those three.
"""

from __future__ import annotations

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from grader.render.ci_text import explanation, is_fine, outcome, remarks, short_line
from grader.results import StudentItem, StudentPart, StudentReport, format_score

NOTES_CASE = "(notes)"


def render(report: StudentReport) -> str:
    root = Element("testsuites", name=short_line(report.student))
    for item in report.items:
        suite = SubElement(root, "testsuite", name=short_line(item.id))
        properties = SubElement(suite, "properties")
        for name, score in (("score", item.score), ("max_score", item.max_score)):
            if score is not None:
                SubElement(properties, "property", name=name, value=format_score(score))
        suite.extend([_case(item, part) for part in item.parts])
        if notes := _notes(report, item):
            case = SubElement(suite, "testcase", classname=short_line(item.id), name=NOTES_CASE)
            SubElement(case, "skipped", message="Notes to read; not a check.").text = notes
        _count(suite)
    _count(root)
    indent(root)
    # ASCII with character references is right in whatever encoding it is printed.
    body: bytes = tostring(root, encoding="us-ascii")
    # GitLab and Jenkins would attach the file that such a line names.
    text = body.decode("ascii").replace("[[ATTACHMENT|", "[[ ATTACHMENT|")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}'


def _case(item: StudentItem, part: StudentPart) -> Element:
    case = Element("testcase", classname=short_line(item.id), name=short_line(part.id))
    if item.file:
        case.set("file", short_line(item.file))
    if not is_fine(part):
        tag = "error" if part.verdict == "grader_fault" else "failure"
        problem = SubElement(case, tag, type=part.verdict, message=outcome(part))
        problem.text = f"{outcome(part)}\n\n{explanation(part)}".rstrip()
    return case


def _notes(report: StudentReport, item: StudentItem) -> str:
    """All that no failure says: the notes, and what there is to read about the parts that passed."""
    pieces = [remarks([*report.notes, *item.notes])]
    for part in item.parts:
        if is_fine(part) and (text := explanation(part)):
            pieces.append(f"{short_line(part.id)}: {text}")
    return "\n\n".join(filter(None, pieces))


def _count(element: Element) -> None:
    tags = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
    for attribute, tag in tags.items():
        element.set(attribute, str(len(element.findall(f".//{tag}"))))
