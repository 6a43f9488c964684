import os
import shutil
import subprocess
import sys

import pytest

from cardgen.web.app import create_app

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
NO_BROWSER = "the browser tests were skipped, since there is no chromium on PATH"


@pytest.fixture
def client():
    return create_app().test_client()


@pytest.fixture
def ask(client):
    """The answer to a request that is well formed."""

    def ask(route, **request):
        response = client.post(f"/api/{route}", json=request)
        assert response.status_code == 200, response.text
        return response.json or response.data

    return ask


class Server:
    """The real command, in a process of its own."""

    def __init__(self, *arguments, port=0):
        command = [sys.executable, "-m", "cardgen", "web", "--no-open", "--port", str(port), *arguments]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().strip()
        self.port = int(self.address.rstrip("/").rpartition(":")[2])

    def stop(self):
        self.process.terminate()
        self.process.communicate()


@pytest.fixture
def start_server():
    started = []

    def start_server(*arguments, port=0):
        started.append(Server(*arguments, port=port))
        return started[-1]

    yield start_server
    for server in started:
        if server.process.returncode is None:
            server.stop()


@pytest.fixture(scope="session")
def server():
    shared = Server()
    yield shared
    shared.stop()


@pytest.fixture(scope="session")
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not program and os.environ.get("CARDGEN_NEEDS_BROWSER"):
        pytest.fail("there is no chromium on PATH")
    if not program:
        pytest.skip(NO_BROWSER)
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def open_page(browser):
    """Opens tabs of one new browser profile, and fails the test if any of them logs an error."""
    context = browser.new_context(viewport={"width": 1400, "height": 900})
    errors = []

    def note_error(message):
        if message.type == "error" and "net::ERR_" not in message.text:  # a server that a test stopped
            errors.append(message.text)

    def open_page(server):
        page = context.new_page()
        page.on("console", note_error)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(server.address)
        page.wait_for_selector("#close-up img")
        page.wait_for_selector("#characters-name")
        return page

    yield open_page
    context.close()
    assert errors == []


@pytest.fixture
def page(open_page, server):
    return open_page(server)
