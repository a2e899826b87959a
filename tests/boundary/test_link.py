"""The link's own decoding, on damaged replies, and its tables after many calls."""

import gc
import random
import warnings
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest

from grader.sandbox import policy
from grader.sandbox.host import loading
from grader.sandbox.host.channel import CheckAborted
from grader.sandbox.host.client import Sandbox
from grader.sandbox.host.conduct import Conduct
from grader.sandbox.host.context import CallContext, SuiteSurroundings
from grader.sandbox.host.holding import HoldingJudge
from grader.sandbox.host.judges import RecordingJudge
from grader.sandbox.host.outcomes import Unfaithful, remote_error
from grader.sandbox.link.operations import Operation
from tests.boundary.cases import require
from tests.sandbox.sandboxed import launcher_in, request_for

CODE = """
import collections, dataclasses, enum, logging, warnings
import numpy as np

class Refusal(KeyError): pass
Span = collections.namedtuple("Span", "low high")
Colour = enum.Enum("Colour", "RED")
@dataclasses.dataclass(frozen=True)
class Point:
    x: int
class Rows(list): pass

def double(x): return 2 * x, [1.5, "text"]
def change(x, found):
    x[0] = 9
    found.append({"view": x[::-1], "own": np.arange(4.0)[1:], "again": found})
    return x[:1]
def objects(): return {Point(1): Span(1, 2)}, Rows([Colour.RED]), Colour, np.float32, list, abs, iter(())
def refuse(): raise Refusal("why", Point(2)) from OSError(2, "absent")
def talk():
    print("text")
    warnings.warn("careful")
    logging.getLogger("work").error("wrong")
    return np.random.rand()
def call_back(f, box):
    box.seen = f(Point(3), scale=np.ones(2))
    return f
def square(t): return (t * t).sum()
def table_sizes():
    import gc
    gc.collect()
    [server] = [each for each in gc.get_objects() if type(each).__name__ == "SandboxServer"]
    return len(server.shared.by_number), len(server.objects.ours), len(server.objects.theirs)
"""
LABELS = [5.0, 6.0]


class Box:
    pass


def plain_call(sandbox, table):
    sandbox.call("double", np.ones(2))


def shared_values(sandbox, table):
    sandbox.call("change", table[:, 0], [])


def objects_and_classes(sandbox, table):
    sandbox.call("objects")


def exception(sandbox, table):
    try:
        sandbox.call("refuse")
    except Exception as error:
        assert remote_error(error)


def news(sandbox, table):
    sandbox.call("talk")


def callbacks(sandbox, table):
    sandbox.call("call_back", lambda point, scale: [scale], Box())


def autograd(sandbox, table):
    import torch

    result = sandbox.call("square", torch.ones(2, requires_grad=True) * 3)
    if type(result) is torch.Tensor:
        try:
            result.backward()
        except Exception:  # The check's own call fails, as it may on any wrong result.
            return


CONVERSATIONS = [
    plain_call,
    shared_values,
    objects_and_classes,
    exception,
    news,
    callbacks,
    pytest.param(autograd, marks=pytest.mark.slow),
]


@pytest.fixture(scope="module")
def launcher():
    with launcher_in("landlock") as launcher:
        yield launcher


@pytest.fixture(autouse=True)
def global_state_kept():
    states = (np.random.get_state(), random.getstate())
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        yield
    np.random.set_state(states[0])
    random.setstate(states[1])


def new_sandbox(launcher, judge):
    context = CallContext(judge, suite=SuiteSurroundings(uses_global_state=True))
    budget = policy.Budget(cpu_seconds=60, wall_seconds=120, memory_bytes=8 << 30)
    return Sandbox(request_for(CODE), launcher, budget, context)


def new_table():
    return np.column_stack([[1.0, 2.0], LABELS])


