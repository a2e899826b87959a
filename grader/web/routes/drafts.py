"""What the exercise's page and the quiz's share: saving drafts, discarding them, and confirming a hand-in."""

from __future__ import annotations

from contextlib import nullcontext

from fastapi import APIRouter, Response

from grader.term import drafting
from grader.term.drafting import Editor
from grader.term.progress import Progress
from grader.term.receipts import ReceiptEntry
from grader.term.refusals import NotAllowedNow
from grader.term.stored_code import is_last_code
from grader.web.access import Posted, PostedForm, SignedIn, Visit
from grader.web.limits import not_found
from grader.web.pages import redirect, render, url

MAX_ID_CHARACTERS = 64

router = APIRouter()


@router.post("/drafts/{item}/discard")
def discard(visit: SignedIn, item: str, posted: PostedForm) -> Response:
    if not visit.can_see(item):
        raise not_found()
    drafting.discard_version(visit.site.book, visit.student, item, posted.text("version"))
    return redirect(page_of(visit, item, draft=posted.text("shown")))


def page_of(visit: Visit, item: str, **query: object) -> str:
    return url("quizzes" if visit.site.course.kind(item) == "quiz" else "exercises", item, **query)


def editor_of(visit: Visit, item: str, posted: Posted) -> Editor:
    return Editor(visit.student, item, posted.text("editor")[:MAX_ID_CHARACTERS], posted.text("base"))


def save_code(visit: Visit, progress: Progress, editor: Editor, source: str, always: bool = False) -> None:
    """Keep the editor's code as a draft: `always`, or unless it is what the page would open with anyway."""
    workspace = visit.site.workspace
    with workspace.saving(progress, editor.item, source) if workspace else nullcontext():
        if is_last_code(progress, editor.item, source) and not always:
            drafting.settle(progress.book, editor, source)
        else:
            drafting.save(progress, editor, source)


def saved(visit: Visit, editor: Editor, posted: Posted, anchor: str) -> Response:
    """The reply to a save. A page that saves as its student types is sent the list of their other drafts."""
    if not posted.text("quietly"):
        return redirect(f"{page_of(visit, editor.item, draft=editor.id)}#{anchor}")
    others = drafting.others(visit.site.book, editor)
    return render(visit, "drafts.html", item=editor.item, others=others, shown=editor.id, can_open=True)


def receive(visit: Visit, item: str, files: dict[str, bytes], posted: Posted) -> ReceiptEntry:
    """Hand the files in, if the form accepts every caution. The entry has no attempt if it does not."""
    course = visit.site.course
    if course.is_workspace and course.kind(item) == "exercise":
        raise NotAllowedNow(
            "A workspace has no hidden checks. To hand in to your course, run `grade submit`."
        )
    confirmed = posted.text("confirmed").split()
    return visit.site.reception.receive_one(visit.hand_in(files, [item], posted.received, confirmed))


def ask_to_confirm(visit: Visit, entry: ReceiptEntry, posted: Posted) -> Response:
    """A page that sends the same form again, with the cautions accepted."""
    return render(
        visit,
        "confirm.html",
        409,
        item=entry.id,
        cautions=entry.cautions,
        fields={name: values for name, values in posted.fields.items() if name != "confirmed"},
        needs_files=bool(posted.files),
        back=page_of(visit, entry.id, draft=posted.text("editor")),
    )
