import json
import os
import random
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from grader.course.course import Course
from grader.quiz.paper import draw_paper
from grader.quiz.sheets import write_sheet
from tests.support import SCALING, SMALL_COURSE, grade, reports, write_files

HALF_RIGHT = SCALING.replace(".std(", ".var(")
SUITE = "solutions/scaling/test_hidden.py"
QUIZ = "quizzes/basics.yaml"


@pytest.fixture
def hand_in(tmp_path):
    return lambda files: write_files(tmp_path / "class", files)


def run(term, folder, *options, status=0):
    return term.command("run", folder, "--format", "json", "--jobs", 1, *options, status=status)


def scores(finished):
    return {student: report["score"] for student, report in reports(finished).items()}


def stored(term):
    return term.book.query("SELECT id, work, graded FROM results ORDER BY id")


def test_everyone_and_every_file_is_accounted_for(term, hand_in):
    term.command("roster", term.file("roster.csv", "student\nada\nbo\ncy\n"))
    folder = hand_in({"ada/scaling.py": SCALING, "bo/essay.pdf": "", "syllabus.pdf": ""})
    finished = run(term, folder)
    assert scores(finished) == {"ada": 4, "bo": 0, "cy": 0}
    found = reports(finished)
    assert [part["verdict"] for item in found["cy"]["items"] for part in item["parts"]] == ["missing"] * 5
    assert "essay.pdf" in found["bo"]["notes"][0] and "Not placed: syllabus.pdf" in finished.stderr


def test_only_what_changed_is_graded_again(term, hand_in, monkeypatch):
    folder = hand_in(
        {"ada/scaling.py": SCALING, "bo/scaling.py": SCALING, "bo/basics.answers.yaml": "rent: a"}
    )
    first, before = run(term, folder).stdout, stored(term)
    with monkeypatch.context() as patch:
        patch.setattr(
            "grader.term.pools.LazyPool.start", lambda *_: pytest.fail("There is nothing to grade.")
        )
        assert run(term, folder).stdout == first
    finished = run(term, hand_in({"bo/scaling.py": HALF_RIGHT}))
    assert stored(term)[:-1] == before
    bo = reports(finished)["bo"]
    assert (bo["score"], bo["grades"][0]["score"]) == (2, 5)  # The better attempt still counts.
    assert bo["grades"][0]["remarks"] == ["scaling: 4 from the gradebook counts"]


@pytest.mark.parametrize(
    "suite", ["", SMALL_COURSE[SUITE].replace("reference.column_means(X)", "7")], ids=["empty", "wrong"]
)
def test_a_broken_suite_gives_no_score_and_takes_none_away(term, hand_in, suite):
    folder = hand_in({"ada/scaling.py": SCALING})
    run(term, folder)
    write_files(term.root, {SUITE: suite})
    assert "the stored score stays" in term.command("regrade", status=3).stderr
    finished = run(term, hand_in({"bo/scaling.py": HALF_RIGHT}), status=3)
    assert scores(finished) == {"ada": None, "bo": None}
    assert term.exported() == {"ada": ["4"], "bo": [""]}
    write_files(term.root, {SUITE: SMALL_COURSE[SUITE]})
    term.command("regrade")
    assert term.exported() == {"ada": ["4"], "bo": ["1"]}


def test_a_run_after_a_fixed_key_says_which_grades_changed(term, hand_in):
    folder = hand_in({"ada/basics.answers.yaml": "half: 0.5", "bo/basics.answers.yaml": "half: 0.25"})
    run(term, folder)
    write_files(term.root, {QUIZ: SMALL_COURSE[QUIZ].replace("answer: 0.5", "answer: 0.25")})
    assert "ada (hw1 1 to 0) and bo (hw1 0 to 1)" in run(term, folder).stderr


def test_three_thirds_make_the_same_total_everywhere(term, hand_in):
    questions = "".join(
        f"  - {{id: {q}, kind: boolean, prompt: '?', answer: true, points: 1/3}}\n" for q in "abc"
    )
    write_files(term.root, {QUIZ: f"title: Thirds\nquestions:\n{questions}"})
    folder = hand_in(
        {"ada/basics.answers.yaml": "a: y\nb: y\nc: y\n", "bo/basics.answers.yaml": "a: y\nb: y\n"}
    )
    assert scores(run(term, folder)) == {"ada": 1, "bo": 0.6667}
    assert term.exported() == {"ada": ["1"], "bo": ["0.67"]}
    for view in (["run", folder], ["run", folder, "--student", "bo"], ["report", "--student", "bo"]):
        shown = term.command(*view).stdout
        assert "0.67" in shown and "0.666" not in shown


