"""Schemathesis against the OpenAPI spec: whatever is sent, no 5xx, and answers as described."""

from random import Random

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from casenight.companion.routes import routes as companion
from casenight.games import GAMES
from casenight.server.openapi import openapi
from tests.manual import ROOT, blocks

SPEC = openapi([companion])
OPERATIONS = [f"{method.upper()} {path}" for path, of in SPEC["paths"].items() for method in of]
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


@pytest.fixture(scope="module")
def schema():
    return schemathesis.openapi.from_dict(SPEC)


@pytest.fixture(scope="module")
def host(server):
    """A player, and a game that they have finished."""
    ada, rng = server.player(), Random(1)
    finished = ada.host("caper", 2, bots=["easy"])
    ada.play(finished, lambda state: GAMES["caper"].bots["easy"](state, rng))
    return ada, finished


@pytest.mark.parametrize("name", OPERATIONS)
def test_no_request_makes_the_server_fail_or_stray_from_its_spec(server, schema, host, name):
    """Made-up codes would find nothing, so requests go to a room, a game and a finished game."""
    method, path = name.split()
    ada, finished = host
    if name == "DELETE /api/me":
        ada = server.player("Cy")
    guest = server.player("Bo")
    codes = [ada.host("stash", 3, start=False), ada.host("caper", 2, guests=[guest]), finished]
    if path.startswith("/api/leagues/"):
        codes = [ada.call("POST", "/api/leagues", {"name": "Club", "game": "caper"})["code"]]
        guest.call("POST", f"/api/leagues/{codes[0]}/entrants", {})
    cases = [schema[path][method].as_strategy(generation_mode=mode) for mode in GenerationMode]

    @settings(max_examples=10, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(st.one_of(cases))
    def check(case):
        for code in codes if "{code}" in path else [None]:
            if code:
                case.path_parameters["code"] = code
            case.call_and_validate(base_url=server.url, headers=ada.headers, checks=CHECKS)

    check()


def test_the_manual_lists_every_route():
    manual = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    for name in OPERATIONS:
        short = name.replace("/api/tables/{code}/", "…/")
        assert f"`{short}`" in manual or f"`{short}?" in manual


def test_the_manuals_first_game_runs(server):
    names = {}
    exec(blocks("docs/api.md", "python")[0].replace("http://127.0.0.1:8000", server.url), names)
    names["http"].close()
    assert names["state"]["events"][0]["seat"] == 0
