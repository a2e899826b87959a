"""The author's own answers: right ones earn everything, the stub nothing, and each mistake gets its hint."""

from __future__ import annotations

from dataclasses import replace

from grader.authoring.verification.bench import Bench
from grader.authoring.verification.comparison import run_both_ways
from grader.authoring.verification.known_answers import AnswerFile, KnownAnswer
from grader.authoring.verification.samples import ChangedReference
from grader.checks.check import CheckResult
from grader.checks.seeds import Seed, public_seed
from grader.errors import GradeError, GraderFault
from grader.feedback.baseline.recorder import known_answers
from grader.grading import rules
from grader.grading.explaining import Explainer, Explanation
from grader.grading.scoring import PartScore, Scorer
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.loading import LoadRequest
from grader.sandbox.host.outline import Outline
from grader.submissions.work import SubmittedCode

SANDBOXED_SEEDS = 2
"""Beyond the course's own."""
DIRECT_SEEDS = 8
"""Further seeds, tried on the reference in one process only."""


def listed_in(bench: Bench, file_name: str) -> list[KnownAnswer]:
    """The answers that mistakes.py or alternatives.py declares."""
    loaded = bench.loaded
    path = loaded.exercise.private / file_name
    answers = known_answers(loaded.exercise, file_name, loaded.reference)
    if not path.is_file():
        return []
    if not answers:
        raise GradeError(f"{path} declares nothing; put @{path.stem[:-1]}(...) above each answer.")
    file = AnswerFile(loaded, path)
    return [KnownAnswer(file, bench.launcher, index, each) for index, each in enumerate(answers)]


def check_reference(bench: Bench) -> list[Seed | None]:
    """Returns the seeds under which other code can now be held to the reference. None is the course's own."""
    loaded = bench.loaded
    problems = bench.findings.problems
    others = [public_seed(f"verify {number}") for number in range(SANDBOXED_SEEDS + DIRECT_SEEDS)]
    seeds: list[Seed | None] = [None]
    try:
        for seed in others[:SANDBOXED_SEEDS]:
            loaded.learn(bench.launcher, seed)
            seeds.append(seed)
    except GraderFault:
        raise
    except GradeError as error:
        problems.append(f"The reference fails under another seed: {error}")
    code = loaded.reference_code()
    program, outline = _load(bench, code)
    for part in bench.spec.parts:
        results = run_both_ways(bench, "the reference", ChangedReference(bench.copies), part)
        if loss := _loss(_score(bench, program, part, results)):
            problems.append(f"The reference loses marks on `{part}`: {loss}")
        elif not bench.differing:
            _check_steadiness(bench, part, others)
        _check_workspace(bench, "The reference", code, program, outline, part)
    return seeds


def check_alternative(bench: Bench, sample: KnownAnswer, seeds: list[Seed | None]) -> None:
    name = f"alternative `{sample.answer.id}`"
    part = sample.answer.part
    for seed in seeds:
        results = run_both_ways(bench, f"the {name}", sample, part, seed)
        if loss := _loss(_score(bench, sample.program, part, results)):
            when = " under another seed" if seed else ""
            bench.findings.problems.append(f"The {name} loses marks on `{part}`{when}: {loss}")
            return
    _check_workspace(bench, f"The {name}", sample.code, sample.program, sample.outline, part)


def check_mistake(bench: Bench, sample: KnownAnswer) -> None:
    findings = bench.findings
    name = sample.answer.id
    part = sample.answer.part
    score = _score(bench, sample.program, part, run_both_ways(bench, f"the mistake `{name}`", sample, part))
    if score.violation:
        findings.problems.append(
            f"The mistake `{name}` breaks a rule, so its hint would never show: {score.violation.message}"
        )
    elif score.verdict == "passed" and any(result.changed for result in score.results):
        findings.remarks.append(
            f"The mistake `{name}` only changes an argument of `{part}`, which costs nothing. "
            "To charge for it, set `mutation_penalty` in exercise.yaml."
        )
    elif score.verdict == "passed":
        findings.problems.append(
            f"The mistake `{name}` earns full marks on `{part}`; add a hidden check that it fails."
        )
    else:
        _check_hint(bench, sample, score)


