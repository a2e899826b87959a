"""Opening the site's pages in a real browser."""

from contextlib import contextmanager

from grader.gradebook import tokens

PATIENCE_MS = 90_000


@contextmanager
def browsing(browser, url):
    """Whatever the test does, no page may break its content policy, throw, or ask another host."""
    trouble = []
    contexts = []

    def open_page(token, **options):
        contexts.append(browser.new_context(base_url=url, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", trouble.append)
        page.on("console", lambda said: "Content Security Policy" in said.text and trouble.append(said.text))
        page.on(
            "request",
            lambda asked: (
                (token in asked.url.split("#")[0] or not asked.url.startswith(url))
                and trouble.append(asked.url)
            ),
        )
        page.goto(tokens.link(url, token))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not trouble


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def write_code(page, source):
    """Put this in the place of the editor's code, as a paste does."""
    page.locator("#code-keys").focus()
    page.keyboard.press("Control+a")
    page.keyboard.press("Delete")
    page.keyboard.insert_text(source)


def code_box(page):
    """The form's field, which holds what the editor shows."""
    return page.locator("#code")
