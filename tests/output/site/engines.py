"""Debian's Firefox and WebKit, which Playwright cannot drive. The two clients have much the same methods."""

import json
import os
import shutil
import subprocess
from base64 import b64decode
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from tests.output.site.conftest import unavailable
from tests.waiting import until

KEYS = {"ArrowLeft": "\ue012", "ArrowUp": "\ue013", "ArrowRight": "\ue014", "ArrowDown": "\ue015"}
QUIET_FIREFOX = {
    "marionette.port": 0,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtabpage.enabled": False,
    "ui.prefersReducedMotion": 1,
}


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or unavailable(
        f"there is no {names[0]} on PATH"
    )


def library(name):
    try:
        return import_module(name)
    except ImportError:
        return unavailable(f"{name} is not installed")


@dataclass
class Window:
    client: Any
    open: Any
    run: Any
    """Runs a function's body among the page's own variables."""

    def find(self, selector):
        return self.client.find_element("css selector", selector)

    def value(self, expression):
        return self.run(f"return {expression}")

    def wait_for(self, expression):
        return until(lambda: self.value(expression))

    def follow(self, selector):
        """Clicks a link, and gives the address of the page that has then loaded."""
        self.run("window.left = true")
        self.find(selector).click()
        return until(self._arrival)

    def _arrival(self):
        try:
            return self.value("!window.left && document.readyState === 'complete' && location.href")
        except Exception as error:
            # WebKit drops a script that is running as its page is left.
            if "before the unload event" not in str(error):
                raise
            return None

    def press(self, keys):
        self.find("#stage").send_keys("".join(KEYS[key] for key in keys))


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def firefox(folder):
    command = [program("firefox-esr", "firefox"), "--headless", "--marionette", "--profile", folder]
    marionette = library("marionette_driver.marionette")
    settings = (
        f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in QUIET_FIREFOX.items()
    )
    (folder / "user.js").write_text("\n".join(settings))
    with running(command, stdout=subprocess.DEVNULL, env=os.environ | {"HOME": str(folder)}):
        note = folder / "MarionetteActivePort"
        client = marionette.Marionette("127.0.0.1", int(until(lambda: note.exists() and note.read_text())))
        client.start_session()
        yield Window(client, client.navigate, lambda script: client.execute_script(script, sandbox=None))
        client.delete_session()


def firefox_pdf(window):
    """The client has no method for this WebDriver command."""
    return b64decode(window.client._send_message("WebDriver:Print", {}, key="value"))


@contextmanager
def desktop(folder):
    """The environment for a program that needs a screen, as WebKit does."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    # Without a graphics card, the page's animations would take most of the test's time.
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    with running(command, stdout=subprocess.PIPE, text=True) as screen:
        yield os.environ | {
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "HOME": str(folder),
            "XDG_CONFIG_HOME": str(folder),
            "GDK_BACKEND": "x11",
            "GTK_PRINT_BACKENDS": "file",
            "NO_AT_BRIDGE": "1",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }


@contextmanager
def webkit(folder):
    driver, webdriver = program("WebKitWebDriver"), library("selenium.webdriver")
    with desktop(folder) as environment:
        service = webdriver.WebKitGTKService(driver, env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as client:
            yield Window(client, client.get, client.execute_script)
