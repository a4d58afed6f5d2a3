"""A node dies with a clock running at one table and bots playing at another."""

import time

from tests.faults.worlds import killed
from tests.live import eventually


def seconds_to_take_over(cluster):
    """From the kill until both tables have moved again. Nobody is connected to either."""
    one, two = cluster.nodes
    ada, bo, onlooker = one.player("Ada"), one.player("Bo"), two.player("Cy")
    with_bots = ada.host("stash", 6, bots=["easy"] * 5, bot_pace="natural", timer=1)
    with_clock = ada.host("stash", 2, guests=[bo], timer=1)

    def since(code, seq):
        return onlooker.call("GET", f"/api/tables/{code}?after={seq}")["events"]

    with killed(one):
        killed_at = time.monotonic()
        bots_at, clock_at = (onlooker.state(code)["seq"] for code in (with_bots, with_clock))
        eventually(lambda: any(event.get("timed_out") for event in since(with_clock, clock_at)))
        eventually(lambda: any(map(_is_a_bots_doing, since(with_bots, bots_at))))
        return time.monotonic() - killed_at


def _is_a_bots_doing(event):
    return event["seat"] != 0 and event["type"] != "turn_began"