def test_a_run_shows_the_penalty(term, hand_in):
    folder = hand_in({"hw1_ada_attempt_2026-11-01-19-30-00_scaling.py": SCALING})
    [ada] = json.loads(run(term, folder).stdout)["reports"]
    assert (ada["score"], ada["grades"][0]["score"]) == (4, 3.6)
    assert "ada hw1 3.6 1 day late, 10% off" in " ".join(term.command("run", folder).stdout.split())


def test_work_that_was_not_recognised_is_still_a_row(term, hand_in):
    run(term, hand_in({"ada/basics.answers.yaml": "rent: a", "bo/essay.pdf": ""}))
    assert term.exported() == {"ada": ["1"], "bo": ["0"]}


def test_old_work_in_a_download_without_times_cannot_pass_for_on_time(term, hand_in):
    term.assign(hw1="items: [scaling], due: 2026-10-01 20:00", hw2="items: [basics], due: 2026-10-08 20:00")
    folder = hand_in({"ada_4021_1_scaling.py": SCALING, "ada_4021_2_basics.answers.yaml": "rent: a"})
    assert "say which it is for" in term.refusal("run", folder)
    run(term, folder, "--assignment", "hw2")
    assert term.exported() == {"4021": ["", "1"]}


def test_a_sheet_made_for_a_login_counts_under_a_canvas_id(term, hand_in):
    write_files(term.root, {QUIZ: SMALL_COURSE[QUIZ].replace("shuffle: false", "shuffle: true")})
    sheet = write_sheet(draw_paper(Course(term.root), "basics", "aquill"), {"half": "0.5"})
    folder = hand_in({"quillada_4021_1_basics.answers.yaml": sheet})
    assert scores(run(term, folder)) == {"4021": None}
    term.command("roster", term.file("r.csv", "Student,ID,SIS Login ID\nAda Quill,4021,aquill\n"))
    assert scores(run(term, folder)) == {"4021": 1}


def test_the_bundled_course_keeps_its_gradebook_in_the_current_folder(tmp_path, hand_in):
    finished = grade("run", hand_in({"ada/notes.txt": ""}), "--format", "json", cwd=tmp_path)
    assert (finished.returncode, scores(finished)) == (0, {"ada": 0})
    assert (tmp_path / "gradebook.sqlite").is_file()


def test_a_run_killed_at_random_moments_loses_and_duplicates_nothing(term, hand_in):
    slow = "    __import__('time').sleep(0.003)\n    return X.mean"
    work = {f"s{n}": f"# {n}\n{HALF_RIGHT if n % 2 else SCALING}" for n in range(40)}
    folder = hand_in(
        {f"{who}/scaling.py": code.replace("    return X.mean", slow) for who, code in work.items()}
    )
    command = [sys.executable, "-m", "grader", "--course", term.root, "run", folder, "--jobs", "1"]
    rng, kept, midway = random.Random(7), [], 0
    for kill in range(6):
        with subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, start_new_session=True
        ) as process:
            # In turn: some time while it starts and reads the class, and some time while it grades.
            while kill % 2 and process.poll() is None and stored(term) == kept:
                time.sleep(0.02)
            time.sleep(rng.uniform(0, 0.25) if kill % 2 else rng.uniform(0.2, 0.7))
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        assert term.book.query("PRAGMA integrity_check") == [("ok",)]
        assert stored(term)[: len(kept)] == kept
        kept = stored(term)
        midway += 0 < len(kept) < len(work)
    assert midway
    assert scores(run(term, folder)) == {who: 1 if ".var(" in code else 4 for who, code in work.items()}
    assert stored(term)[: len(kept)] == kept
    assert len(stored(term)) == len(term.book.pieces()) == len(work)


def test_a_plain_folder_for_one_assignment_does_not_raise_another(term, hand_in):
    term.assign(hw1="items: [scaling], due: 2026-10-01 20:00", hw2="items: [basics]")
    run(term, hand_in({"ada/scaling.py": HALF_RIGHT}))
    folder = hand_in({"ada/scaling.py": SCALING, "ada/basics.answers.yaml": "rent: a"})
    assert "--assignment" in term.refusal("run", folder)
    run(term, folder, "--assignment", "hw2")
    assert term.exported() == {"ada": ["1", "1"]}


