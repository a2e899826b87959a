"""Firefox, driven by Selenium, and able to reach nothing but loopback."""

import os
import socket
from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.e2e.browsing import PATIENCE_MS
from tests.support import tool


def _cut_off(dead_port):
    """No name is looked up, and all but loopback goes to a proxy that refuses it."""
    return {
        "network.dns.disabled": True,
        "network.trr.mode": 5,
        "network.proxy.type": 1,
        "network.proxy.allow_bypass": False,
        "network.proxy.failover_direct": False,
        **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
        **{f"network.proxy.{scheme}_port": dead_port for scheme in ("http", "ssl")},
    }


class Tab:
    """Each step waits for what it needs."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, what):
        patience = WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.05, [StaleElementReferenceException])
        return patience.until(lambda _: condition(), f"Still waiting for {what}.")

    def find(self, selector, text=""):
        """The first visible match that has this text."""

        def match():
            found = self.driver.find_elements(By.CSS_SELECTOR, selector)
            return next((each for each in found if text in each.text and each.is_displayed()), None)

        return self.until(match, f"{selector} {text}")

    def click(self, selector, text=""):
        self.find(selector, text).click()

    def follow(self, selector, text):
        """Click, and wait until the next page and its scripts have loaded."""
        self.script("window.isOld = true")
        self.click(selector, text)
        self.until(lambda: self.script("return !window.isOld && document.readyState === 'complete'"), text)

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def hold(self, modifier, key):
        ActionChains(self.driver).key_down(modifier).send_keys(key).key_up(modifier).perform()

    def control(self, key):
        self.hold(Keys.CONTROL, key)

    def script(self, source, *arguments):
        return self.driver.execute_script(source, *arguments)


@contextmanager
def firefox():
    """Whatever the test does, no page may throw."""
    options = webdriver.FirefoxOptions()
    options.binary_location = tool("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    # Given the driver's path, Selenium does not start its manager, which downloads and sends statistics.
    service = webdriver.FirefoxService(
        tool("geckodriver"), env={**os.environ, "MOZ_CRASHREPORTER_DISABLE": "1"}
    )
    trouble = []
    with socket.socket() as dead_end:
        dead_end.bind(("127.0.0.1", 0))
        for name, value in _cut_off(dead_end.getsockname()[1]).items():
            options.set_preference(name, value)
        with webdriver.Firefox(options, service) as driver:
            driver.script.add_javascript_error_handler(lambda error: trouble.append(error.text))
            driver.set_window_size(1366, 900)
            yield Tab(driver)
    assert not trouble, trouble
