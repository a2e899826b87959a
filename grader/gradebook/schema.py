"""The gradebook's tables.

A file's format is the number of MIGRATIONS applied to it. To change the tables of a format that has been
released, append a script; until then, edit the last one. End each statement with `;` at the end of a line.
Times are UTC, as `database.stamp` writes them. A column that names a student must be called `student`
and reference `students`: that is how its rows follow when two records turn out to be one person.
"""

FORMAT_1 = """
CREATE TABLE students (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL DEFAULT '',
    on_roster INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX students_by_name ON students (name);

-- Every id under which a student has been seen. `key` is the value as it is compared.
CREATE TABLE identities (
    student TEXT NOT NULL REFERENCES students,
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    assignment TEXT NOT NULL,  -- for an id that holds in one assignment only, if known
    PRIMARY KEY (student, kind, key)
) WITHOUT ROWID;

CREATE TABLE files (digest TEXT PRIMARY KEY, content BLOB NOT NULL);

CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    student TEXT NOT NULL REFERENCES students,
    received TEXT,  -- by the LMS or the server, if known
    marked_late INTEGER,
    recorded TEXT NOT NULL,
    source TEXT NOT NULL,
    digest TEXT NOT NULL,
    lms_ids TEXT NOT NULL,  -- JSON
    refusal TEXT NOT NULL,
    notes TEXT NOT NULL,  -- JSON
    paths TEXT NOT NULL  -- JSON: each path's digest in `files`
);
CREATE INDEX attempts_by_student ON attempts (student, digest);

-- One student's files for one item. Attempts that repeat them share the row, and so the result.
CREATE TABLE work (
    id INTEGER PRIMARY KEY,
    digest TEXT NOT NULL UNIQUE,
    result INTEGER REFERENCES results  -- the one in force, or NULL while waiting to be graded
);
CREATE INDEX work_waiting ON work (id) WHERE result IS NULL;

CREATE TABLE pieces (
    attempt INTEGER NOT NULL REFERENCES attempts,
    item TEXT NOT NULL,
    assignment TEXT NOT NULL,  -- empty if it was not handed in for a particular one
    work INTEGER NOT NULL REFERENCES work,
    PRIMARY KEY (attempt, item, assignment)
) WITHOUT ROWID;
CREATE INDEX pieces_by_work ON pieces (work);

CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    work INTEGER NOT NULL REFERENCES work,
    suite TEXT NOT NULL,
    seed TEXT NOT NULL,
    graded TEXT NOT NULL,
    score REAL,  -- not rounded, so that totals are rounded once
    handed_in INTEGER NOT NULL,
    faulted INTEGER NOT NULL,
    outcomes TEXT NOT NULL  -- JSON: what the class report needs of each part
);
CREATE INDEX results_by_work ON results (work);

-- Apart from `results`, so that reading every score does not read every report.
CREATE TABLE views (result INTEGER PRIMARY KEY REFERENCES results, zlib_json BLOB NOT NULL);

-- Only ever added to. The last row for a student, kind and target is in force.
CREATE TABLE adjustments (
    id INTEGER PRIMARY KEY,
    student TEXT NOT NULL REFERENCES students,
    kind TEXT NOT NULL,
    target TEXT NOT NULL,
    value TEXT,  -- NULL withdraws
    reason TEXT NOT NULL,
    author TEXT NOT NULL,
    made TEXT NOT NULL
);
CREATE INDEX adjustments_by_student ON adjustments (student);

CREATE TABLE tokens (
    digest TEXT PRIMARY KEY,  -- the token itself is never stored
    role TEXT NOT NULL CHECK (role IN ('student', 'staff')),
    student TEXT REFERENCES students,
    label TEXT NOT NULL DEFAULT '',
    purpose TEXT NOT NULL DEFAULT 'personal',  -- or one_time, submit or session
    issued TEXT NOT NULL,
    expires TEXT,
    revoked TEXT
);
CREATE INDEX tokens_by_student ON tokens (student);

CREATE TABLE drafts (
    student TEXT NOT NULL REFERENCES students,
    item TEXT NOT NULL,
    content TEXT NOT NULL,
    saved TEXT NOT NULL,
    PRIMARY KEY (student, item)
);

CREATE TABLE plots (
    work INTEGER NOT NULL REFERENCES work,
    suite TEXT NOT NULL,
    name TEXT NOT NULL,
    title TEXT NOT NULL,
    png BLOB NOT NULL,
    PRIMARY KEY (work, name)
);
"""

