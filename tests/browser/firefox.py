"""An ordinary Firefox, driven through Marionette. Playwright drives only a build of its own."""

import contextlib
import socket
import subprocess

from marionette_driver import By, Wait, errors
from marionette_driver.marionette import Marionette

# Firefox calls home at its start. A proxy that refuses every connection keeps it on loopback.
_PREFERENCES = """
user_pref("marionette.port", {port});
user_pref("browser.download.folderList", 2);
user_pref("browser.download.dir", "{downloads}");
user_pref("pdfjs.disabled", true);
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "127.0.0.1");
user_pref("network.proxy.http_port", {dead_end});
user_pref("network.proxy.ssl", "127.0.0.1");
user_pref("network.proxy.ssl_port", {dead_end});
"""
# These only mean that a page is on its way.
_PASSING = (errors.NoSuchElementException, errors.StaleElementException, errors.JavascriptException)


class Firefox:
    def __init__(self, marionette, downloads):
        self.marionette = marionette
        self.downloads = downloads

    def wait_until(self, condition, what):
        wait = Wait(self.marionette, timeout=60, ignored_exceptions=_PASSING)
        return wait.until(lambda _: condition(), message=what)

    def find(self, selector):
        return self.wait_until(
            lambda: self.marionette.find_element(By.CSS_SELECTOR, selector), selector
        )

    def read(self, selector, attribute):
        """That property of every element that matches."""
        script = "return [...document.querySelectorAll(arguments[0])].map(e => e[arguments[1]])"
        return self.marionette.execute_script(script, [selector, attribute])

    def expect_texts(self, selector, *texts):
        self.wait_until(
            lambda: self.read(selector, "textContent") == list(texts), f"{selector}: {texts}"
        )

    def click(self, selector):
        element = self.find(selector)
        self.marionette.execute_script("arguments[0].scrollIntoView({block: 'center'})", [element])
        element.click()

    def fill(self, selector, text):
        field = self.find(selector)
        field.clear()
        field.send_keys(text)

    def downloaded_pdf(self):
        def finished():
            for path in self.downloads.glob("*.pdf"):
                pdf = path.read_bytes()
                if pdf.rstrip().endswith(b"%%EOF"):
                    return pdf
            return None

        return self.wait_until(finished, "a PDF")


@contextlib.contextmanager
def running_firefox(program, folder):
    with socket.socket() as dead_end:  # It has a port, and does not listen on it.
        dead_end.bind(("127.0.0.1", 0))
        with _firefox_behind_proxy(program, folder, _port_of(dead_end)) as firefox:
            yield firefox


def _port_of(bound_socket):
    _, port = bound_socket.getsockname()
    return port


@contextlib.contextmanager
def _firefox_behind_proxy(program, folder, dead_end):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = _port_of(listener)
    profile = folder / "profile"
    profile.mkdir()
    preferences = _PREFERENCES.format(port=port, downloads=folder, dead_end=dead_end)
    (profile / "user.js").write_text(preferences)
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", str(profile)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            marionette = Marionette("127.0.0.1", port=port)
            marionette.start_session(timeout=120)
            yield Firefox(marionette, folder)
            marionette.delete_session()
        finally:
            process.terminate()
