"""Feedback for a part. Its sandbox never sees a hidden input, so whatever the code does there may be shown."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from functools import partial

from grader.checks.check import CheckResult
from grader.checks.compare import Mismatch
from grader.checks.under_test import SandboxedCode
from grader.errors import GraderFault
from grader.feedback import runaway
from grader.feedback.baseline.recording import PartRecord
from grader.feedback.detectors import conventions, errors
from grader.feedback.detectors.returning import changed_arguments
from grader.feedback.diagnose import MAX_FAULT_CHARACTERS, Diagnosis, Diagnostician
from grader.feedback.examination import Examination
from grader.feedback.finding import Finding, Insight, sentence, where_raised
from grader.feedback.inspector import Inspector
from grader.feedback.outcomes import ProbeError
from grader.grading.loaded import LoadedExercise
from grader.grading.scoring import PartScore
from grader.results import Example, Quote
from grader.sandbox.host.channel import CheckAborted, NotWritten
from grader.sandbox.host.outcomes import remote_error
from grader.sandbox.host.outline import Outline
from grader.submissions.work import SubmittedCode
from grader.text import counted, escape_controls, listed

MAX_NOTES = 4
MAX_FEEDBACK_CHARACTERS = 1200
MAX_OUTPUT_CHARACTERS = 1000
MAX_NOTE_CHARACTERS = 500
MAX_QUOTED_CHARACTERS = 200
MAX_CELL_START_CHARACTERS = 40
_ON_OTHER_INPUTS = (
    "Look for any step of yours that makes a difference only on other inputs, or on a later call."
)
_TITLES_SHOWN = 3
_QUOTED = '"{}"'
_ADVICE = {
    "timeout": " Look for a loop whose condition never becomes false.",
    "memory": " Look for shapes that broadcast, or a list that grows without end.",
}


@dataclass(frozen=True)
class Explanation(Diagnosis):
    """All that a student is told about one part."""

    stand_ins: tuple[str, ...] = ()
    """The functions that the reference replaced while this part was graded."""
    is_advice: bool = False
    """It rests on a made-up input alone, so the verdict does not show that anything is amiss."""


NOTHING_TO_SAY = Explanation(Finding((), ""))


class Explainer:
    """Explains the parts of one submission."""

    def __init__(
        self, loaded: LoadedExercise, code: SubmittedCode, outline: Outline, subject: SandboxedCode
    ) -> None:
        self.loaded = loaded
        self.spec = loaded.spec
        self.code = code
        self.outline = outline
        self.subject = subject
        self.diagnostician = Diagnostician(changes_cost=self.spec.mutation_penalty > 0)
        self._searched: set[str] = set()
        self.faults = self.diagnostician.faults
        """For staff: our own failures, which made feedback poorer."""

    def explain_scores(self, marks: dict[str, PartScore], may_run_code: bool) -> dict[str, Explanation]:
        """Explain each part's score. Nothing that goes wrong here is raised, so no score is lost."""
        explanations = {}
        for part in self.spec.order():
            mark = marks[part]
            stand_ins = tuple(map(self.spec.function, mark.stand_ins))
            explanation = NOTHING_TO_SAY
            if mark.verdict != "passed":
                try:
                    if not may_run_code:
                        raise GraderFault("the grading process died on the first try")
                    lent = (*stand_ins, *self._unwritten(part))
                    self.subject.use_stand_ins({name: self.loaded.stand_in(name) for name in lent})
                    explanation = self.after_hidden_checks(part, mark)
                except (Exception, CheckAborted) as error:
                    fault = f"`{part}`: {type(error).__name__}: {error}"
                    self.faults.append(escape_controls(fault, MAX_FAULT_CHARACTERS))
                    explanation = Explanation(Finding((), "Your code does not pass every hidden check."))
            explanations[part] = replace(explanation, stand_ins=stand_ins)
        return explanations

    def _unwritten(self, part: str) -> list[str]:
        """The parts that it may use and that are not there. Mended code may reach one that this code does not."""
        names = map(self.spec.function, self.spec.all_uses(part))
        absent = (
            each for each in names if each in self.outline.unwritten or each not in self.outline.callables
        )
        return [each for each in absent if self.loaded.can_stand_in(each)]

    def discard_edits(self) -> None:
        """End the sandbox if edited code has run in it, so that the next verdict owes nothing to that."""
        if self._searched:
            self.subject.close()
            self._searched.clear()

    def loading_notes(self) -> list[str]:
        """What the student should know about the choice of file, and about lines that were skipped."""
        return _loading_notes(self.outline, self.code)

    def after_hidden_checks(self, part: str, mark: PartScore) -> Explanation:
        """Of `mark`, only verdicts and text that staff wrote are used."""
        if found := mark.violation or self.from_outline(part):
            return Explanation(found)
        stops = [
            each.cause
            for each in mark.results
            if isinstance(each.cause, CheckAborted) and each.verdict == mark.verdict
        ]
        if mark.verdict in _ADVICE:  # Running it again without counting steps would only cost another limit.
            return self.after_stop(part, stops[0], public=False)
        try:
            examination = self.examine(part)
        except CheckAborted as stop:
            return self.after_stop(part, stop, public=True)
        wider = self.examine_wider(part, examination)
        explanation = (
            (examination and self.from_probes(examination, wider))
            or self.from_public(self.run_public(part), examination)
            or (wider and self.from_probes(wider))
        )
        if explanation:
            return explanation
        if stops:
            return self.after_stop(part, stops[0], public=False)
        tried = wider or examination
        if tried and (diagnosis := self.diagnostician.last_resort(tried)):
            return Explanation(**vars(diagnosis))
        return Explanation(_from_titles(mark, has_passed_examples=tried is not None))

    def after_stop(self, part: str, stop: CheckAborted, public: bool) -> Explanation:
        """For code that met a limit, or ended a check in some other way."""
        recording = self.loaded.recording
        record = recording.generated.get(part) or recording.parts.get(part)
        if record and not isinstance(stop, NotWritten) and not self.spec.parts[part].open_ended:
            diagnosis = self.diagnostician.attempt(runaway.diagnose_runaway, self._inspector(part, record))
            if diagnosis:
                return Explanation(**vars(diagnosis))
            # Wrong code can be slow only because it is wrong, as when it makes an m by m table.
            ending = self._examine_where_it_ends(part, record) if stop.verdict in _ADVICE else None
            if ending and ending.wrong and (explanation := self.from_probes(ending)):
                message = f"{explanation.finding.message}\nOn larger inputs, your code {stop.reason}."
                return replace(explanation, finding=replace(explanation.finding, message=message))
        return Explanation(self.stopped(part, stop, public))

    def from_outline(self, part: str) -> Finding | None:
        """Why the part cannot be run at all, if that is so."""
        function = self.spec.function(part)
        outline = self.outline
        names = [function, *self.spec.parts[part].sees]
        if problem := next(filter(None, map(outline.unloadable.get, names)), None):
            name = "auto_syntax_error" if problem.kind == "syntax" else "auto_exception"
            return Finding((name,), sentence(str(problem)), line=problem.line)
        is_expected = hasattr(self.loaded.reference, function) or function in self.loaded.requests.stub_names
        is_there = function in outline.callables or function in outline.variables
        if function not in outline.unwritten and (is_there or not is_expected):
            return None
        graded = set(self.spec.functions())
        own = [name for name in outline.callables if name not in graded and name not in outline.unwritten]
        absent = "is not written yet" if function in outline.unwritten else "is not defined in the file"
        return conventions.misnamed(function, own) or Finding((), f"`{function}` {absent}.")

    def _inspector(self, part: str, record: PartRecord) -> Inspector:
        others = [each for each in self.spec.functions() if each != record.function]
        recording = self.loaded.recording
        wider = recording.edge_cases.get(part) if record is recording.parts.get(part) else None
        return Inspector(
            self.subject,
            record,
            self.spec.parts[part].mutates,
            others,
            self._searched,
            partial(self._passes_public, part),
            wider and wider.only(list(range(len(record.probes), len(wider.probes)))),
        )

    def examine(self, part: str) -> Examination | None:
        """Run the part on its probes, if it has any. Raises CheckAborted if one meets a limit."""
        record = self.loaded.recording.parts.get(part)
        return Examination(self._inspector(part, record), self.spec.parts[part]) if record else None

    def examine_generated(self, part: str) -> Examination | None:
        """Run the part on those of its made-up inputs on which it ends."""
        record = self.loaded.recording.generated.get(part)
        return self._examine_where_it_ends(part, record) if record else None

    def _examine_where_it_ends(self, part: str, record: PartRecord) -> Examination | None:
        inspector = self._inspector(part, record)
        return self.diagnostician.attempt(runaway.examine_where_it_ends, inspector, self.spec.parts[part])

    def examine_wider(self, part: str, examination: Examination | None) -> Examination | None:
        """As `examine_generated`, unless the probes show the fault already."""
        if examination and self.diagnostician.can_show(examination):
            return None
        return self.examine_generated(part)

    def from_probes(self, examination: Examination, wider: Examination | None = None) -> Explanation | None:
        diagnosis = self.diagnostician.diagnose(examination, wider)
        return Explanation(**vars(diagnosis)) if diagnosis else None

    def _passes_public(self, part: str) -> bool:
        return all(each.verdict == "passed" for each in self.run_public(part))

    def run_public(self, part: str) -> list[CheckResult]:
        suite = self.loaded.public
        return suite.run(self.subject, suite.of(part), until_failure=True) if suite else []

    def from_public(
        self, results: list[CheckResult], examination: Examination | None = None
    ) -> Explanation | None:
        """The first public check that fails."""
        failed = next((each for each in results if each.verdict != "passed"), None)
        if failed is None:
            is_charged = self.diagnostician.changes_cost and any(each.changed for each in results)
            return Explanation(changed_arguments([])) if is_charged else None
        cause = failed.cause
        intro = f'Your code does not pass the public check "{failed.check.title}"' + _closing(
            failed.check.title
        )
        if isinstance(cause, CheckAborted):
            found = self.stopped(failed.check.part, cause, public=True)
        elif remote := remote_error(cause):
            error = ProbeError(remote.kind, remote.message)
            plain = Finding(("auto_exception",), f"{intro} {sentence(f'your code raised {error}')}")
            found = replace(errors.removed_from_numpy(error) or plain, line=remote.line)
            if found.insight is not Insight.CAUSE:
                found = where_raised(found)
        elif isinstance(cause, Mismatch):
            name = {"none": "auto_no_return", "values": ""}.get(cause.aspect, f"auto_{cause.aspect}")
            found = Finding((name,) if name else (), f"{intro} {sentence(str(cause))}")
        else:
            # The author's own message, or else pytest's, without its dump of every value on the way.
            said = re.split(r"\n(?:assert | +\+ +where )", failed.detail)[0].splitlines()
            found = Finding((), "\n".join([intro, *said[:8]]))
        if examination and examination.part.open_ended and not found.line:
            found = self.diagnostician.located_in_a_model(examination, found)
        elif examination and (explanation := self._from_edge_cases(failed.check.part)):
            return explanation
        return Explanation(found, output=failed.output)

    def _from_edge_cases(self, part: str) -> Explanation | None:
        """What the public checks' own inputs show, if that is a line."""
        record = self.loaded.recording.edge_cases.get(part)
        examination = record and self._examine_where_it_ends(part, record)
        explanation = self.from_probes(examination) if examination and examination.wrong else None
        return explanation if explanation and explanation.finding.line else None

    def stopped(self, part: str, stop: CheckAborted, public: bool) -> Finding:
        function = self.spec.function(part)
        if isinstance(stop, NotWritten) and not stop.line:
            message = "Your answer is not written yet."
        elif isinstance(stop, NotWritten):
            message = f"`{function}` reaches `raise NotImplementedError`: it, or something it calls, is not finished."
        else:
            message = f"Your code {stop.reason}.{_ADVICE.get(stop.verdict, '')}"
        return Finding((), message, line=stop.line if public else 0)


