from random import Random

import pytest

from casenight.games import GAMES
from tests.faults.tallying import tallies
from tests.faults.worlds import killed
from tests.live import eventually


@pytest.mark.parametrize("deployment", ["laptop", "cluster"])
@pytest.mark.slow
def test_a_node_killed_as_it_delivers_leaves_each_game_acted_on_once(request, deployment):
    """The consumer takes 50 ms, and starts as the last move is answered."""
    world = request.getfixturevalue(deployment)
    node, codes = world.nodes[0], []
    ada, bo = node.player("Ada"), node.player("Bo")
    for _ in range(3):
        codes.append(finish_a_game(ada, bo))
        with killed(node):
            pass
    over, results, tallied = eventually(lambda: tallies(world.store))
    assert over == results == tallied
    assert [tallied[code] for code in codes] == [1, 1, 1]


def finish_a_game(one, other):
    code, bot, rng = (
        one.host("secrets", 2, guests=[other]),
        GAMES["secrets"].bots["easy"],
        Random(1),
    )
    state = one.state(code)
    while state["status"] != "over":
        mover = (one, other)[state["waiting_for"][0]["seat"]]
        state = mover.state(code)
        state = mover.act(state, bot(state, rng))
    return code
