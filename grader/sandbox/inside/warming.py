"""Pays for first uses once, in the fork server, and not in every sandbox."""

from __future__ import annotations

import logging
import os
import sys
import warnings
from typing import Any

import numpy as np

from grader.sandbox import wire
from grader.sandbox.inside import startup
from grader.sandbox.inside.server import SandboxServer
from grader.sandbox.link import plain_calls
from grader.sandbox.link.ambient import AmbientState
from grader.sandbox.link.operations import Operation
from grader.sandbox.link.peer import MessageKind, Peer

ROUNDS = 12
"""Python rewrites code that has run often, and a sandbox that did so would copy its pages."""

_SCRIPT = """
import numpy as np

def work(X: np.ndarray, y, rate=0.1, turns=1):
    'The numpy that exercises use most.'
    found = []
    for _ in range(turns):
        errors = np.dot(X, np.zeros(X.shape[1])) - y
        found.append(float(np.sum(errors**2) / len(y) + np.mean(np.log(1 + np.exp(-errors))) + errors.std()))
    return np.array(found), rate * X.T @ errors, np.where(y > 0, 1, 0), repr(y)
"""


class _Caller(Peer):
    """Plays the grader's part."""

    is_trusted = True

    def news(self) -> Any:
        return AmbientState(is_trusted=True).changes(), 1, None


def warm_up() -> None:
    requests, their_requests = os.pipe()
    replies = os.open(os.devnull, os.O_WRONLY)
    streams = (sys.stdout, sys.stderr)
    finders = list(sys.meta_path)
    with warnings.catch_warnings():
        for _ in range(ROUNDS):
            server = SandboxServer(requests, replies)
            server.load(startup.plain_request("warm_up", _SCRIPT))
            arguments = ("work", (np.ones((3, 2)), np.ones(3), 0.5, 2), ())
            message = _Caller().encode_message(
                [int(MessageKind.REQUEST), int(Operation.CALL_NAMED), arguments]
            )
            for each in filter(None, (plain_calls.encode_call("work", 0, arguments[1]), message)):
                os.write(their_requests, wire.frame(each))
                server.answer_one()
            logging.root.removeHandler(server.observations)
    sys.stdout, sys.stderr = streams
    sys.meta_path[:] = finders
    del sys.modules["warm_up"]
    for descriptor in (requests, their_requests, replies):
        os.close(descriptor)
