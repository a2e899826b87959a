"""The JSON API, for `grade submit` and students' CI."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from grader.gradebook.database import now
from grader.term.receipts import Receipt
from grader.web.access import AttemptNumber, WithToken, WithTokenAfterGrading, bounded
from grader.web.address import MAX_UPLOAD_BYTES
from grader.web.limits import not_found
from grader.web.replies import Feedback

router = APIRouter(prefix="/api/v1")


@router.get("/progress")
def progress(visit: WithToken) -> dict[str, object]:
    return {"student": visit.student, "assignments": visit.progress().groups()}


@router.post("/attempts")
async def hand_in(
    request: Request,
    response: Response,
    visit: WithToken,
    item: Annotated[tuple[str, ...], Query()] = (),
    filename: Annotated[str, Query(min_length=1, max_length=200)] = "work.zip",
    ask: bool = False,
    confirmed: Annotated[tuple[str, ...], Query()] = (),
) -> Receipt:
    visit.site.rates.hand_ins.spend(visit.student)
    content = await bounded(request, MAX_UPLOAD_BYTES).body()
    sent = visit.hand_in({filename: content}, list(item), now(), confirmed if ask else None)
    receipt = await run_in_threadpool(visit.site.reception.receive, sent)
    statuses = {entry.status for entry in receipt.items}
    if "accepted" in statuses:
        response.status_code = 201
    elif "unchanged" not in statuses:
        response.status_code = 409
    return receipt


@router.get("/attempts/{number}")
def feedback(visit: WithTokenAfterGrading, number: AttemptNumber) -> Feedback:
    if not (pieces := visit.pieces(number)):
        raise not_found()
    own = visit.progress()
    results = {item: own.result(piece) for item, piece in pieces.items()}
    return Feedback(
        attempt=number,
        received=own.course.localize(own.attempt(next(iter(pieces.values()))).received),
        waiting=[item for item, result in results.items() if result is None],
        held_back=list(filter(own.release.holds_back, pieces)),
        items=[result for result in results.values() if result],
        credits={item: own.attempt(piece).credits for item, piece in pieces.items()},
    )