def _closing(title: str) -> str:
    return "" if title.endswith((".", "?")) else "."


def _from_titles(mark: PartScore, has_passed_examples: bool) -> Finding:
    """A title says what right code does, so it is put in quotes, where it cannot be taken for the fault."""
    titles = list(dict.fromkeys(each.check.title for each in mark.results if each.verdict != "passed"))
    if not titles:
        return changed_arguments([])
    intro = "Your code is right on the examples tried, but" if has_passed_examples else "Your code"
    how = "raises an exception in" if mark.verdict == "error" else "does not pass"
    checks = "the hidden check" if len(titles) == 1 else "the hidden checks"
    shown = titles[:_TITLES_SHOWN]
    said = f"{intro} {how} {checks} {listed(map(_QUOTED.format, shown))}{_closing(shown[-1])}"
    if len(titles) > len(shown):
        said = f"{said} It also fails {counted(len(titles) - len(shown), 'other')}."
    return Finding((), f"{said} {_ON_OTHER_INPUTS}" if has_passed_examples else said)


def _place(code: SubmittedCode, line: int) -> str:
    """A notebook shows no numbers by which to count cells, so a cell is also named by how it starts."""
    place = code.place(line)
    start = max((each for each in code.cell_starts if each <= line), default=line)
    first = next((each.strip() for each in code.source.split("\n")[start - 1 : line - 1] if each.strip()), "")
    if not first:
        return place
    return f"{place} (the cell that starts with `{escape_controls(first[:MAX_CELL_START_CHARACTERS])}`)"


