"""Rendering in several threads at once."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from markdown_it import MarkdownIt

from grader.web import markup


@pytest.mark.parametrize("render", [markup.prose, markup.phrase, markup.written, markup.message])
def test_a_parser_is_in_one_thread_at_a_time(monkeypatch, render):
    alone = threading.Lock()

    def parse(*_):
        assert alone.acquire(blocking=False)
        time.sleep(0.01)
        alone.release()
        return []

    for name in ("parse", "parseInline"):
        monkeypatch.setattr(MarkdownIt, name, parse)
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(render, [f"Only in turn, {number}" for number in range(4)])) == [""] * 4
