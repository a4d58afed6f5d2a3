import pytest

from casenight.admin.acts import Operator
from casenight.leagues import entries
from casenight.server.limits import Limits, Rate
from tests.leagues.league import Club
from tests.server.night import Caller
from tests.storage.samples import every_row

pytestmark = pytest.mark.anyio


@pytest.fixture
async def club(node):
    return await Club.founded(node, 4)


async def test_people_come_late_sit_out_and_drop_out(club):
    ada, bo, cy, di = club.entrants.values()
    await club.mark(ada, "sitting_out")
    [table] = await club.open_round()
    assert set(table["players"]) == {bo.id, cy.id, di.id}
    ed = await club.enter("Ed")
    await club.mark(bo, "dropped")
    await club.win(table, table["players"].index(bo.id))
    await ada.post("/entrants")
    await club.mark(cy, "sitting_out", by=club.organiser)
    [table] = await club.open_round()
    assert set(table["players"]) == {ada.id, di.id, ed.id}
    best = (await bo.get())["standings"][0]
    assert (best["name"], best["points"], best["status"]) == ("Bo", 30, "dropped")


async def test_entering_twice_is_entering_once_and_dropping_out_unplayed_leaves_no_row(club):
    ada = next(iter(club.entrants.values()))
    assert len((await ada.post("/entrants"))["standings"]) == 4
    assert len((await club.mark(ada, "dropped"))["standings"]) == 3


async def test_nobody_is_put_in_or_out_by_another_entrant_or_back_in_against_their_will(club):
    ada, bo, *_ = club.entrants.values()
    path = f"/entrants/{ada.id}"
    assert await bo.refusal("PATCH", path, {"status": "dropped"}) == (403, "not_organiser")
    await club.mark(ada, "dropped")
    assert await club.organiser.refusal("PATCH", path, {"status": "in"}) == (409, "dropped_out")


async def test_a_removed_entrant_loses_their_seat_and_their_name_goes_until_they_are_let_back(club):
    ada, bo, *_ = club.entrants.values()
    [table] = await club.open_round()
    league = await club.mark(ada, "removed", by=club.organiser)
    assert league["removed"] == [{"player": ada.id, "label": "Ada"}]
    assert "Ada" not in (await bo.request("GET")).text
    state = await ada.at(table["code"]).get()
    assert (state["seat"], state["removed"]) == (None, True)
    assert await ada.refusal("POST", "/entrants", {}) == (403, "removed")
    assert await ada.refusal("PATCH", f"/entrants/{ada.id}", {"status": "in"}) == (403, "removed")
    assert (await ada.get("/api/me/leagues"))["leagues"] == []
    await club.mark(ada, "in", by=club.organiser)
    assert (await ada.get())["your_status"] == "in"


async def test_look_alike_names_have_the_same_labels_in_the_standings_and_at_tables(node):
    club = await Club.founded(node, game="duel")
    for name in ("Ada", "ada", "Аda", "Former player"):
        await club.enter(name)
    tables = await club.open_round()
    labels = {one["player"]: one["label"] for one in (await club.organiser.get())["standings"]}
    assert list(labels.values()) == ["Ada", "ada 2", "Аda 3", "Former player 2"]
    for table in tables:
        seats = (await club.seats(table)[0].get())["seats"]
        assert [seat["label"] for seat in seats] == [labels[who] for who in table["players"]]


async def test_an_erased_entrant_leaves_no_name_and_the_others_keep_their_points(night, club):
    [table] = await club.open_round()
    await club.win(table, 0)
    await club.open_round()
    gone = club.entrants[table["players"][1]]
    export = await gone.get("/api/me/export")
    assert [(one["code"], one["status"]) for one in export["leagues"]] == [(club.code, "in")]
    await gone.call("DELETE", "/api/me")
    response = await club.organiser.request("GET")
    assert gone.id not in response.text
    assert f'"{export["name"]}"' not in response.text
    assert [one["points"] for one in response.json()["standings"]] == [40, 0, 0]


async def test_a_banned_entrant_is_not_seated_until_the_ban_is_lifted(node, club):
    ada, operator = next(iter(club.entrants)), Operator(node.services.registry, "page")
    await operator.ban(ada)
    [table] = await club.open_round()
    assert ada not in table["players"]
    await club.win(table, 0)
    await operator.ban(ada, banned=False)
    assert ada in (await club.open_round())[0]["players"]


@pytest.mark.parametrize("act", ["ban", "erase"])
async def test_the_earliest_entrant_runs_a_league_whose_organiser_is_gone(node, club, act):
    ada, bo, cy, _ = club.entrants.values()
    await club.mark(ada, "dropped")
    await getattr(Operator(node.services.registry, "page"), act)(club.organiser.id)
    assert await cy.refusal("POST", "/rounds", {}) == (403, "not_organiser")
    assert (await bo.post("/rounds"))["organiser"] == {"player": bo.id, "label": "Bo"}


