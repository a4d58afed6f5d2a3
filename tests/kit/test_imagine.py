"""An imagined game fits what the seat knows, follows the rules, and is drawn by the odds."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from casenight import kit
from casenight.games import GAMES
from casenight.games.stash.actions import accuse
from casenight.games.stash.cards import CREW
from casenight.kit.states import fitting_match, read
from tests.kit.positions import every_table, first, positions, state_of
from tests.manual import blocks

DRAWS = 250


def check_each_viewer(game, seats, rules, seed, every):
    """Each kind of event, role and prompt is checked when first met, and then now and then."""
    met = set()
    for match in positions(game, seats, rules, seed):
        for viewer in (0, seats - 1, None):
            phase = type(match.events[-1]), viewer is None, viewer in match.prompts
            if phase in met and len(match.moves) % every:
                continue
            met.add(phase)
            state = state_of(match, viewer)
            world = kit.imagine(state, seed=match.seq)
            assert world.state(viewer) == state
            assert (world.prompted, world.winners) == (sorted(match.prompts), match.winners)


@every_table
def test_the_seats_own_state_in_the_world_is_the_one_given(game, seats, rules):
    check_each_viewer(game, seats, rules, seed=0, every=40)


@pytest.mark.slow
@every_table
def test_that_holds_after_every_move(game, seats, rules):
    for seed in range(1, 30 if game == "caper" else 2):
        check_each_viewer(game, seats, rules, seed, every=1)


def action_behind(real, imagined):
    """The action that causes an imagined move: the real one, with its secrets replaced."""
    event = imagined[0]
    match real["type"]:
        case "show":
            return real | {"card": event.card}
        case "plan":
            return real | {"word": event.word}
        case "steal":
            return real | {f: getattr(event, f) for f in ("card", "letter", "thief_card")}
        case "arrange":
            return real | {"cards": event.cards}
        case "cover":
            return real | {"from": event.emptied, "to": event.to}
        case "use" if "swap" in real:
            return real | {"swap": event.swapped}
    return real


@pytest.mark.parametrize(
    ("game", "seats", "rules", "seed"),
    [
        ("stash", 2, {}, 0),
        ("stash", 4, {"board": False, "everyone_shows": True, "face_up": True}, 0),
        *(("caper", 2, {}, seed) for seed in range(6)),
        ("secrets", 2, {}, 0),
        ("secrets", 4, {}, 0),
    ],
)
def test_the_rules_would_have_produced_every_imagined_event(game, seats, rules, seed):
    *_, whole = positions(game, seats, rules, seed)
    real = type(whole)(whole.game, whole.seed, whole.moves[:-1][: 20 if rules else 60])
    events = fitting_match(read(state_of(real, 1)), Random(seed)).events
    assert events != real.events
    again = type(real)(real.game, real.seed, [])
    for move in real.moves:
        imagined = tuple(events[move.seq - 1 :][: len(move.events)])
        if move.action:
            assert again.decide(move.seat, action_behind(move.action, imagined)).events == imagined
        again.apply(type(move)(move.seq, move.seat, move.action, imagined))


def assert_near(counts, odds):
    """Within four standard errors, and never what is impossible."""
    assert any(0.05 < chance < 0.95 for chance in odds.values())
    assert all(odds.get(outcome) for outcome in counts)
    for outcome, chance in odds.items():
        error = (max(0, chance * (1 - chance)) / DRAWS) ** 0.5
        assert counts[outcome] / DRAWS == pytest.approx(chance, abs=4 * error + 2 / DRAWS), outcome


def worlds(state):
    return [kit.imagine(state, seed) for seed in range(DRAWS)]


def test_hands_are_drawn_by_the_odds_while_a_question_is_still_going_round():
    def awaited(match):
        return match.seq > 30 and match.state.question and 0 not in match.prompts

    match = first("stash", 4, {"board": False, "everyone_shows": True}, awaited)
    state = state_of(match, 0)
    hands = [[world.state(seat)["view"]["hand"] for seat in range(4)] for world in worlds(state)]
    counts = Counter((card, s) for deal in hands for s, hand in enumerate(deal) for card in hand)
    odds = kit.odds(state)["odds"]
    assert_near(counts, {(card, s): odds[card]["players"][s] for card in odds for s in range(4)})
    asked = set(match.state.question.cards)
    assert all(asked & set(deal[holder]) for deal in hands for holder in match.prompts)


def test_capers_and_thefts_are_drawn_by_the_odds():
    match = first("caper", 2, {}, lambda m: m.state.round == 3 and len(m.state.left) > 3)
    state = state_of(match, 1)
    views = [world.state(0)["view"] for world in worlds(state)]
    odds, by_initial = kit.odds(state), Counter()
    for caper, chance in odds["capers"].items():
        by_initial[caper[0]] += chance
    assert all(view["caper"] in odds["capers"] for view in views)
    assert_near(Counter(view["caper"][0] for view in views), by_initial)
    assert_near(Counter(v["thefts"][-1]["card"] for v in views), dict(enumerate(odds["cards"])))


def test_layouts_are_drawn_by_the_odds():
    state = state_of(first("secrets", 2, {}, lambda match: match.seq > 45), 0)
    assert any(event["type"] == "covered" and event["seat"] == 1 for event in state["events"])
    layouts = [world.state(1)["view"]["players"][1]["cards"] for world in worlds(state)]
    counts = Counter((s, card["time"]) for cards in layouts for s, card in enumerate(cards) if card)
    slots = enumerate(kit.odds(state)["cards"][1])
    assert_near(counts, {(s, time): p for s, odds in slots for time, p in (odds or {}).items()})


def play_to_the_end(world, bot):
    while world.prompted:
        seat = world.prompted[0]
        world.play(seat, bot(world.state(seat)))
    return world.state(None)


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_plays_to_the_same_end_and_leaves_its_original_alone(game):
    state = state_of(first(game, GAMES[game].usual_seats, {}, lambda match: match.seq > 9), 1)
    world = kit.imagine(state, seed=1)
    assert world.state(1) == state
    copy = world.copy()
    ending = play_to_the_end(copy, kit.bot("normal", seed=2))
    assert copy.winners == ending["winners"] != []
    assert (world.state(1), world.winners) == (state, [])
    assert play_to_the_end(world, kit.bot("normal", seed=2)) == ending


def test_the_seed_decides_the_deal_and_the_dice_to_come():
    match = next(positions("stash", 3, {}))
    (seat,) = match.prompts

    def drawn(seed):
        world = kit.imagine(state_of(match, seat), seed)
        world.play(seat, {"type": "roll"})
        view = world.state((seat + 1) % 3)["view"]
        return tuple(view["hand"]), tuple(view["dice"])

    assert drawn(np.int64(3)) == drawn(3)
    hands, dice = map(set, zip(*map(drawn, range(8)), strict=True))
    assert len(hands) == 8
    assert len(dice) > 3


def test_an_illegal_action_names_its_cause_and_changes_nothing():
    match = next(positions("stash", 3, {}))
    (seat,) = match.prompts
    world = kit.imagine(state := state_of(match, seat))
    with pytest.raises(kit.IllegalAction, match="not your move"):
        world.play((seat + 1) % 3, {"type": "roll"})
    with pytest.raises(kit.IllegalAction, match='cannot "peek"'):
        world.play(seat, {"type": "peek"})
    with pytest.raises(kit.IllegalAction, match="no seat 3"):
        world.play(3, {"type": "roll"})
    with pytest.raises(kit.IllegalAction, match=r"no seat .*roll"):
        world.play({"type": "roll"}, seat)
    with pytest.raises(ValueError, match="no seat -1"):
        world.state(-1)
    assert world.state(seat) == state


@pytest.mark.anyio
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_a_live_tables_state_serves_as_well_as_the_arenas(night, game):
    node = await night.node(games=[game])
    seats = await node.room(game.usual_seats, game=game.id)
    with pytest.raises(kit.BadState, match="has not started"):
        kit.imagine(await seats[0].get())
    await seats[0].post("/start")
    for _ in range(5):
        state = next(state for state in [await seat.get() for seat in seats] if state["prompt"])
        imagined = kit.imagine(state).state(state["seat"])
        unclocked = state | {"prompt": state["prompt"] | {"seconds": None}}
        assert imagined == {field: unclocked[field] for field in imagined}
        action = kit.action(state, kit.observe(state)["action_mask"].argmax())
        body = {"prompt": state["prompt"]["id"], "action": action}
        await seats[state["seat"]].call("POST", "/actions", body)


def test_the_manuals_search_tells_a_right_accusation_from_a_wrong_one():
    names = {}
    exec(next(b for b in blocks("docs/bots.md", "python") if "kit.imagine" in b), names)

    def solved_by_the_mover(match):
        seat = min(match.prompts, default=0)
        offered = match.prompts and not match.state.question
        return offered and len(kit.odds(state_of(match, seat))["solutions"]) == 1

    match = first("stash", 3, {"board": False, "everyone_shows": True}, solved_by_the_mover)
    state, right = state_of(match, min(match.prompts)), accuse(match.state.stash)
    wrong = right | {"crew": next(card for card in CREW if card != right["crew"])}
    assert [names["chance_to_win"](state, action, 3) for action in (right, wrong)] == [1, 0]
