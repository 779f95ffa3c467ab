"""A second loopback address stands for the network, so nothing here leaves this computer."""

import re
import socket
import subprocess
import sys

import httpx
import pytest
from starlette.routing import Route

from cardsmith.documents.diagnostics import InputError
from cardsmith.studio import network
from cardsmith.studio.server import make_app
from tests.studio.helpers import PATIENCE, serving

SECOND = "127.0.0.2"


@pytest.fixture
def second():
    try:
        socket.create_server((SECOND, 0)).close()
    except OSError:
        pytest.skip("this system has only one loopback address")


@pytest.fixture
def no_sockets(monkeypatch):
    """Choosing an address opens no socket and looks no name up."""
    for name in ("socket", "getaddrinfo", "gethostbyname", "gethostbyname_ex", "gethostbyaddr"):
        monkeypatch.delattr(socket, name)


@pytest.fixture
def tablet(folder, second):
    """A device that has not yet shown the key. `tablet.key` is it."""
    shared = network.network_at(SECOND)
    with serving(folder, network=shared) as own:
        address = own.replace("127.0.0.1", SECOND)
        origin = {"Origin": address.rstrip("/")}
        with httpx.Client(base_url=address, headers=origin, trust_env=False) as client:
            client.key, client.own = shared.key, own
            yield client


def write(client, **headers):
    return client.put("/api/file", json={"path": "a.yaml", "text": "a"}, headers=headers)


def test_without_the_key_a_device_gets_nothing(tablet, folder):
    for path in (
        "/",
        "/?key=",
        "/?key=é",
        "/main.js",
        "/api/files",
        f"/api/files?key={tablet.key}",
    ):
        answer = tablet.get(path)
        assert (answer.status_code, "needs its key" in answer.text) == (401, True)
    assert write(tablet).status_code == 401
    assert list(folder.iterdir()) == []


def test_no_route_answers_a_wrong_key(tablet, folder):
    tablet.cookies.set(f"cardsmith-{tablet.base_url.port}", tablet.key[:-1])
    routes = [route for route in make_app(folder).routes if isinstance(route, Route)]
    answers = [tablet.request(way, route.path) for route in routes for way in route.methods]
    assert {answer.status_code for answer in answers} == {401}


def test_a_device_cannot_pass_for_this_computer(tablet):
    headers = {"Host": "localhost:1", "Origin": "http://localhost:1"}
    assert tablet.get("/api/files", headers=headers).status_code == 403


def test_the_link_lets_a_device_in_and_the_other_guards_hold(tablet, folder):
    welcome = tablet.get(f"/?key={tablet.key.upper()}")
    assert (welcome.status_code, welcome.headers["location"]) == (303, "/#/screen")
    assert "HttpOnly" in welcome.headers["set-cookie"]
    assert write(tablet, Origin="http://other.test").status_code == 403
    assert write(tablet, Host="other.test", Origin="http://other.test").status_code == 403
    assert list(folder.iterdir()) == []
    assert write(tablet).status_code == 200
    assert (folder / "a.yaml").read_text("utf-8") == "a"


def test_this_computer_needs_no_key(tablet):
    assert httpx.get(f"{tablet.own}api/files", trust_env=False).status_code == 200


def test_it_is_off_unless_asked_for(studio, second):
    # The port is free at the second address only if the studio does not listen there.
    socket.create_server((SECOND, httpx.URL(studio).port)).close()


@pytest.mark.parametrize("address", ["0.0.0.0", "100.64.0.1", "127.0.0.1", "tablet", "", "::"])
def test_only_an_address_on_a_private_network_will_do(address, no_sockets):
    with pytest.raises(InputError, match=r"not an address.*such as 192\.168\.1\.20"):
        network.network_at(address)


def test_the_likeliest_private_address_is_taken_and_each_key_is_new(monkeypatch, no_sockets):
    own = ["127.0.1.1", "169.254.3.4", "100.64.0.1", "172.17.0.1", "192.168.1.20", "10.0.0.2"]
    monkeypatch.setattr(network, "_own_addresses", lambda: own)
    first, again = network.network_at(), network.network_at()
    assert (first.address, first.key != again.key) == ("192.168.1.20", True)
    del own[3:]
    with pytest.raises(InputError, match="--address"):
        network.network_at()


def test_this_computers_addresses_come_from_its_adapters(no_sockets):
    assert "127.0.0.1" in network._own_addresses()


def test_the_command_prints_the_link_and_a_warning(folder, second):
    options = ["--port", "0", "--no-browser", "--address", SECOND]
    command = [sys.executable, "-m", "cardsmith", "studio", folder, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
        try:
            said = "".join(studio.stdout.readline() for _ in range(5))
            link = re.search(rf"http://{SECOND}:\d+/\?key=\S+", said)[0]
            with httpx.Client(follow_redirects=True, timeout=PATIENCE, trust_env=False) as client:
                assert "cardsmith studio</title>" in client.get(link).text
            assert "never on public Wi-Fi" in said
        finally:
            studio.kill()
