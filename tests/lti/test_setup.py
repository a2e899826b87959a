"""`grade lti`, and where the site's private key may and may not go."""

import io
import shutil
import subprocess
import zipfile

import jwt
import pytest

from grader.course.files import course_files
from grader.lms.lti.keys import ToolKey
from grader.term.lti.registration import registered
from tests.lti.campus import SITE
from tests.lti.lms import CLIENT, COURSE
from tests.support import SCALING, grade, reports, write_files

IDS = ["--client-id", "abc", "--deployment-id", "1"]


def test_it_starts_by_showing_the_steps_and_makes_no_files(term):
    before = set(term.root.rglob("*"))
    assert "grade lti setup canvas" in term.command("lti").stdout
    assert "No LMS is registered" in term.refusal("lti", "connect", "7")
    assert set(term.root.rglob("*")) == before


def test_moodle_gets_the_key_that_signs(term):
    printed = term.command("lti", "setup", "Moodle", "--url", f" {SITE.upper()}/").stdout
    assert f"Initiate login URL: {SITE}/lti/login\n" in printed
    public = printed[printed.index("-----BEGIN") : printed.index("\nInitiate")]
    assert jwt.decode(ToolKey(term.root).sign({"a": 1}, 60), public, ["RS256"])["a"] == 1
    assert term.command("lti", "setup", "moodle", "--url", SITE).stdout == printed


@pytest.mark.parametrize(
    "address",
    [
        "https://lms.example.edu/moodle",
        " https://lms.example.edu/moodle/ ",
        "HTTPS://LMS.example.edu:443/moodle",
    ],
)
def test_moodles_addresses_follow_from_its_own(term, address):
    term.command(
        "lti", "register", "moodle", "--address", address, "--client-id", " abc ", "--deployment-id", "1"
    )
    platform = registered(term.book)
    assert (platform.issuer, platform.client_id) == ("https://lms.example.edu/moodle", "abc")
    assert platform.token_url == "https://lms.example.edu/moodle/mod/lti/token.php"


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["setup", "canvas", "--url", "http://ml.example.edu"], "must start with https://"),
        (["setup", "canvas", "--url", f"{SITE}/lti/launch"], "nothing after the host"),
        (["register", "moodle", *IDS], "Also give --address"),
        (["register", "moodle", *IDS, "--address", "lms.example.edu"], "such as https://"),
        (["register", "moodle", *IDS, "--address", f"{SITE}/course/view.php?id=7"], "front page"),
        (["register", "other", *IDS, "--issuer", "x"], "--auth-url, --token-url and --keys-url"),
        (["register", "canvas", *IDS, "--keys-url", "http://lms.example.edu/keys"], "--keys-url must"),
        (["register", "canvas", *IDS, "--deployment-id", "Deployment ID: 2"], "no spaces"),
        (["disconnect", "7"], "is not connected"),
        (["sync"], "No LMS is registered"),
    ],
)
def test_a_slip_records_nothing_and_says_why(term, arguments, said):
    assert said in term.refusal("lti", *arguments)
    assert registered(term.book) is None


def test_another_lms_cannot_take_over_connected_courses(term):
    term.command("lti", "register", "canvas", *IDS)
    term.command("lti", "connect", "7")
    moodle = ["lti", "register", "moodle", "--address", "https://lms.example.edu", *IDS]
    assert "grade lti remove" in term.refusal(*moodle)
    term.command("lti", "remove")
    assert "No course is connected" in term.command(*moodle).stdout


def test_a_damaged_key_is_named_and_not_replaced(term):
    ToolKey(term.root)
    path = term.file(".lti/private-key.pem", "half a k")
    assert "is not an RSA key" in term.refusal("lti", "setup", "canvas", "--url", SITE)
    assert path.read_text() == "half a k"


def test_the_key_is_private_and_hidden_from_git(term):
    ToolKey(term.root)
    assert (term.root / ".lti/private-key.pem").stat().st_mode & 0o077 == 0
    assert not any(".lti" in name for name in course_files(term.root))
    if not shutil.which("git"):
        pytest.skip("It needs git.")
    subprocess.run(["git", "init", "-q"], cwd=term.root, check=True)
    added = subprocess.check_output(["git", "add", "--all", "--dry-run"], cwd=term.root, text=True)
    assert "course.yaml" in added and ".lti" not in added


def unpacked(content):
    """The bytes, and those of everything in them if they are a zip."""
    if not zipfile.is_zipfile(io.BytesIO(content)):
        return content
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return b"".join(unpacked(archive.read(name)) for name in archive.namelist())


@pytest.mark.slow
def test_the_key_is_in_nothing_that_leaves_the_server(campus, tmp_path):
    term = campus.term
    secret = (term.root / ".lti/private-key.pem").read_bytes().splitlines()[12]
    campus.lms.add("ada", sid="s1")
    campus.link()
    term.hand_in("s1", None, scaling=4)
    out = tmp_path / "out"
    out.mkdir()
    commands = [
        ["start", out / "workspace"],
        ["backup", out / "copy.sqlite"],
        ["export", "-o", out / "grades.csv"],
        [
            "ci",
            "gradescope",
            "-o",
            out / "autograder.zip",
            "--install",
            "git+https://git.example.edu/mlgrade",
        ],
        ["lti"],
        *(["lti", "setup", lms, "--url", SITE] for lms in ("canvas", "moodle", "other")),
    ]
    left = [term.command(*command).output.encode() for command in commands]
    left += [path.read_bytes() for path in out.rglob("*") if path.is_file()]
    teacher = campus.enter("teacher")
    for page in ("/lti/keys", "/staff/lms", "/staff/export/feedback.zip?assignment=hw1"):
        reply = teacher.browser.get(page)
        assert reply.status_code == 200
        left.append(reply.content)
    everything = b"".join(map(unpacked, left))
    assert (
        b"def column_means" in everything and CLIENT.encode() in everything and COURSE.encode() in everything
    )
    assert secret not in everything and b"PRIVATE KEY" not in everything
    [public] = teacher.browser.get("/lti/keys").json()["keys"]
    assert set(public) == {"kty", "alg", "use", "kid", "n", "e"}
    assert teacher.browser.get("/exercises/scaling/files/..%2F..%2F.lti%2Fprivate-key.pem").status_code == 404


@pytest.mark.slow
def test_student_code_cannot_read_the_key(term, tmp_path):
    ToolKey(term.root)
    path = term.root / ".lti/private-key.pem"
    reading = f"try:\n    open({str(path)!r}).read()\nexcept PermissionError:\n    pass\nelse:\n    del column_means\n"
    write_files(tmp_path, {"class/ada/scaling.py": f"{SCALING}\n{reading}"})
    finished = grade(
        "--course", term.root, "run", tmp_path / "class", "--only", "scaling", "--format", "json"
    )
    assert reports(finished)["ada"]["items"][0]["score"] == 4
