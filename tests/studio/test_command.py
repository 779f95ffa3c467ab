import os
import re
import signal
import socket
import subprocess
import sys

import httpx
import pytest

from cardsmith.studio import server
from tests.studio.helpers import HERON, PATIENCE


def test_a_busy_port_is_a_clear_error(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("studio", "--port", port, "--no-browser")
    assert result.exit_code == 1
    assert f"port {port} is in use" in result.output


def test_with_no_port_given_a_busy_default_is_passed_over(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(server, "DEFAULT_PORT", taken.getsockname()[1])
        with server.listen() as listener:
            assert listener.getsockname()[1] > taken.getsockname()[1]


@pytest.mark.parametrize(("folder", "words"), [("nowhere", "no folder"), ("a.yaml", "is a file")])
def test_the_folder_must_be_one(run, tmp_path, folder, words):
    (tmp_path / "a.yaml").touch()
    result = run("studio", folder, "--no-browser")
    assert (result.exit_code, words in result.output) == (1, True)


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C to a process group")
@pytest.mark.parametrize("working", [False, True], ids=["worker starting", "worker busy"])
def test_ctrl_c_ends_it_and_its_workers_quietly(folder, working):
    studio = subprocess.Popen(
        [sys.executable, "-m", "cardsmith", "studio", folder, "--port", "0", "--no-browser"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run that was started in the background passes on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    try:
        address = re.search(r"http://127\.0\.0\.1:\d+", studio.stdout.readline())[0]
        search = {"path": "a.yaml", "text": HERON, "budget": 600}
        with (
            httpx.Client(headers={"Origin": address}, timeout=PATIENCE, trust_env=False) as client,
            client.stream("POST", f"{address}/api/tune", json=search) as answer,
        ):
            lines = answer.iter_lines()
            if working:
                next(lines)
            os.killpg(studio.pid, signal.SIGINT)
            # The pipes close only when every process that shares them has ended.
            _, errors = studio.communicate(timeout=PATIENCE)
        assert (studio.returncode, errors) == (0, "")
    finally:
        studio.kill()