async def test_a_league_goes_with_the_last_of_its_people(night, node):
    club = await Club.founded(node, 1)
    await club.open_round()
    for one in (club.organiser, *club.entrants.values()):
        await one.call("DELETE", "/api/me")
    rows = every_row(night.folder / "data")
    assert rows["leagues"] == rows["entrants"] == rows["league_tables"] == set()


async def test_the_organiser_hands_the_league_to_an_entrant(node, club):
    ada, stranger = next(iter(club.entrants.values())), await node.player()
    assert (await club.organiser.refusal("PATCH", "", {"organiser": stranger.id}))[0] == 404
    await club.organiser.call("PATCH", "", {"organiser": ada.id})
    assert await club.organiser.refusal("PATCH", "", {"name": "Mine"}) == (403, "not_organiser")
    assert (await ada.get("/api/me/leagues"))["leagues"][0]["organiser"]


async def test_a_locked_or_full_league_takes_no_newcomer_but_its_own_back(node, club, monkeypatch):
    ada, newcomer = next(iter(club.entrants.values())), club.caller(await node.player())
    await club.mark(ada, "dropped")
    monkeypatch.setattr(entries, "MOST_ENTRANTS", 4)
    assert await newcomer.refusal("POST", "/entrants", {}) == (409, "league_full")
    await club.organiser.call("PATCH", "", {"locked": True})
    assert await newcomer.refusal("POST", "/entrants", {}) == (403, "locked")
    assert (await ada.post("/entrants"))["your_status"] == "in"


async def test_a_league_finishes_between_rounds_and_can_be_reopened(node, club):
    organiser, newcomer = club.organiser, club.caller(await node.player())
    [table] = await club.open_round()
    assert await organiser.refusal("PATCH", "", {"finished": True}) == (409, "round_running")
    await club.win(table, 0)
    await organiser.call("PATCH", "", {"finished": True})
    assert await organiser.refusal("POST", "/rounds", {}) == (409, "league_finished")
    assert await newcomer.refusal("POST", "/entrants", {}) == (409, "league_finished")
    assert await organiser.refusal("DELETE") == (409, "league_begun")
    await organiser.call("PATCH", "", {"finished": False, "table_size": 2, "options": {"timer": 9}})
    table, _ = await club.open_round()
    assert await club.seats(table)[0].seconds() == 9


async def test_a_league_that_has_not_begun_can_be_deleted(club):
    ada = next(iter(club.entrants.values()))
    assert await ada.refusal("DELETE") == (403, "not_organiser")
    await club.organiser.call("DELETE")
    assert await ada.refusal("GET") == (404, "unknown_league")


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"name": " "}, "blank"),
        ({"name": "x" * 61}, "too_long"),
        ({"game": "chess"}, "unknown_game"),
        ({"table_size": 9}, "bad_seats"),
        ({"options": {"public": True}}, "bad_options"),
        ({"options": {"tutorial": True}}, "bad_options"),
        ({"options": {"timre": 5}}, "bad_options"),
    ],
)
async def test_bad_terms_are_refused_by_name(node, body, code):
    ada, body = await node.player(), {"name": "Club", "game": "dare", **body}
    assert await ada.refusal("POST", "/api/leagues", body) == (422, code)
    assert (await ada.get("/api/me/leagues"))["leagues"] == []


async def test_an_address_that_guesses_codes_finds_only_its_own_leagues(night):
    node = await night.node(limits=Limits(wrong_codes=Rate(1, 60, "wrong codes")))
    club = await Club.founded(node, 1)
    assert await node.stranger.refusal("GET", "/api/leagues/22222222") == (404, "unknown_league")
    assert await club.caller(node.stranger).refusal("GET") == (429, "rate_limited")
    for one in (club.organiser, *club.entrants.values()):
        assert (await one.get(f"/api/leagues/{club.code.lower()}."))["code"] == club.code


async def test_at_a_members_site_only_the_organisers_link_lets_new_players_in(night):
    node = await night.node(password="sesame")

    async def join(**way_in):
        response = await node.stranger.request("POST", "/api/players", {"name": "Ada", **way_in})
        made = response.json()
        return "id" in made and Caller(
            node, {"authorization": f"Bearer {made['token']}"}, made["id"]
        )

    async def invitation(caller):
        return (await caller.get())["link"].partition("#invitation=")[2]

    olga = await join(password="sesame")
    club = Club(node, olga, (await olga.post("/api/leagues", name="Club", game="dare"))["code"])
    first = await invitation(club.organiser)
    ada = club.caller(await join(invitation=first))
    await ada.post("/entrants")
    assert not await invitation(ada)
    await club.mark(ada, "removed", by=club.organiser)
    second = await invitation(club.organiser)
    assert not await join(invitation=first)
    assert await join(invitation=second)
    await club.organiser.call("PATCH", "", {"locked": True})
    assert not await join(invitation=second)
