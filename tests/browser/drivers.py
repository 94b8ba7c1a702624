"""Firefox and WebKitGTK as Debian ships them, which Playwright cannot drive.

Both take WebDriver's commands: WebKit over HTTP, and Firefox over its own Marionette protocol.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection

from browser.playing import missing

PATIENCE = 60  # seconds

# Marionette names a command; over HTTP it has a path.
PATHS = {"Navigate": "url", "ExecuteAsyncScript": "execute/async", "PerformActions": "actions"}
PATHS |= {"SetWindowRect": "window/rect"}


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        missing("Firefox: install it (apt install firefox-esr)")
    port = free_port()
    preferences = {"marionette.port": port, "network.dns.disabled": True}  # it need call nobody
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items())
    (folder / "user.js").write_text("\n".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", folder]
    with running(command, folder, port) as connection, connection.makefile("rb") as stream:

        def receive():
            length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
            return json.loads(stream.read(int(length)))

        def send(name, body):
            message = json.dumps([0, 0, f"WebDriver:{name}", body]).encode()
            connection.sendall(b"%d:%s" % (len(message), message))
            _, _, error, result = receive()
            assert not error, error
            return result and result.get("value")

        receive()  # its greeting
        send("NewSession", {})
        yield send


@contextmanager
def webkit(folder):
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        missing("WebKitGTK: install it (apt install webkit2gtk-driver xvfb xauth)")
    port = free_port()
    command = [
        "xvfb-run",
        "-a",
        "-s",
        "-screen 0 1280x1024x24",
        "WebKitWebDriver",
        f"--port={port}",
    ]
    with running(command, folder, port):

        def post(path, body):
            connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
            connection.request("POST", path, json.dumps(body))
            with connection.getresponse() as response:
                value = json.load(response)["value"]
            connection.close()
            assert response.status == 200, value
            return value

        session = post("/session", {"capabilities": {}})["sessionId"]
        yield lambda name, body: post(f"/session/{session}/{PATHS[name]}", body)


@contextmanager
def running(command, home, port):
    """A connection to a program, which is then ended with all that it started."""
    environment = os.environ | {"HOME": str(home), "TMPDIR": str(home)}
    environment["WEBKIT_DISABLE_DMABUF_RENDERER"] = "1"  # there is no GPU to draw with
    silence = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, start_new_session=True, **silence) as process:
        try:
            with connected(process, port) as connection:
                yield connection
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def connected(process, port):
    """Neither program says when it is ready, so knock until it answers."""
    deadline = time.monotonic() + PATIENCE
    while process.returncode is None and time.monotonic() < deadline:
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), PATIENCE)
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.1)
    raise AssertionError(f"{process.args[0]} did not start")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
