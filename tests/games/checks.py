"""What must hold for every game, and the tools that a game's own secrecy tests use."""

import contextlib
import dataclasses
import pickle
from random import Random

import msgspec
import pytest

from casenight.engine.chance import Chance
from casenight.engine.errors import Illegal, Malformed, NotPrompted
from casenight.engine.events import Move, Opening, plain
from casenight.engine.headless import numbered_seats, play_out
from casenight.engine.legal import listed, random_action
from casenight.engine.match import Match
from casenight.engine.offers import actions_in
from casenight.engine.record import read_record
from casenight.engine.replay import positions, record_of, replay
from casenight.engine.verify import verify

JUNK = [None, True, -1, 99, 1.5, "", "no such thing", "\ud800", [], [[]], [9] * 5, {}, "x" * 5000]


def timed(game):
    return game.read_options({"timer": game.timers[0]})


def played_under(game, **rules):
    """The game with these options as its defaults, so that every check plays by them."""
    defaults = [(name, type(value), value) for name, value in rules.items()]
    options = msgspec.defstruct("Ruled", defaults, bases=(game.options,), frozen=True, kw_only=True)
    # A game must pickle, and pickle finds a class by its name.
    options.__module__, globals()["Ruled"] = __name__, options
    return dataclasses.replace(game, options=options)


def random_play(game, seats, seed, *, options=None, timeouts=0.05, max_moves=3000):
    """Yields one match before each move of a random game, and once more at its end."""
    rng = Random(seed)
    match = Match.start(game, seats, f"seed {seed}", options or timed(game))
    while not match.over and len(match.moves) < max_moves:
        yield match
        seat = rng.choice(sorted(match.prompts))
        if match.prompts[seat] and rng.random() < timeouts:
            match.apply(match.time_out(seat))
        else:
            match.play(seat, random_action(match, seat, rng))
    yield match


def random_match(game, seats, seed, **how):
    *_, match = random_play(game, seats, seed, **how)
    return match


def bot_match(game, levels, seed, options=None):
    rng = Random(seed)
    match = Match.start(game, len(levels), f"seed {seed}", options)
    play_out(match, [lambda state, bot=game.bots[level]: bot(state, rng) for level in levels])
    return match


def as_record(match, options=None):
    seats = numbered_seats(match.events[0].seats)
    return record_of(match, seats, options or timed(match.game))


def received(game, moves, viewer):
    """Every byte that a viewer is sent, move by move: events, view, prompt and public clocks."""
    match = Match(game, "held fixed", [])
    seats = numbered_seats(moves[0].events[0].seats)
    for move in moves:
        match.apply(move)
        state = match.seat_state(viewer, seats, after=move.seq - 1)
        clocks = {seat: clock and clock.seconds for seat, clock in match.prompts.items()}
        yield msgspec.json.encode([state, clocks])


def assert_same_bytes(game, moves, twin_moves, viewer):
    """Two histories that differ only in what `viewer` cannot know must look the same to them."""
    assert moves != twin_moves, "the twin changes nothing, so this would prove nothing"
    assert list(received(game, moves, viewer)) == list(received(game, twin_moves, viewer))


def with_events(moves, change):
    """The same moves with `change(event)` in place of each event: a way to make a twin."""
    return [Move(m.seq, m.seat, m.action, tuple(map(change, m.events))) for m in moves]


def viewers(seats):
    return [None, *range(seats)]


def check_every_offer_is_legal(game, seats, seed):
    rng = Random(seed)
    for match in random_play(game, seats, seed):
        for seat in match.prompts:
            assert match.offers(seat)
            for offer in match.offers(seat):
                lists = {k: v for k, v in listed(match, seat, offer).items() if k != "type"}
                assert all(lists.values()), f"an empty list in {offer}"
                sample = {k: rng.sample(list(v), min(2, len(v))) for k, v in lists.items()}
                for action in actions_in({"type": offer["type"], **sample}):
                    assert match.decide(seat, plain(action)).events


