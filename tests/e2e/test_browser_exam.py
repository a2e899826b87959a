"""A timed exam in a real browser, across a server that is killed."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from grader.gradebook import drafts, sittings
from grader.gradebook.database import now
from grader.gradebook.store import Gradebook
from grader.term.clock import GRACE
from tests.e2e.browsing import browsing, press, write_code
from tests.support import SCALING, grade
from tests.web.hosting import WRONG, enrol, make_course, serving, settings, until

LAST_SECONDS = re.compile(r"^0:0[1-4] left")
IS_ON_TOP = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


@pytest.fixture
def root(tmp_path):
    return make_course(tmp_path, settings(time_limit_minutes=60, counts="latest"))


@pytest.fixture
def book(root):
    with Gradebook(root / "gradebook.sqlite") as book:
        yield book


def start(open_link, token):
    page = open_link(token)
    press(page, "Sign in")
    expect(page.locator("main")).to_contain_text("Time limit: 60 min")
    expect(page.locator("main")).not_to_contain_text("Feature scaling")
    page.get_by_role("link", name="Go to the start page").click()
    press(page, "Start")
    expect(page.get_by_role("timer")).to_contain_text("59:")
    return page


def end_in(book, seconds):
    """As if the sittings had been started that much less than an hour ago."""
    end = now() + timedelta(seconds=seconds)
    for sitting in sittings.load(book):
        sittings.save(book, sitting._replace(started=end - timedelta(hours=1), promised=end))


def come_back_to(page):
    page.evaluate("dispatchEvent(new Event('focus'))")


def test_an_exam_loses_nothing_when_the_server_is_killed(browser, root, book):
    (ada, adas_token), (bo, bos_token) = enrol(book), enrol(book)
    with serving(root, "--jobs", "1") as (server, url), browsing(browser, url) as open_link:
        leaver = start(open_link, bos_token)
        leaver.get_by_role("link", name="Basics").click()
        leaver.get_by_label("regression").check()
        until(lambda: drafts.items(book, bo))
        leaver.close()
        page = start(open_link, adas_token)
        page.get_by_role("link", name="Feature scaling").click()
        write_code(page, WRONG)
        until(lambda: drafts.items(book, ada))

        server.kill()
        server.wait()
        write_code(page, SCALING)
        expect(page.locator("#alert")).to_contain_text("Not saved")
        end_in(book, -GRACE.total_seconds())

        with serving(root, "--jobs", "1", port=url.rpartition(":")[2]):
            until(lambda: not sittings.still_open(book) and not book.has_waiting())
            assert [[piece.score for piece in book.pieces(each)] for each in (ada, bo)] == [[1], [1]]
            come_back_to(page)
            expect(page.locator("#clock")).to_contain_text("The sitting has ended")
            expect(page.locator("form[data-draft]")).to_have_attribute("inert", "")

            # What she typed during the outage is still in her page, and is saved once she has time again.
            assert grade("--course", root, "extend", "--all", "hw1", "--minutes", "10").returncode == 0
            come_back_to(page)
            expect(page.locator("#clock-news")).to_contain_text("Staff have given you more time")
            until(lambda: [each.content for each in drafts.load(book, ada, "scaling")] == [SCALING])
            book.query("UPDATE sittings SET added_seconds = 0")
            until(lambda: not sittings.still_open(book) and not book.has_waiting())
    assert grade("--course", root, "export").stdout.split()[1:] == sorted([f"{ada},4", f"{bo},1"])


def test_the_clock_and_the_warning_that_work_is_not_saved_never_cover_each_other(browser, root, book):
    with serving(root, "--jobs", "1") as (server, url), browsing(browser, url) as open_link:
        page = start(open_link, enrol(book)[1])
        page.set_viewport_size({"width": 1200, "height": 400})
        page.get_by_role("link", name="Feature scaling").click()
        write_code(page, WRONG)
        server.kill()
        server.wait()
        write_code(page, SCALING)
        expect(page.locator("#alert")).to_contain_text("Not saved")
        for scrolled in (0, 200):
            page.evaluate(f"scrollTo(0, {scrolled})")
            assert page.locator("#alert").evaluate(IS_ON_TOP)
            assert page.get_by_role("timer").evaluate(IS_ON_TOP)


def test_the_last_edit_is_handed_in_whatever_the_browsers_date_is(browser, root, book):
    ada, token = enrol(book)
    with serving(root, "--jobs", "1") as (_, url), browsing(browser, url) as open_link:
        page = start(open_link, token)
        page.add_init_script("Date.now = () => 0")
        page.get_by_role("link", name="Feature scaling").click()
        write_code(page, WRONG)
        end_in(book, 12)
        come_back_to(page)
        expect(page.locator("#clock-news")).to_have_text("Less than a minute is left.")
        page.get_by_role("timer").filter(has_text=LAST_SECONDS).wait_for()
        write_code(page, SCALING)
        expect(page.get_by_role("timer")).to_have_text("Time is up")
        expect(page.locator("form[data-draft]")).not_to_have_attribute("data-unsaved", "")
        end_in(book, -GRACE.total_seconds())
        expect(page.locator("#attempts")).to_contain_text("handed in when your time ended")
        expect(page.locator("#feedback")).to_contain_text("4 / 4")
    assert len(book.pieces(ada)) == 1