FORMAT_2 = """
ALTER TABLE drafts RENAME TO old_drafts;
CREATE TABLE drafts (
    student TEXT NOT NULL REFERENCES students,
    item TEXT NOT NULL,
    editor TEXT NOT NULL DEFAULT 'first',  -- the open page that saved it
    content TEXT NOT NULL,
    saved TEXT NOT NULL,
    PRIMARY KEY (student, item, editor)
);
INSERT INTO drafts (student, item, content, saved) SELECT student, item, content, saved FROM old_drafts;
DROP TABLE old_drafts;

-- What the code imported and the grading machine lacked, separated by spaces.
ALTER TABLE results ADD COLUMN absent_packages TEXT NOT NULL DEFAULT '';

-- JSON: the paths of data that the work can depend on, and that there was no room for.
ALTER TABLE attempts ADD COLUMN passed_over TEXT NOT NULL DEFAULT '[]';

-- The downloads in which each attempt came. Format 1 did not keep that, so its attempts get an empty digest.
CREATE TABLE sightings (
    download TEXT NOT NULL,  -- a digest of all that it held
    attempt INTEGER NOT NULL REFERENCES attempts,
    PRIMARY KEY (download, attempt)
) WITHOUT ROWID;
INSERT INTO sightings SELECT '', id FROM attempts;

-- Records that proved to be a group's, whose work has been credited to its members.
CREATE TABLE group_records (student TEXT PRIMARY KEY REFERENCES students);

-- The name on a student's last work from Canvas, which is a group's if they handed in for one.
CREATE TABLE entry_names (
    student TEXT NOT NULL REFERENCES students,
    assignment TEXT NOT NULL,  -- empty if the download was not for a particular one
    name TEXT NOT NULL,
    PRIMARY KEY (student, assignment)
) WITHOUT ROWID;

CREATE TABLE regrades (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- so that an old preview's number never means a new one
    made TEXT NOT NULL,
    author TEXT NOT NULL,
    items TEXT NOT NULL,  -- JSON
    students INTEGER NOT NULL DEFAULT 0,
    notices TEXT NOT NULL DEFAULT '[]',  -- JSON
    faulted INTEGER NOT NULL DEFAULT 0,
    finished INTEGER NOT NULL DEFAULT 0,
    applied TEXT,  -- NULL for a preview
    applied_by TEXT NOT NULL DEFAULT ''
);

CREATE TABLE regrade_changes (
    regrade INTEGER NOT NULL REFERENCES regrades ON DELETE CASCADE,
    student TEXT NOT NULL REFERENCES students,
    assignment TEXT NOT NULL,
    old REAL,
    new REAL,
    items TEXT NOT NULL,  -- JSON
    overridden INTEGER NOT NULL
);
CREATE INDEX regrade_changes_by_regrade ON regrade_changes (regrade);

-- A preview's results, until it is applied.
CREATE TABLE previewed_results (
    regrade INTEGER NOT NULL REFERENCES regrades ON DELETE CASCADE,
    attempt INTEGER NOT NULL REFERENCES attempts,
    work INTEGER NOT NULL REFERENCES work,
    suite TEXT NOT NULL,
    zlib_json BLOB NOT NULL,
    PRIMARY KEY (regrade, work)
);

-- JSON: for each part that is marked by hand, its id, its answer's digest and its pool's question.
ALTER TABLE results ADD COLUMN answers TEXT NOT NULL DEFAULT '[]';

-- Only ever added to, or undone. The last row for an answer is in force.
CREATE TABLE marks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    student TEXT NOT NULL REFERENCES students,
    item TEXT NOT NULL,
    part TEXT NOT NULL,
    question TEXT NOT NULL,
    attempt INTEGER NOT NULL REFERENCES attempts,
    work INTEGER NOT NULL REFERENCES work,
    digest TEXT NOT NULL,
    lines TEXT NOT NULL,  -- JSON
    points REAL,
    from_full INTEGER NOT NULL,
    comment TEXT NOT NULL,
    author TEXT NOT NULL,
    made TEXT NOT NULL,
    undone INTEGER NOT NULL
);
CREATE INDEX marks_by_student ON marks (student);

CREATE TABLE rubric_edits (
    id INTEGER PRIMARY KEY,
    item TEXT NOT NULL,
    part TEXT NOT NULL,
    question TEXT NOT NULL,
    line TEXT NOT NULL,
    text TEXT NOT NULL,
    points REAL,  -- NULL removes the line
    in_file TEXT NOT NULL,
    author TEXT NOT NULL,
    made TEXT NOT NULL
);

CREATE TABLE claims (
    item TEXT NOT NULL,
    part TEXT NOT NULL,
    digest TEXT NOT NULL,
    marker TEXT NOT NULL,
    expires TEXT NOT NULL,
    PRIMARY KEY (item, part, digest)
) WITHOUT ROWID;

CREATE TABLE regrade_requests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    student TEXT NOT NULL REFERENCES students,
    attempt INTEGER NOT NULL REFERENCES attempts,
    item TEXT NOT NULL,
    part TEXT NOT NULL,
    text TEXT NOT NULL,
    old_score REAL NOT NULL,
    made TEXT NOT NULL,
    new_score REAL,
    reply TEXT NOT NULL DEFAULT '',
    replied_by TEXT NOT NULL DEFAULT '',
    replied TEXT
);

CREATE TABLE sections (
    student TEXT NOT NULL REFERENCES students,
    section TEXT NOT NULL,
    PRIMARY KEY (student, section)
) WITHOUT ROWID;

-- JSON: an assistant's sections, with none for the whole class. NULL for everyone else.
ALTER TABLE tokens ADD COLUMN assists TEXT;

-- A second copy of what grades are worked out from. SQLite keeps an index in step with its table, and its
-- integrity check compares the two, so a byte that changes in either is found.
CREATE INDEX students_copy ON students (id, on_roster);
CREATE INDEX identities_copy ON identities (student, kind, key, value, assignment);
CREATE INDEX attempts_copy ON attempts (id, received, marked_late, recorded, source, lms_ids, refusal);
CREATE INDEX pieces_copy ON pieces (attempt, item, assignment, work);
CREATE INDEX work_copy ON work (id, result);
CREATE INDEX results_copy ON results (id, work, score, handed_in, faulted, answers);
CREATE INDEX adjustments_copy ON adjustments (id, student, kind, target, value);
CREATE INDEX marks_copy ON marks (id, item, part, question, work, digest, lines, points, from_full, undone);
CREATE INDEX rubric_edits_copy ON rubric_edits (id, item, part, question, line, points, in_file);
"""

