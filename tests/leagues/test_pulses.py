import pytest

from tests.leagues.league import Club
from tests.server.night import Caller

pytestmark = pytest.mark.anyio

PULSE = "/api/me/leagues/pulse"
NOTHING = {"waiting": [], "in_live_league": False}


def pulse_of(node, entrant):
    return Caller(node, entrant.headers).get(PULSE)


@pytest.mark.parametrize("days", [None, 3])
async def test_a_table_waits_for_an_entrant_until_they_open_it(node, days):
    club = await Club.founded(node, 2, days=days)
    [table] = await club.open_round()
    seat = club.seats(table)[0]
    place, slow = {"code": club.code, "round": 1, "table": 1}, days is not None
    waiting = {"code": table["code"], "place": place, "league": "Thursdays", "slow": slow}
    assert await pulse_of(node, seat) == {"waiting": [waiting], "in_live_league": not slow}
    await seat.socket()
    assert await pulse_of(node, seat) == {"waiting": [], "in_live_league": not slow}


async def test_only_someone_who_may_be_seated_has_to_keep_asking(node):
    club = await Club.founded(node, 2)
    resting, playing = club.entrants.values()
    await club.mark(resting, "sitting_out")
    for caller in resting, club.organiser, node.stranger:
        assert await pulse_of(node, caller) == NOTHING
    assert (await pulse_of(node, playing))["in_live_league"]
    await club.organiser.call("PATCH", "", {"finished": True})
    assert await pulse_of(node, playing) == NOTHING