class Replaying:
    """A channel that gives these replies, whatever it is sent."""

    def __init__(self, replies):
        self.replies = iter(replies)
        self.open = True
        self.process = SimpleNamespace(scratch="/nowhere")

    def receive_bytes(self):
        return next(self.replies, None) or self.garbled()

    def garbled(self):
        self.stop(CheckAborted("error", "wrote to the grader's own channel"))

    def stop(self, stop):
        self.close()
        raise stop

    def close(self):
        self.open = False

    def begin(self, *seconds):
        pass

    def send_bytes(self, message):
        pass


def damaged(message, chance):
    """Mostly small changes, which leave enough in place to get past the outer checks."""
    data = bytearray(message)
    for _ in range(chance.choice([1, 1, 2, 4])):
        place = chance.randrange(len(data))
        tags = [index for index, byte in enumerate(data) if byte in b"ieskvo(NTF"] or [place]
        tag = chance.choice(tags)
        match chance.randrange(5):
            case 0:
                data[place] = chance.randrange(256)
            case 1:
                data[tag] = chance.choice(b"ifeskvoxa([{<NTFb@r")
            case 2:
                data[tag + 1 : tag + 2] = bytes([chance.randrange(9)])
            case 3:
                data[tag + 1 : tag + 9] = chance.choice([-1, -8, 8, 2**31, 2**62]).to_bytes(
                    8, "little", signed=True
                )
            case 4:
                start = chance.choice(tags)
                data[tag : tag + chance.choice([1, 5, 9])] = data[
                    start : start + chance.choice([1, 5, 9, 40])
                ]
    return bytes(data)


def converse(conversation, sandbox, table):
    suite = sandbox.context.suite
    suite.uses_global_state = conversation is news
    with suite.cleanup:
        conversation(sandbox, table)


@pytest.mark.parametrize("conversation", CONVERSATIONS)
def test_a_damaged_reply_only_fails_its_check(conversation, launcher, monkeypatch):
    require("torch" if conversation is autograd else None)
    conducts = (Conduct(), Conduct())
    real = new_sandbox(launcher, RecordingJudge(*conducts))
    replies = []
    receive = real.channel.receive_bytes
    real.channel.receive_bytes = lambda: replies.append(receive()) or replies[-1]
    with closing(real.channel):
        converse(conversation, real, new_table())

    def is_accepted(replies):
        monkeypatch.setattr(loading, "load", lambda *_: (Replaying(replies), real.outline))
        table = new_table()
        try:
            converse(conversation, new_sandbox(None, HoldingJudge(*conducts)), table)
        except CheckAborted as stop:
            assert not isinstance(stop, Unfaithful)
            if stop.reason == "sent back something that cannot be read":
                assert table.tolist() == new_table().tolist()
            return False
        except Exception as error:
            assert remote_error(error), "it would be blamed on the check"
        finally:
            assert table[:, 1].tolist() == LABELS
        return True

    assert is_accepted(replies)
    chance = random.Random(conversation.__name__)
    accepted = []
    for _ in range(200):
        which = chance.randrange(len(replies))
        accepted.append(
            is_accepted([*replies[:which], damaged(replies[which], chance), *replies[which + 1 :]])
        )
    assert any(accepted) and not all(accepted)


@pytest.mark.slow
@pytest.mark.parametrize("conversation", CONVERSATIONS)
def test_the_tables_do_not_grow(conversation, launcher):
    require("torch" if conversation is autograd else None)
    sandbox = new_sandbox(launcher, RecordingJudge(Conduct(), Conduct()))

    def sizes_after(calls):
        for _ in range(calls):
            converse(conversation, sandbox, new_table())
        sandbox.context.journal.undo_run()
        for _ in range(3):  # A release on one side lets the other release more.
            gc.collect()
            theirs = sandbox.request(Operation.CALL_NAMED, "table_sizes", (), {})
        objects = sandbox.objects
        ours = (sandbox.shared.by_number, objects.ours, objects.theirs, objects.lent, objects.attributes)
        return *map(len, ours), *theirs

    with closing(sandbox.channel):
        few = sizes_after(2)
        assert sizes_after(40) == few
    assert not sandbox.shared.by_number and not sandbox.objects.theirs
