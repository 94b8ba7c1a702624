import signal
import socket
import subprocess
import sys

import httpx2
import pytest


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
def test_it_serves_on_loopback_until_ctrl_c():
    command = [sys.executable, "-m", "letterloom", "serve", "--port", "0", "--title", "Mornings"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as server:
        try:
            address = server.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            assert (
                "<title>Mornings</title>" in httpx2.get(address, trust_env=False, timeout=60).text
            )
            server.send_signal(signal.SIGINT)
            assert (server.communicate(timeout=60)[1], server.returncode) == ("", 0)
        finally:
            server.kill()


def test_a_port_in_use_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli(f"serve --port {taken.getsockname()[1]}")
    assert result.status == 2
    assert "try another --port" in result.err