def check_everything_else_is_refused(game, seats, seed):
    rng = Random(seed)
    seen = []
    for match in random_play(game, seats, seed):
        before = match.state
        for seat in range(seats):
            if seat not in match.prompts:
                with pytest.raises(NotPrompted):
                    match.decide(seat, seen[-1] if seen else {"type": "end"})
                continue
            action = plain(random_action(match, seat, rng))
            seen.append(action)
            wrong = [rng.choice(JUNK), {"type": "no such type"}, {**action, "extra": 1}]
            for field in action:
                wrong.append({k: v for k, v in action.items() if k != field})
                wrong.append({**action, field: rng.choice([None, 1.5, {}, [[]], "x" * 5000])})
            stale = rng.choice(seen)
            if not any(_may_cover(offer, stale) for offer in plain(match.offers(seat))):
                wrong.append(stale)
            for attempt in wrong:
                with pytest.raises((Illegal, Malformed)):
                    match.decide(seat, attempt)
            # Junk may happen to be legal, but it never crashes and can always be stored.
            with contextlib.suppress(Illegal, Malformed):
                junk = {**action, rng.choice(list(action)): rng.choice(JUNK)}
                msgspec.json.encode(match.decide(seat, junk))
        assert match.state == before


def _may_cover(offer, action):
    return offer.keys() == action.keys() and all(
        values is None or (action[k] == values if k == "type" else action[k] in values)
        for k, values in offer.items()
    )


def check_a_stored_log_gives_the_same_state(game, seats, seed):
    match = random_match(game, seats, seed)
    stored = msgspec.json.encode(match.moves)
    again = Match(game, match.seed, msgspec.json.decode(stored, type=list[Move[game.event_type]]))
    assert again.state == match.state
    assert again.events == match.events
    opening = match.events[0]
    assert isinstance(opening, Opening)
    assert (opening.rules, opening.seats) == (game.version, seats)


def check_everyone_gets_the_same_shapes(game, seats, seed):
    for match in random_play(game, seats, seed):
        views = [match.view(viewer) for viewer in viewers(seats)] + [game.open_view(match.state)]
        assert len({tuple(plain(view)) for view in views}) == 1
        msgspec.json.decode(msgspec.json.encode(views), type=list[game.view_type])
    truth = as_record(match).events
    for viewer in viewers(seats):
        told = match.events_for(viewer)
        assert [(e["seq"], e["type"], list(e)) for e in told] == [
            (e["seq"], e["type"], list(e)) for e in truth
        ]
        msgspec.convert(told, list[game.event_type])
        assert match.seed not in str(told)


def check_a_prompt_closes_only_when_its_seat_acts(game, seats, seed):
    used, before = set(), {}
    for match in random_play(game, seats, seed):
        now = {seat: match.prompt_id(seat) for seat in match.prompts}
        for seat, prompt in now.items():
            if seat in before and seat != match.moves[-1].seat:
                assert prompt == before[seat]
            else:
                assert prompt not in used
        used.update(now.values())
        before = now


def check_a_game_ends_and_its_record_verifies(game, seats, seed):
    match = random_match(game, seats, seed)
    assert match.over
    for team in game.teams(seats):
        assert len({seat in match.winners for seat in team}) == 1
    record = read_record(msgspec.json.encode(as_record(match)))
    verdict = verify(game, record)
    assert verdict.sound, verdict.message
    *_, replayed = positions(game, record)
    assert replayed.state == match.state
    assert replay(game, record, 0).frames[-1].view == match.view(0)


def check_chance_can_be_checked_without_the_rules(game, seats, seed):
    events = random_match(game, seats, seed).events

    def follows(seed):
        state = game.begin(events[0])
        for event in events[1:]:
            if not game.follows_chance(state, event, Chance(seed)):
                return False
            state = game.evolve(state, event)
        return True

    assert follows(f"seed {seed}")
    assert not all(follows(f"another seed {n}") for n in range(20))


def check_a_slow_game_gives_every_decision_a_clock(game, seats, seed):
    """The table stretches each clock to the days. With none, a game could wait for ever."""
    slow = game.read_options({"days": 1})
    for match in random_play(game, seats, seed, options=slow, max_moves=40):
        assert None not in match.prompts.values()


def check_bots_finish_a_game(game, seats, seed):
    levels = list(game.bots)
    assert pickle.loads(pickle.dumps(game)).bots == game.bots
    assert bot_match(game, [levels[(seed + n) % len(levels)] for n in range(seats)], seed).over


def check_bots_can_take_over_any_seat(game, seats, seed):
    rng = Random(seed)
    for match in random_play(game, seats, seed):
        for seat in match.prompts:
            if rng.random() < 0.25:
                bot = rng.choice(list(game.bots.values()))
                action = bot(match.seat_state(seat, numbered_seats(seats)), rng)
                assert match.decide(seat, action, frozenset({seat})).events


CHECKS = [check for name, check in list(globals().items()) if name.startswith("check_")]
"""Each takes (game, seats, seed)."""