FORMAT_3 = """
CREATE TABLE sittings (
    student TEXT NOT NULL REFERENCES students,
    assignment TEXT NOT NULL,
    items TEXT NOT NULL,  -- JSON
    started TEXT NOT NULL,
    promised TEXT NOT NULL,
    added_seconds REAL NOT NULL,
    closed TEXT,  -- NULL until its drafts have been handed in
    PRIMARY KEY (student, assignment)
);
CREATE INDEX sittings_copy ON sittings (closed, student, assignment, items, started, promised, added_seconds);

-- The LMS that may launch the site. The site's private key is not kept here.
CREATE TABLE lti_platform (id INTEGER PRIMARY KEY CHECK (id = 1), settings TEXT NOT NULL);

-- The LMS's courses that staff have connected. No other course's launches are accepted.
CREATE TABLE lti_courses (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL DEFAULT '',
    members_url TEXT NOT NULL DEFAULT '',
    columns_url TEXT NOT NULL DEFAULT '',
    synced TEXT,
    next_sync TEXT,  -- NULL for at once
    problem TEXT NOT NULL DEFAULT ''
);

CREATE TABLE lti_members (
    course TEXT NOT NULL REFERENCES lti_courses ON DELETE CASCADE,
    user TEXT NOT NULL,  -- the LMS's own id
    name TEXT NOT NULL,
    ids TEXT NOT NULL,  -- JSON
    role TEXT NOT NULL,
    student TEXT REFERENCES students,  -- NULL for staff, and until it is known who they are
    staff_name TEXT NOT NULL,
    seen TEXT NOT NULL,
    PRIMARY KEY (course, user)
);

-- The columns of the LMS's gradebook that take an assignment's grades.
CREATE TABLE lti_columns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    course TEXT NOT NULL REFERENCES lti_courses ON DELETE CASCADE,
    url TEXT NOT NULL,
    assignment TEXT NOT NULL
);

-- The queue of grades for the LMS: the newest one for each cell.
CREATE TABLE lti_scores (
    lti_column INTEGER NOT NULL REFERENCES lti_columns ON DELETE CASCADE,
    course TEXT NOT NULL,
    user TEXT NOT NULL,
    score REAL,  -- NULL empties the cell
    maximum REAL NOT NULL,
    sent TEXT,  -- NULL until the LMS has taken it
    tries INTEGER NOT NULL DEFAULT 0,
    next_try TEXT,
    problem TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (lti_column, user),
    FOREIGN KEY (course, user) REFERENCES lti_members ON DELETE CASCADE
);
"""

