"""A report as JUnit XML, which GitLab and most other CI services show: one test case for each part."""

from __future__ import annotations

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from grader.render.ci_text import MAX_PIECE_CHARACTERS, explanation, is_fine, one_line, outcome, remarks
from grader.results import StudentItem, StudentPart, StudentReport, format_score
from grader.text import escape_controls


def render(report: StudentReport) -> str:
    root = Element("testsuites", name=one_line(report.student))
    for item in report.items:
        suite = SubElement(root, "testsuite", name=one_line(item.id))
        properties = SubElement(suite, "properties")
        for name, score in (("score", item.score), ("max_score", item.max_score)):
            if score is not None:
                SubElement(properties, "property", name=name, value=format_score(score))
        # GitLab shows no text but a case's own, so the notes go with the first.
        notes = remarks([*report.notes, *item.notes])
        suite.extend([_case(item, part, "" if index else notes) for index, part in enumerate(item.parts)])
        _count(suite)
    _count(root)
    indent(root)
    # ASCII with character references is right in whatever encoding it is printed.
    body: bytes = tostring(root, encoding="us-ascii")
    # GitLab and Jenkins would attach the file that such a line names.
    text = body.decode("ascii").replace("[[ATTACHMENT|", "[[ ATTACHMENT|")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}'


def _case(item: StudentItem, part: StudentPart, notes: str) -> Element:
    case = Element("testcase", classname=one_line(item.id), name=one_line(part.id))
    if item.file:
        case.set("file", one_line(item.file))
    text = explanation(part, with_output=False)
    if not is_fine(part):
        tag = "error" if part.verdict == "grader_fault" else "failure"
        problem = SubElement(case, tag, type=part.verdict, message=outcome(part))
        problem.text, text = f"{outcome(part)}\n\n{text}".rstrip(), ""
    if printed := "\n\n".join(
        filter(None, (notes, text, escape_controls(part.output, MAX_PIECE_CHARACTERS)))
    ):
        SubElement(case, "system-out").text = printed
    return case


def _count(element: Element) -> None:
    for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
        element.set(attribute, str(len(element.findall(f".//{tag}"))))