def fields(explanation: Explanation, code: SubmittedCode) -> dict[str, object]:
    """A part's feedback as the reports hold it, with the student's own line quoted."""
    found = explanation.finding
    headline = escape_controls(found.message, MAX_FEEDBACK_CHARACTERS)
    notes = []
    if explanation.stand_ins:
        names = listed(f"`{name}`" for name in explanation.stand_ins)
        notes.append(f"Graded with a right {names} in place of yours, so that one mistake costs only once.")
    message = "\n".join([headline, *notes]).strip()
    result: dict[str, object] = {
        "mistakes": list(found.ids),
        "headline": headline,
        "feedback": message,
        "example": explanation.example and _escaped(explanation.example),
    }
    lines = code.source.split("\n")
    if 0 < found.line <= len(lines):
        quoted = escape_controls(lines[found.line - 1].strip()[:MAX_QUOTED_CHARACTERS])
        quote = Quote(place=_place(code, found.line), code=quoted)
        result["quote"] = quote
        result["message"] = message
        result["feedback"] = f"{message}\nAt {quote.place}: {quote.code}"
        result["line"] = None if code.cell_starts else found.line
    return result


def _escaped(example: Example) -> Example:
    return Example(
        inputs={name: escape_controls(text) for name, text in example.inputs.items()},
        yours=escape_controls(example.yours),
        expected=escape_controls(example.expected),
    )


def _loading_notes(outline: Outline, code: SubmittedCode) -> list[str]:
    # Once a line is skipped, those that need its names fail too; they are only counted.
    skipped = outline.skipped_lines
    causes = skipped[:1] + [each for each in skipped[1:] if each.kind != "undefined_name"]
    notes = []
    for problem in causes[:MAX_NOTES]:
        reason = " ".join(str(problem).split())[:MAX_QUOTED_CHARACTERS]
        note = f"Skipped {_place(code, problem.line)}, outside your functions: {reason}"
        if problem.needed_by:
            note = f"{note.rstrip('.')}. {listed(f'`{name}`' for name in problem.needed_by[:3])} may need that line."
        notes.append(escape_controls(note, MAX_NOTE_CHARACTERS))
    if others := len(skipped) - len(notes):
        notes.append(f"Also skipped: {counted(others, 'further line')}.")
    return [*code.notes, *notes]