def test_old_files_in_a_new_download_are_the_latest_but_an_old_download_changes_nothing(term, tmp_path):
    term.assign(hw1="items: [basics], counts: latest")
    answers = [("a", "a"), ("b", "a"), ("a", "b")]
    downloads = [
        write_files(
            tmp_path / f"download{number}",
            {"ada/basics.answers.yaml": f"rent: {ada}", "bo/basics.answers.yaml": f"rent: {bo}"},
        )
        for number, (ada, bo) in enumerate(answers)
    ]
    for download in downloads:
        assert "read before" not in run(term, download).stderr
    assert term.exported() == {"ada": ["1"], "bo": ["0"]}
    for download in downloads:
        for options in ([], ["--student", "ada"]):
            assert "read before" in run(term, download, *options).stderr
            assert term.exported() == {"ada": ["1"], "bo": ["0"]}


def test_a_changed_byte_of_stored_code_takes_no_marks_away(term, hand_in):
    run(term, hand_in({"ada/scaling.py": SCALING}))
    term.book.query("UPDATE files SET content = CAST(replace(content, 'mean(', 'meon(') AS BLOB)")
    assert "is damaged" in term.command("regrade", "--force").stderr
    assert term.exported() == {"ada": ["4"]}


def test_a_moodle_groups_members_get_its_grade_and_the_group_gets_none(term, hand_in):
    sheet = "Identifier,Full name,Email address,Group,Grade,Maximum Grade\n"
    sheet += "Participant 1,Ada Quill,ada@example.edu,Team A,{0},7\n"
    sheet += "Participant 2,Bo Reed,bo@example.edu,Team A,{0},7\n"
    path = term.file("worksheet.csv", sheet.format(""))
    term.command("roster", path)
    folder = hand_in({"Team A_55_assignsubmission_file/scaling.py": SCALING})
    assert "--groups" in run(term, folder).stderr
    assert "--groups" in term.refusal("export", "--format", "moodle", "--sheet", path)
    run(term, folder, "--groups", path)
    assert term.exported() == {"ada@example.edu": ["4"], "bo@example.edu": ["4"]}
    assert term.command("export", "--format", "moodle", "--sheet", path).stdout == sheet.format(4)


def test_a_canvas_groups_members_get_its_grade(term, hand_in):
    sheet = "name,canvas_user_id,login_id,group_name\nAda Quill,41,ada,Team A\nBo Reed,42,bo,Team A\n"
    path = term.file("groups.csv", sheet)
    term.command("roster", path)
    folder = hand_in({"teama_41_9_scaling.py": SCALING})
    assert "--groups" in run(term, folder).stderr
    assert "may be a group" not in run(term, folder, "--groups", path).stderr
    assert term.exported() == {"41": ["4"], "42": ["4"]}


@pytest.mark.parametrize("has_roster", [True, False])
def test_canvas_gets_no_zero_for_someone_who_may_be_in_a_group(term, hand_in, has_roster):
    sheet = 'Student,ID,SIS Login ID,hw1 (5)\n"Quill, Ada",41,ada,{}\n"Reed, Bo",42,bo,{}\n李 明,43,li,{}\n'
    path = term.file("grades.csv", sheet.format("", "", ""))
    export = ("export", "--format", "canvas", "--sheet", path)
    folder = hand_in({"teama_41_9_scaling.py": SCALING})
    if has_roster:
        term.command("roster", path)
    run(term, folder)
    term.command("roster", path)
    exported = term.command(*export)
    assert exported.stdout == sheet.format(4, "", "")
    assert "teama" in exported.stderr and "--groups" in exported.stderr
    groups = "name,canvas_user_id,login_id,group_name\nAda Quill,41,ada,Team A\n李 明,43,li,Team A\n"
    run(term, folder, "--groups", term.file("groups.csv", groups))
    assert term.command(*export).stdout == sheet.format(4, 0, 4)


def test_what_ci_shows_students_leaves_out_a_hidden_quiz(term, hand_in, tmp_path):
    term.assign(hw1="items: [scaling]")
    folder = hand_in({"scaling.py": SCALING, "basics.answers.yaml": "rent: a"})
    shown = grade("--course", term.root, "check", folder, "--format", "gradescope").stdout
    assert "scaling" in shown and "basics" not in shown and "rent" not in shown


def test_a_run_takes_up_what_an_earlier_download_left_without_a_score(term, hand_in):
    term.hand_in("ada", text=SCALING, scaling="fault")
    term.hand_in("bo", text=HALF_RIGHT, scaling="waiting")
    run(term, hand_in({"cy/scaling.py": SCALING}))
    assert term.exported() == {"ada": ["4"], "bo": ["1"], "cy": ["4"]}


def test_a_run_gives_each_note_once(term, hand_in):
    assert term.command("run", hand_in({"bo/essay.pdf": ""})).stdout.count("No file is named") == 1
