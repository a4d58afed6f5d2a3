"""deploy/nginx.conf itself, with only its ports and its certificate replaced."""

import json
import shutil
import socket
import ssl
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from casenight.server.limits import Limits
from tests.live import Player, Server, eventually, free_port

EXAMPLE = Path(__file__).parents[2] / "deploy" / "nginx.conf"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")

pytestmark = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl") and sys.platform == "linux"),
    reason="nginx and openssl are not installed (Debian: nginx, openssl)",
)


def configuration(folder, node, port):
    site = EXAMPLE.read_text(encoding="utf-8")
    for example, here in {
        # The first node is down, so the second must be found.
        "server 127.0.0.1:8000": f"server 127.0.0.1:{free_port()}",
        "# server 127.0.0.1:8001": f"server 127.0.0.1:{node.port}",
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "listen 443 ": f"listen 127.0.0.1:{port} ",
        "/etc/letsencrypt/live/games.example.org": str(folder),
    }.items():
        assert example in site
        site = site.replace(example, here)
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    return (
        f"daemon off; master_process off; pid {folder}/pid; events {{}} "
        f"http {{ access_log off; {paths}\n{site} }}"
    )


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The proxy's port, and a TLS context that trusts its certificate."""
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    certify = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test "
        "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)

    def listening():
        assert nginx.poll() is None, (folder / "errors").read_text(encoding="utf-8")
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with Server(folder, "--trusted-proxy=127.0.0.1") as node:
        (folder / "nginx.conf").write_text(configuration(folder, node, port), encoding="utf-8")
        command = [NGINX, "-p", folder, "-c", "nginx.conf", "-e", folder / "errors"]
        with subprocess.Popen(command) as nginx:
            try:
                eventually(listening)
                yield port, ssl.create_default_context(cafile=folder / "fullchain.pem")
            finally:
                nginx.terminate()


def browser(site, address="127.0.0.1"):
    port, tls = site
    transport = httpx.HTTPTransport(verify=tls, local_address=address)
    return httpx.Client(base_url=f"https://127.0.0.1:{port}", transport=transport, timeout=60)


def test_a_page_plays_over_tls_with_a_secure_cookie(site):
    port, tls = site
    with browser(site) as http:
        assert (
            "secure" in http.post("/api/players", json={"name": "Bo"}).headers["set-cookie"].lower()
        )
        ada = Player(http, "Ada")
        state = ada.next_decision(ada.host("caper", 2, bots=["easy"]))
        assert state["link"] == f"https://127.0.0.1:{port}/t/{state['code']}"
        assert http.get("/metrics").status_code == 404
    url = f"wss://127.0.0.1:{port}/api/tables/{state['code']}/live"
    page = {"Cookie": f"casenight={ada.token}", "Origin": f"https://127.0.0.1:{port}"}
    with connect(url, ssl=tls, additional_headers=page, proxy=None) as live:
        assert json.loads(live.recv(60))["seat"] == 0
        plan = {"type": "plan", "word": state["view"]["ideas"][0]}
        live.send(json.dumps({"prompt": state["prompt"]["id"], "action": plan}))
        assert json.loads(live.recv(60))["seq"] > state["seq"]


def test_limits_count_the_players_own_address_whatever_they_claim(site):
    with browser(site, "127.0.0.2") as guesser, browser(site, "127.0.0.3") as neighbour:
        # Twice the limit, since a new window may begin on the way.
        claims = (f"127.0.1.{n % 250}" for n in range(2 * Limits().wrong_codes.most + 2))
        answers = (
            guesser.get("/api/tables/ZZZZZZ", headers={"X-Forwarded-For": c}) for c in claims
        )
        assert any(answer.status_code == 429 for answer in answers)
        assert neighbour.get("/api/tables/ZZZZZZ").status_code == 404
