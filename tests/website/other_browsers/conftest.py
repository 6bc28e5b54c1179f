"""WebKit and Firefox, as Debian packages them, driven by Selenium in a narrow window."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from support.browser import build_site, hosting, served
from support.games import ROOT

# Where .ci/run puts Firefox's driver.
PROGRAMS = os.pathsep.join([os.environ["PATH"], str(ROOT / ".cache/geckodriver/bin")])
PATIENCE = 20
HAS_STARTED = "return document.readyState == 'complete' && !document.querySelector('[data-feature]')"


def program(*names):
    """Selenium is given each path, since it would try to download a program that it had to look for."""
    path = next(filter(None, (shutil.which(name, path=PROGRAMS) for name in names)), None)
    if path is None:
        pytest.skip(f"put {names[0]} on PATH: .ci/run shows how to install it")
    return path


@contextmanager
def virtual_display():
    """WebKitGTK has no headless mode. Gives the value for DISPLAY."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8") as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit():
    executable = program("WebKitWebDriver")
    with virtual_display() as display:
        environment = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        service = webdriver.WebKitGTKService(executable, env=environment)
        with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
            yield driver


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)  # so that it calls no one; the site has a numeric address
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options=options, service=webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


class Reader:
    """Someone at a browser. Whatever they ask for is waited for."""

    def __init__(self, driver, site_url):
        self.driver = driver
        self.site_url = site_url

    def until(self, condition, message=""):
        wait = WebDriverWait(self.driver, PATIENCE, 0.05, ignored_exceptions=[StaleElementReferenceException])
        return wait.until(lambda _: condition(), message)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def wait_for_page(self):
        self.until(lambda: self.run(HAS_STARTED), "the page's features did not start")

    def visit(self, address):
        self.driver.get(self.site_url + address)
        self.wait_for_page()

    def reload(self):
        self.driver.refresh()
        self.wait_for_page()

    def find(self, selector):
        """The first match that is on show."""

        def first_shown():
            return next(
                (each for each in self.driver.find_elements(By.CSS_SELECTOR, selector) if each.is_displayed()), None
            )

        return self.until(first_shown, f"nothing shown matches {selector}")

    def press(self, selector):
        element = self.find(selector)
        self.run("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def type(self, selector, text):
        """In place of what the field holds."""
        self.press(selector)
        field = self.find(selector)
        self.run("arguments[0].select()", field)
        field.send_keys(text)

    def texts(self, selector):
        shown = "[...document.querySelectorAll(arguments[0])].filter((each) => each.getClientRects().length)"
        return self.run(f"return {shown}.map((each) => each.textContent.trim())", selector)

    def sees(self, selector, *texts):
        self.until(lambda: self.texts(selector) == list(texts), f"{selector} never read {texts}")

    def holds(self, selector, value):
        self.until(lambda: self.find(selector).get_property("value") == value, f"{selector} never held {value!r}")

    def style(self, selector, name):
        return self.find(selector).value_of_css_property(name)


@pytest.fixture(scope="session", params=[webkit, firefox], ids=["webkit", "firefox"])
def driver(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        with request.param() as started:
            started.set_window_size(450, 900)
            yield started


@pytest.fixture
def reader(driver, shipped_site):
    """Each test has an origin of its own, and so empty storage."""
    with served(shipped_site, "/tables/") as url:
        yield Reader(driver, url)


@pytest.fixture(scope="session")
def arena_site(tmp_path_factory):
    """The small game whose builder feeds a tracker."""
    return build_site(ROOT / "tests/website/browser/sheets/rules", tmp_path_factory.mktemp("arena"), "--only", "site")


@pytest.fixture
def arena_host(arena_site):
    with hosting({"/play/": arena_site}) as host:
        yield host


@pytest.fixture
def player(driver, arena_host):
    """A reader of the small game."""
    return Reader(driver, f"{arena_host.origin}/play/")
