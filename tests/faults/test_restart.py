import time
from random import Random

import psutil

from casenight.games import GAMES
from tests.faults.worlds import killed, two_player_table
from tests.live import eventually


def normal_bot(state):
    return GAMES[state["game"]].bots["normal"](state, Random(state["seq"]))


def test_after_a_kill_every_table_carries_on_with_nothing_lost(laptop):
    [node] = laptop.nodes
    ada, waiting = node.player("Ada"), {}
    room = ada.state(ada.host("stash", 3, start=False))
    for game in GAMES.values():
        bots = ["easy"] * (game.usual_seats - 1)
        state = ada.next_decision(ada.host(game.id, game.usual_seats, bots=bots))
        ada.act(state, action := normal_bot(state))
        waiting[state["code"]] = state, action, ada.next_decision(state["code"])
    workers = psutil.Process(node.process.pid).children(recursive=True)
    with killed(node):
        eventually(lambda: not any(map(is_alive, workers)))
    assert ada.state(room["code"]) == room
    for code, (answered, action, before) in waiting.items():
        ada.act(answered, action)
        assert ada.state(code) == before
        assert ada.play(code, normal_bot)["status"] == "over"


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_downtime_is_not_charged_and_the_clock_then_runs_out_with_nobody_connected(laptop):
    [node] = laptop.nodes
    timer = 3
    mover, before = two_player_table(node.player("Ada"), node.player("Bo"), timer=timer)
    with killed(node):
        time.sleep(timer)
    after = mover.state(before["code"])
    assert (after["seq"], after["prompt"]["id"]) == (before["seq"], before["prompt"]["id"])
    assert after["prompt"]["seconds"] > 0
    with killed(node):
        pass
    # Asking for the table would load it, and the sweep is to find it unasked.
    eventually(lambda: "timeouts_total 0.0" not in mover.request("GET", "/metrics").text)
    assert any(event.get("timed_out") for event in mover.state(before["code"])["events"])
