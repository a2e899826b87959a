"""The client of `grade submit`, against small servers on loopback that answer oddly."""

import gzip
import json
import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from grader.cli.student import server_client
from grader.cli.student.server_client import Client, WrongToken
from grader.errors import GradeError, GraderFault

RECEIPT = json.dumps({"student": "ada", "received": "2026-10-01T12:00:00Z", "items": []}).encode()


@contextmanager
def answering(status, body=b"", headers=()):
    """Yields the server's address, and each request's method, path and token."""
    seen = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers.get("content-length", 0)))
            seen.append((self.command, self.path, self.headers["authorization"]))
            self.send_response(status)
            for header in headers:
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

        do_CONNECT = do_POST

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"127.0.0.1:{server.server_port}", seen
        finally:
            server.shutdown()


def hand_in(url):
    return Client(url, "mlg_1").hand_in(b"zip", ["scaling", "a&b"])


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture
def deaf():
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{bound.getsockname()[1]}"


def test_work_goes_to_the_api_with_its_token():
    with answering(200, RECEIPT) as (address, seen):
        assert hand_in(f"http://{address}").student == "ada"
    assert seen == [("POST", "/api/v1/attempts?item=scaling&item=a%26b", "Bearer mlg_1")]


@pytest.mark.parametrize(
    ("status", "body", "kind", "words"),
    [
        (401, b'{"error": "Revoked."}', WrongToken, "Revoked."),
        (429, b'{"error": "Slow down."}', GradeError, "Slow down."),
        (502, b"<h1>Bad gateway</h1>", GraderFault, "status 502"),
        (200, b"<h1>Sign in to the Wi-Fi</h1>", GradeError, "not as a course server does"),
        (200, b"7", GradeError, "not as a course server does"),
        (307, b"", GradeError, "must not follow"),
    ],
)
def test_each_refusal_has_its_kind_and_its_words(status, body, kind, words):
    with answering(status, body, [("location", "/")]) as (address, seen), pytest.raises(kind) as refusal:
        hand_in(f"http://{address}")
    assert refusal.type is kind and words in str(refusal.value) and len(seen) == 1


def test_a_reply_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(server_client, "MAX_REPLY_BYTES", 1000)
    with answering(200, b" " * 2000 + RECEIPT) as (address, _), pytest.raises(GradeError, match="not as a"):
        hand_in(f"http://{address}")


def test_a_compressed_reply_is_never_unpacked():
    packed = answering(200, gzip.compress(RECEIPT), [("content-encoding", "gzip")])
    with packed as (address, _), pytest.raises(GradeError, match="not as a"):
        hand_in(f"http://{address}")


def test_no_answer_says_to_run_it_again(deaf):
    with pytest.raises(GraderFault, match="No answer from .*refused. Run this again"):
        hand_in(f"http://{deaf}")


@pytest.mark.parametrize("scheme", ["http://", ""])
def test_https_tunnels_through_its_proxy_which_sees_no_token(deaf, monkeypatch, scheme):
    with answering(403) as (proxy, seen):
        monkeypatch.setenv("https_proxy", scheme + proxy)
        monkeypatch.setenv("all_proxy", f"socks://{deaf}")
        with pytest.raises(GraderFault, match="No answer"):
            hand_in(f"https://{deaf}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        with pytest.raises(GraderFault, match="refused"):
            hand_in(f"https://{deaf}")
    assert seen == [("CONNECT", deaf, None)]


def test_a_proxy_that_cannot_be_used_is_named(deaf, monkeypatch):
    monkeypatch.setenv("https_proxy", f"socks://{deaf}")
    with pytest.raises(GradeError, match="https_proxy"):
        hand_in(f"https://{deaf}")
