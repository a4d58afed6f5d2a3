import json
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
from websockets.sync.client import connect

from tests.faults.takeover import seconds_to_take_over
from tests.faults.worlds import killed, two_player_table
from tests.live import eventually


def socket_at(node, player, code):
    url = f"ws://127.0.0.1:{node.port}/api/tables/{code}/live?company=1"
    return connect(url, additional_headers=player.headers, proxy=None)


def first_frame(socket, wanted):
    while not wanted(frame := json.loads(socket.recv(timeout=60))):
        pass
    return frame


def time_outs(state):
    return sum(event.get("timed_out", False) for event in state["events"])


def test_clocks_and_bots_carry_on_when_their_node_dies(cluster):
    """`bench.faults` holds the time against its target."""
    assert seconds_to_take_over(cluster) < 60


def test_a_node_that_wakes_up_late_does_not_fire_a_deadline_again(cluster):
    one, two = cluster.nodes
    ada, bo, onlooker = one.player("Ada"), one.player("Bo"), two.player("Cy")
    began, timer = time.monotonic(), 3
    code = ada.host("stash", 2, guests=[bo], timer=timer)
    sleeper = psutil.Process(one.process.pid)
    sleeper.suspend()
    try:
        eventually(lambda: time_outs(onlooker.state(code)))
    finally:
        sleeper.resume()
    time.sleep(0.5)  # Its own timer for that deadline is overdue, and fires within this.
    assert 1 <= time_outs(ada.state(code)) <= (time.monotonic() - began) // timer


def test_players_at_different_nodes_see_each_other_and_keep_up_without_the_bus(cluster):
    one, two = cluster.nodes
    seats = {one.player("Ada"): one, two.player("Bo"): two}
    mover, state = two_player_table(*seats)
    [other], code = seats.keys() - {mover}, state["code"]
    with socket_at(seats[mover], mover, code), socket_at(seats[other], other, code) as socket:
        first_frame(socket, lambda frame: frame.get("online") == [0, 1])
        mover.call("POST", f"/api/tables/{code}/chat", {"text": "Hello there"})
        first_frame(socket, lambda frame: "Hello there" in str(frame.get("lines")))
        with killed(cluster.redis):
            rolled = mover.act(state, {"type": "roll"})
            seen = first_frame(socket, lambda frame: "seq" in frame)
    assert seen["events"] == rolled["events"]


def test_while_the_database_is_away_moves_get_503_and_nobody_loses_a_turn(cluster):
    one, two = cluster.nodes
    timer = 4
    mover, before = two_player_table(one.player("Ada"), two.player("Bo"), timer=timer)
    path = f"/api/tables/{before['code']}/actions"
    roll = {"prompt": before["prompt"]["id"], "action": {"type": "roll"}}
    with killed(cluster.postgres):
        refused = mover.request("POST", path, roll)
        assert (refused.status_code, refused.json()["error"]["code"]) == (503, "unavailable")
        assert httpx.get(f"{two.url}/healthz", trust_env=False).status_code == 503
        time.sleep(timer + 2)  # Past the deadline, and past the other node's taking over.
    time.sleep(1.2)  # Long enough for a sweep to find the table, were it overdue.
    assert mover.state(before["code"])["events"] == before["events"]
    assert [event["type"] for event in mover.call("POST", path, roll)["events"]] == ["rolled"]


def test_a_league_is_entered_and_its_round_opened_at_two_nodes_at_once(cluster):
    one, two = cluster.nodes
    olga, entrants = one.player("Olga"), [node.player() for node in (one, two) * 4]
    code = olga.call("POST", "/api/leagues", {"name": "Club", "game": "secrets"})["code"]
    path = f"/api/leagues/{code}"

    def open_round(node):
        url = f"{node.url}{path}/rounds"
        return httpx.post(url, json={}, headers=olga.headers, timeout=60, trust_env=False)

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda player: player.call("POST", f"{path}/entrants", {}), entrants))
        answers = list(threads.map(open_round, (one, two)))
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    for player in entrants:
        [table] = player.call("GET", "/api/me/tables")["tables"]
        assert player.call("GET", f"{path}/pulse")["table"]["code"] == table["code"]
    olga.call("POST", f"{path}/tables/{table['code']}/end", {})
    assert [own["code"] for own in player.call("GET", "/api/me/leagues")["leagues"]] == [code]
    player.call("DELETE", "/api/me")
    assert len(olga.call("GET", path)["standings"]) == 7
