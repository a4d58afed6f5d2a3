"""Whether claiming the Badge pays: the same positions are played on with a claim, and without one.

The positions come from Hard playing itself at three and four seats, at the start of a turn in which
an opponent has the Badge, the Front Line can ask nothing, and two more turns are likely.
"""

import argparse
from itertools import pairwise
from math import inf, sqrt
from random import Random
from statistics import mean, stdev

from casenight.engine.headless import Feed, numbered_seats, play_out
from casenight.engine.match import Match
from casenight.games.secrets.bots.book import measured_book
from casenight.games.secrets.bots.hard import hard
from casenight.games.secrets.cards import INFORMANT, TIMELINE
from casenight.games.secrets.game import SECRETS
from casenight.games.secrets.judge.assessment import Assessment
from casenight.games.secrets.judge.attack import value_of_asking
from casenight.games.secrets.questions import ASKING, questions
from casenight.games.secrets.typed import typed_state

CLAIM = {"type": "claim"}
PLAY_ONS = 2


def lead_after(match, seat, action, rng):
    """The side's final points over the best other side's."""
    match, seats = match.copy(), match.state.seats
    match.play(seat, action)
    play_out(match, [lambda state: hard(state, rng)] * seats)
    scores = match.view(None).scores
    totals = {team: sum(scores[one] for one in team) for team in SECRETS.teams(seats)}
    ours = next(team for team in totals if seat in team)
    return totals.pop(ours) - max(totals.values())


def best_question(position):
    """What the Badge could ask now is worth, in points."""
    return max(
        (
            value_of_asking(position, target, question)
            for target in position.opponents
            for hand in [position.hands[target]]
            for card in (INFORMANT, TIMELINE)[: len(hand.known.held)]
            for question in questions(hand.belief, card, hand.known.held, position.prints)
        ),
        default=0.0,
    )


def trials(seats, seed):
    """For each such position: the worth of the best question, and the points that a claim gains."""
    match, rng = Match.start(SECRETS, seats, seed), Random(seed)
    feed = Feed(match, numbered_seats(seats))
    while not match.over:
        seat = min(match.prompts)
        state = feed.state(seat)
        action, offers = hard(state, rng), match.offers(seat)
        if CLAIM in offers and not any(ASKING.intersection(o.get("card", ())) for o in offers):
            position = Assessment(typed_state(state), measured_book().prior)
            if match.state.badge in position.opponents and position.turns >= 2:
                gains = [
                    lead_after(match, seat, CLAIM, rng) - lead_after(match, seat, action, rng)
                    for _ in range(PLAY_ONS)
                ]
                yield best_question(position), mean(gains)
        match.play(seat, action)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    found = [trial for n in range(games) for trial in trials(3 + n % 2, f"badge {n}")]
    for low, high in pairwise([0, 0.7, 1.4, inf]):
        if len(gains := [gain for worth, gain in found if low <= worth < high]) > 1:
            error = 1.96 * stdev(gains) / sqrt(len(gains))
            print(f"A question worth from {low}: {len(gains)}, {mean(gains):+.2f} ± {error:.2f}")


if __name__ == "__main__":
    main()
