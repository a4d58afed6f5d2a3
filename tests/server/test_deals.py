"""Beat my deal: a finished game dealt again, and the board of who solved it."""

import dataclasses
import json

import pytest
from msgspec.structs import replace

from casenight.games import GAMES
from casenight.players.ratings import ratings_consumer
from casenight.storage.pruning import delete_old_games

pytestmark = pytest.mark.anyio
INSTANT = {"bot_pace": "instant"}
QUICK_CASE = {**INSTANT, "board": False}


def idle(state, random):
    """A bot for The Stash that rolls, and never asks or accuses."""
    offers = {offer["type"]: offer for offer in state["prompt"]["offers"]}
    return {"type": "roll" if "roll" in offers else "end"}


@pytest.fixture
async def node(night):
    stash = dataclasses.replace(GAMES["stash"], bots=dict.fromkeys(GAMES["stash"].bots, idle))
    games = [stash, GAMES["caper"], GAMES["secrets"]]
    return await night.node(games=games, consumers=[ratings_consumer(GAMES)])


async def opened(player, game="stash", **body):
    body |= {"game": game}
    table = player.at((await player.call("POST", "/api/tables", body))["code"])
    await player.running.night.settle()
    return table


async def match_at(table):
    return (await table.running.services.registry.find(table.code)).snapshot.match


async def play(table, kind, **fields):
    await table.do(kind, **fields)
    await table.running.night.settle()


async def solve(table, turns=1):
    """Wins a quick case in that many turns."""
    for _ in range(turns - 1):
        await play(table, "end")
    crew, method, location = (await match_at(table)).state.stash
    await play(table, "accuse", crew=crew, method=method, location=location)


async def solved(player, turns=1, options=QUICK_CASE, **body):
    table = await opened(player, game="stash", bots="easy", options=options, **body)
    await solve(table, turns)
    return table


async def board(caller, deal):
    entries = (await caller.call("GET", f"/api/deals/{deal['code']}"))["board"]
    return [(one["place"], one["name"], one["result"], one["turns"]) for one in entries]


async def test_a_repeat_has_the_same_seat_cards_bots_and_rules_and_is_not_rated(node):
    ada, bo = await node.players(2)
    first = await solved(ada, seats=4, seat=2)
    for code in first.code, (await first.post("/deal"))["code"].lower() + ".":
        again = await opened(bo, deal_of=code, options={"rated": True})
        before, state = await first.get(), await again.get()
        assert (state["status"], state["seat"], state["seed"]) == ("playing", 2, None)
        assert [seat["bot"] for seat in state["seats"]] == ["easy", "easy", None, "easy"]
        assert (await match_at(again)).events[1] == (await match_at(first)).events[1]
        assert state["seed_hash"] == before["seed_hash"]
        assert (state["options"]["board"], state["options"]["rated"]) == (False, False)
        assert state["repeat"]
        assert before["repeat"] is None
    await solve(again)
    assert (await again.get("/verify"))["sound"]


async def test_a_rated_game_is_repeated_unrated_with_each_turn_keeping_its_dice(node):
    ada, bo = await node.players(2)
    options = {**INSTANT, "rated": True}
    first = await opened(ada, game="stash", bots="easy", options=options)
    while (await first.get())["view"]["turn_number"] < 13:
        await play(first, "roll")
        await play(first, "end")
    while "accuse" not in [offer["type"] for offer in (await first.get())["prompt"]["offers"]]:
        await play(first, "roll")
        await play(first, "move", to="kitchen")
        if (await match_at(first)).state.location(0) is None:
            await play(first, "end")
    await solve(first)

    again = await opened(bo, game="stash", deal_of=first.code)
    await play(again, "end")
    for _ in range(3):
        await play(again, "roll")
        await play(again, "end")

    async def rolls(table):
        turn, found = 0, set()
        for event in (await table.get())["events"]:
            turn = event["number"] if event["type"] == "turn_began" else turn
            if event["type"] == "rolled" and turn <= 12:
                found.add((turn, event["seat"], *event["dice"]))
        return found

    assert len(await rolls(first)) == 12
    assert len(await rolls(first) & await rolls(again)) == len(await rolls(again)) == 11
    assert (await first.get())["options"]["rated"] is True
    assert (await again.get())["options"]["rated"] is False