BRIEFS = """
-- A cache, which `term/kept_briefs.py` fills. Deleting its rows loses nothing.
CREATE TABLE briefs (
    assignment TEXT NOT NULL,
    student TEXT NOT NULL REFERENCES students,
    items TEXT NOT NULL,  -- separated by spaces
    brief BLOB,  -- JSON, or NULL while it is being worked out
    seal INTEGER NOT NULL,  -- a checksum, or the ticket of whoever is working it out
    checked INTEGER NOT NULL DEFAULT 0,  -- whether the attempts behind it were found undamaged
    PRIMARY KEY (assignment, student)
) WITHOUT ROWID;
CREATE INDEX briefs_by_student ON briefs (student, items);
"""

_OF_PIECES = "SELECT {} FROM pieces JOIN attempts ON attempts.id = attempt WHERE work = {}"
_RESTING_ON = {
    "attempts": ("ROW.student", "SELECT item FROM pieces WHERE attempt = ROW.id"),
    "pieces": ("SELECT student FROM attempts WHERE id = ROW.attempt", "SELECT ROW.item AS item"),
    "work": (_OF_PIECES.format("student", "ROW.id"), _OF_PIECES.format("item", "ROW.id")),
    "results": (_OF_PIECES.format("student", "ROW.work"), _OF_PIECES.format("item", "ROW.work")),
    "marks": ("ROW.student", "SELECT ROW.item AS item"),
    "adjustments": ("ROW.student", "SELECT '' AS item"),
    "sittings": ("ROW.student", "SELECT '' AS item"),
}
"""For each table that grades are read from: the students and the items that a row bears on. '' is every item."""


def _clearing_briefs() -> str:
    """Triggers, so that no writer can forget."""
    script = ""
    for table, (students, items) in _RESTING_ON.items():
        clear = (
            f"DELETE FROM briefs WHERE student IN ({students})"
            f" AND EXISTS (SELECT 1 FROM ({items}) WHERE instr(briefs.items, item));"
        )
        for event, rows in {"INSERT": ["NEW"], "UPDATE": ["OLD", "NEW"], "DELETE": ["OLD"]}.items():
            steps = " ".join(clear.replace("ROW", row) for row in rows)
            script += f"CREATE TRIGGER {table}_{event.lower()} AFTER {event} ON {table} BEGIN {steps} END;\n"
    return script


MIGRATIONS = (FORMAT_1, FORMAT_2, FORMAT_3 + BRIEFS + _clearing_briefs())