def check_stub(bench: Bench) -> None:
    loaded = bench.loaded
    problems = bench.findings.problems
    program = loaded.program(SubmittedCode(loaded.exercise.reference.name, loaded.stub))
    program.stubs = {}  # A stub that works must be found out, and not just recognised.
    scores, outline = Scorer(loaded, program, bench.launcher).score_all()
    if isinstance(outline, CheckAborted):
        problems.append(f"The stub {outline.reason}.")
        return
    for part, score in scores.items():
        name = bench.spec.function(part)
        if not bench.spec.parts[part].points:
            continue
        if score.share == 1:
            problems.append(f"The stub earns full marks on `{part}`; leave `{name}` unwritten.")
        elif passed := [result.check for result in score.results if not result.cause]:
            bench.findings.remarks.append(
                f"{bench.place(passed[0])}: the stub passes {len(passed)} of {len(score.results)} checks of "
                f"`{part}`, such as {passed[0].id}, so any edit of it earns points."
            )
        if name in bench.definitions and name not in (*outline.callables, *outline.variables):
            problems.append(f"The stub does not define `{name}`.")
    for name, problem in outline.unloadable.items():
        # A variable or a notebook's cell may need something that is not written yet.
        if name not in program.variables and not program.sees:
            problems.append(f"{loaded.exercise.stub}:{problem.line}: {problem}")


def _load(bench: Bench, code: SubmittedCode) -> tuple[LoadRequest, Outline]:
    """The request, which then knows what the code uses, and the code's outline."""
    program = replace(bench.loaded.program(code), stubs={})
    with bench.loaded.subject(program, bench.launcher) as subject:
        return program, subject.outline


def _score(bench: Bench, program: LoadRequest, part: str, results: list[CheckResult]) -> PartScore:
    if broken_rule := rules.violation(bench.spec, part, program.usage):
        return PartScore(0, "wrong", violation=broken_rule)
    return bench.score(part, results)


def _loss(score: PartScore) -> str:
    """Why marks were lost, if any were."""
    if score.verdict == "passed":
        return ""
    if score.violation:
        return score.violation.message
    failures = (f"{each.check.id}: {each.detail}" for each in score.results if each.cause)
    return next(failures, "it changes an argument.")


def _check_steadiness(bench: Bench, part: str, seeds: list[Seed]) -> None:
    for seed in seeds:
        subject = ChangedReference(bench.copies).in_process()
        last = bench.hidden.run(subject, bench.hidden.of(part), seed, until_failure=True)[-1]
        if last.cause:
            bench.findings.problems.append(
                f"{bench.place(last.check)}: the reference fails {last.check.id} under another seed: {last.detail}"
            )
            return


def _check_workspace(
    bench: Bench, who: str, code: SubmittedCode, program: LoadRequest, outline: Outline, part: str
) -> None:
    with bench.loaded.subject(program, bench.launcher) as subject:
        explainer = Explainer(bench.loaded, code, outline, subject)
        said = _complaint(explainer, part)
    if said:
        bench.findings.problems.append(
            f"{who} would be told in a workspace that `{part}` is wrong: {said.finding.message}"
        )
    _report_faults(bench, who, explainer)


def _complaint(explainer: Explainer, part: str) -> Explanation | None:
    try:
        examination = explainer.examine(part)
    except CheckAborted as stop:
        return Explanation(explainer.stopped(part, stop, public=True))
    if examination and examination.seems_wrong(False) and (said := explainer.from_probes(examination)):
        return said
    return explainer.from_public([each for each in explainer.run_public(part) if each.cause])


def _check_hint(bench: Bench, sample: KnownAnswer, score: PartScore) -> None:
    name = sample.answer.id
    part = sample.answer.part
    scores = {**dict.fromkeys(bench.spec.parts, PartScore(1, "passed")), part: score}
    with bench.loaded.subject(sample.program, bench.launcher) as subject:
        explainer = Explainer(bench.loaded, sample.code, sample.outline, subject)
        said = explainer.explain_scores(scores, may_run_code=True)[part].finding
    _report_faults(bench, f"The mistake `{name}`", explainer)
    if name not in said.ids and not explainer.faults:
        bench.findings.problems.append(
            f"The mistake `{name}` of `{part}` does not get its own hint. It must differ from the reference on "
            "two public inputs, and from every other mistake on one: add some to probes.py. "
            f"It gets: {said.message}"
        )


def _report_faults(bench: Bench, who: str, explainer: Explainer) -> None:
    for fault in explainer.faults:
        bench.findings.problems.append(f"{who} would get poorer feedback, because mlgrade failed: {fault}")