async def test_nothing_that_a_friend_is_sent_leads_to_another_table_or_tells_the_answer(
    night, node
):
    (night.folder / "client").mkdir()
    (night.folder / "client/index.html").write_text("<head><title></title></head>")
    node = await night.node(games=node.services.node.games.values())
    ada, bo, cy = await node.players(3)
    first = await solved(ada, turns=2)
    deal = await first.post("/deal")
    second = await opened(bo, deal_of=deal["code"])
    await solve(second)
    third = await opened(cy, deal_of=deal["code"])
    async with node.client() as http:
        page = (await http.get(deal["link"])).text
    assert "Ada solved this deal in 2 turns." in page
    about = page + json.dumps(await cy.call("GET", f"/api/deals/{deal['code']}"))
    assert not any(card in about for card in (await match_at(first)).state.stash)
    sent = about + json.dumps(await third.get())
    for secret in first.code, second.code, ada.id, bo.id, (await first.get())["seed"]:
        assert secret not in sent
    for route in "", "/replay", "/record":
        assert (await cy.refusal("GET", f"/api/tables/{deal['code']}{route}"))[0] == 404


async def test_the_board_ranks_first_goes_by_turns(node):
    ada, bo, cy, di = await node.players(4)
    eve, flo, gus = [await node.player(name) for name in ("Eve", "Flo", "Gus")]
    first = await solved(ada, turns=3)
    deal = await first.post("/deal")
    tables = {one: await opened(one, deal_of=deal["code"]) for one in (bo, cy, di, eve, flo)}
    await solve(tables[bo], 2)
    await solve(tables[cy], 3)
    await tables[di].get("/coach")
    await solve(tables[di], 1)
    await tables[eve].post("/leave")
    for one in ada, bo, eve:
        await solve(await opened(one, deal_of=deal["code"]))
    await solve(await opened(gus, deal_of=deal["code"], bots="hard"))
    assert await board(node.stranger, deal) == [
        (1, "Bo", "solved", 2),
        (2, "Ada", "solved", 3),
        (2, "Cy", "solved", 3),
        (4, "Di", "coached", 1),
        (None, "Eve", "unsolved", None),
        (None, "Flo", "unfinished", None),
    ]
    assert (await tables[bo].post("/deal"))["code"] == deal["code"]


async def test_someone_who_sat_at_the_first_game_does_not_join_another_seats_board(node):
    ada, bo = await node.room(people=2, bots=1, game="stash", **QUICK_CASE)
    await ada.post("/start")
    await node.night.settle()
    if not (await ada.get())["prompt"]:
        await play(bo, "end")
    await solve(ada)
    deal = await ada.post("/deal")
    assert (deal["bots"], deal["against_people"]) == (["normal", "easy"], True)
    assert (await bo.post("/deal"))["seat"] == 1
    await solve(await opened(bo, deal_of=deal["code"]))
    assert await board(bo, deal) == [(1, "Ada", "solved", 1)]


async def test_in_word_caper_a_friend_is_the_detective_and_hunts_the_same_word(node):
    thief, detective = await node.room(people=2, game="caper", **INSTANT)
    await thief.post("/start")
    word = (await thief.get())["view"]["ideas"][0]
    await thief.do("plan", word=word)

    async def hunt(table, thief=None):
        """Goes by the first offer until the last Interrogation, and names the word there."""
        while (match := await match_at(table)).state.step != "last_interrogation":
            (seat,) = match.prompts
            offer = match.offers(seat)[-1]
            fields = {
                name: values[0] for name, values in offer.items() if values and name != "type"
            }
            fields |= {"guess": {"word": other}, "ask": {"text": "has e"}}.get(offer["type"], {})
            await play(table if seat else thief, offer["type"], **fields)
        await play(table, "guess", word=word)

    other = "house" if word.lower() != "house" else "mouse"
    await hunt(detective, thief)
    deal = await thief.post("/deal")
    again = await opened(await node.player("Cy"), "caper", deal_of=deal["code"])
    state = await again.get()
    assert (state["seat"], state["view"]["grid"]) == (1, (await thief.get())["view"]["grid"])
    assert f'"word": "{word}"' not in json.dumps([state, deal])
    assert (await match_at(again)).state.caper == word
    await hunt(again)
    assert await board(again, deal) == [(1, "Bo", "solved", 5), (1, "Cy", "solved", 5)]
    assert (await again.get("/verify"))["sound"]


