"""Firefox and WebKit as Debian builds them, which Playwright cannot drive.

Each driver opens an address, evaluates JavaScript, and performs WebDriver's actions, which are real input events.
"""

import json
import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from itertools import count

import websocket
from selenium import webdriver
from selenium.webdriver.remote.command import Command

from tests.support import unavailable

PATIENCE_SECONDS = 120  # Firefox can take a minute to start on a busy machine


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or unavailable(f"needs {names[0]} on the PATH")


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def virtual_screen(folder):
    """The environment for a browser that has a screen of its own, and keeps its files in `folder`."""
    with running(program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE) as screen:
        display = screen.stdout.readline().strip()
        folders = dict.fromkeys(("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
        yield (
            os.environ | folders | {"DISPLAY": f":{display}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "LANGUAGE": "en"}
        )


class Firefox(ExitStack):
    """Through WebDriver BiDi, which Firefox speaks itself. Selenium would need geckodriver, which Debian lacks."""

    def __init__(self, folder, size):
        super().__init__()
        command = (program("firefox-esr", "firefox"), "--headless", "--profile", folder, "--remote-debugging-port=0")
        with ExitStack() as started:
            log = started.enter_context(running(*command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)).stdout
            address = next(line.split()[-1] for line in log if "WebDriver BiDi listening on" in line)
            self._socket = websocket.create_connection(f"{address}/session", PATIENCE_SECONDS, suppress_origin=True)
            started.callback(self._socket.close)
            self._ids = count()
            self._send("session.new", capabilities={})
            self._tab = self._send("browsingContext.create", type="tab")["context"]
            self._send("browsingContext.setViewport", context=self._tab, viewport={"width": size[0], "height": size[1]})
            self.push(started.pop_all())

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        reply = json.loads(self._socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, address):
        self._send("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def evaluate(self, expression):
        script = f"(async () => JSON.stringify((await ({expression})) ?? null))()"
        reply = self._send("script.evaluate", expression=script, target={"context": self._tab}, awaitPromise=True)
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return json.loads(reply["result"]["value"])

    def perform(self, source):
        self._send("input.performActions", context=self._tab, actions=[source])


class WebKit(ExitStack):
    """WebKitGTK, the engine of Safari. It has no headless mode, so it gets a screen of its own."""

    def __init__(self, folder, size):
        super().__init__()
        driver = program("WebKitWebDriver")
        with ExitStack() as started:
            service = webdriver.WebKitGTKService(driver, env=started.enter_context(virtual_screen(folder)))
            self._driver = started.enter_context(webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service))
            self._driver.command_executor.client_config.timeout = PATIENCE_SECONDS
            self._driver.set_window_size(*size)
            self.push(started.pop_all())

    def open(self, address):
        self._driver.get(address)

    def evaluate(self, expression):
        return self._driver.execute_script(f"return ({expression})")

    def perform(self, source):
        self._driver.execute(Command.W3C_ACTIONS, {"actions": [source]})
