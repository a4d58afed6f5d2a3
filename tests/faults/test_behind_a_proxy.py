"""The proxy files in deploy/, with only their ports and their certificates replaced."""

import json
from random import Random

import httpx
import pytest
from websockets.sync.client import connect

from casenight.engine.record import MAX_BYTES
from casenight.games import GAMES
from casenight.server.limits import Limits
from tests.live import Player, Server, free_port
from tests.proxies import caddy, nginx


@pytest.fixture(scope="module", params=[nginx, caddy])
def site(request, tmp_path_factory):
    """The first node is down, so the second must be found."""
    folder = tmp_path_factory.mktemp("proxy")
    with (
        Server(folder, "--trusted-proxy=127.0.0.1") as node,
        request.param(folder, [free_port(), node.port]) as proxy,
    ):
        yield proxy
    assert "check_the_proxy" not in node.log.read_text(encoding="utf-8")


def browser(site, address="127.0.0.1"):
    transport = httpx.HTTPTransport(verify=site.tls, local_address=address)
    return httpx.Client(base_url=site.url, transport=transport, timeout=60)


def test_a_page_plays_a_whole_game_over_tls_with_a_secure_cookie(site):
    with browser(site) as http:
        made = http.post("/api/players", json={"name": "Bo"}, headers={"Origin": site.url})
        assert "secure" in made.headers["set-cookie"].lower()
        ada = Player(http, "Ada")
        state = ada.next_decision(code := ada.host("caper", 2, bots=["easy"]))
        assert state["link"] == f"{site.url}/t/{code}"
        assert http.get("/metrics").status_code == 404

        url = f"{site.url.replace('https', 'wss')}/api/tables/{code}/live"
        page = {"Cookie": f"casenight={ada.token}", "Origin": site.url}
        with connect(url, ssl=site.tls, additional_headers=page, proxy=None) as live:
            assert json.loads(live.recv(60))["seat"] == 0
            plan = {"type": "plan", "word": state["view"]["ideas"][0]}
            live.send(json.dumps({"prompt": state["prompt"]["id"], "action": plan}))
            assert json.loads(live.recv(60))["seq"] > state["seq"]
            rng = Random(0)
            ada.play(code, lambda state: GAMES["caper"].bots["normal"](state, rng))
            while json.loads(live.recv(60))["status"] != "over":
                pass
        assert ada.call("GET", f"/api/tables/{code}/verify")["sound"]


def test_a_record_of_the_largest_size_reaches_the_server(site):
    with browser(site) as http:
        answer = http.post("/api/records/open", content=b"{}".ljust(MAX_BYTES))
        assert answer.status_code == 422
        assert "record" in answer.json()["error"]["message"]


def test_limits_count_the_players_own_address_whatever_they_claim(site):
    with browser(site, "127.0.0.2") as guesser, browser(site, "127.0.0.3") as neighbour:
        # Twice the limit, since a new window may begin on the way.
        claims = (f"127.0.1.{n % 250}" for n in range(2 * Limits().wrong_codes.most + 2))
        answers = (
            guesser.get("/api/tables/ZZZZZZ", headers={"X-Forwarded-For": c}) for c in claims
        )
        assert any(answer.status_code == 429 for answer in answers)
        assert neighbour.get("/api/tables/ZZZZZZ").status_code == 404


@pytest.mark.parametrize("proxy", [nginx, caddy])
def test_a_proxy_whose_nodes_are_down_logs_no_table_code(proxy, tmp_path):
    with proxy(tmp_path, [free_port(), free_port()]) as site, browser(site) as http:
        answer = http.get("/api/tables/ABCD2345", headers={"Referer": f"{site.url}/t/ABCD2345"})
        assert answer.status_code in (502, 503)
        assert "ABCD2345" not in site.log.read_text(encoding="utf-8")