async def test_a_rematch_of_a_repeat_is_dealt_afresh(node):
    ada, bo = await node.players(2)
    again = await opened(bo, deal_of=(await solved(ada)).code)
    await solve(again)
    rematch = await again.post("/rematch")
    assert rematch["repeat"] is None
    assert rematch["seed_hash"] != (await again.get())["seed_hash"]


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        ({"game": "caper"}, (422, "bad_deal")),
        ({"seats": 5}, (422, "bad_seats")),
        ({"seat": 3}, (422, "bad_seat")),
        ({"options": {"board": True}}, (422, "bad_options")),
        ({"options": {"public": True}}, (422, "bad_options")),
        ({"deal_of": "22222222"}, (404, "unknown_table")),
        ({"deal_of": "2222222222"}, (404, "unknown_deal")),
        ({"deal_of": ""}, (404, "unknown_table")),
    ],
)
async def test_a_repeat_on_other_terms_is_refused_and_changes_nothing(node, body, refusal):
    ada, bo = await node.players(2)
    first = await solved(ada)
    assert (
        await bo.refusal("POST", "/api/tables", {"game": "stash", "deal_of": first.code, **body})
        == refusal
    )
    assert (await first.post("/deal"))["players"] == 1
    assert (await bo.call("GET", "/api/me/export"))["games"] == []


async def test_a_deal_names_its_own_game(node):
    ada, bo = await node.players(2)
    first = await solved(ada)
    hand = (await first.get())["view"]["hand"]
    for code in first.code, (await first.post("/deal"))["code"]:
        state = await bo.call("POST", "/api/tables", {"deal_of": code})
        assert (state["game"], state["view"]["hand"]) == ("stash", hand)
    assert await bo.refusal("POST", "/api/tables", {"deal_of": "2" * 8}) == (404, "unknown_table")
    for body in {}, {"deal_of": None}, {"deal_of": 7}:
        assert await bo.refusal("POST", "/api/tables", body) == (422, "malformed")


async def test_a_game_that_still_runs_cannot_be_repeated(node):
    ada, bo = await node.players(2)
    running = await opened(ada, game="stash", bots="easy")
    assert await bo.refusal("POST", "/api/tables", {"game": "stash", "deal_of": running.code}) == (
        409,
        "not_over",
    )
    assert await running.refusal("POST", "/deal", {}) == (409, "not_over")


async def test_a_game_under_older_rules_cannot_be_repeated(node):
    first = await solved(await node.player())
    events = (await match_at(first)).events
    events[0] = replace(events[0], rules=0)
    assert await first.refusal("POST", "/deal", {}) == (409, "retired_rules")


async def test_a_place_on_a_board_is_exported_and_erased(node):
    ada, bo = await node.players(2)
    deal = await (await solved(ada)).post("/deal")
    again = await opened(bo, deal_of=deal["code"])
    (kept,) = (await bo.call("GET", "/api/me/export"))["deals"]
    assert (kept["deal"], kept["table"]) == (deal["code"], again.code)
    await ada.call("DELETE", "/api/me")
    assert await board(bo, deal) == [(None, "Bo", "unfinished", None)]


async def test_a_link_works_on_another_node_until_its_game_is_pruned(night, node):
    deal = await (await solved(await node.player())).post("/deal")
    other = await night.node(games=node.services.node.games.values())
    assert await board(other.stranger, deal) == [(1, "Ada", "solved", 1)]
    await other.services.node.store.write(lambda c: delete_old_games(c, night.now + 1, night.now))
    assert await other.stranger.refusal("GET", f"/api/deals/{deal['code']}") == (
        404,
        "unknown_deal",
    )
