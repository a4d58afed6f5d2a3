"""What a prompted seat may do. No offer depends on a card that the seat cannot see."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations
from typing import Final

from casenight.engine.events import Seat
from casenight.engine.offers import Offer
from casenight.games.secrets import cards as c
from casenight.games.secrets.cards import FRONT_LINE, SLOTS, TIMES, Slot, Time
from casenight.games.secrets.state import State
from casenight.games.secrets.teams import opponents_of, team_of

CARDS_TO_COVER: Final = 3


def offers(state: State, seat: Seat) -> list[Offer]:
    if state.turn is None:
        return [{"type": "arrange", "cards": None}]
    if seat == state.replying:
        return [{"type": "expose", "slot": state.players[state.turn].face_down}]
    found = list(_single_actions(state, seat))
    if not state.taken:
        found += _whole_turns(state, seat)
    return [*found, {"type": "end"}]


def _single_actions(state: State, seat: Seat) -> Iterator[Offer]:
    """D5, D7 and D9."""
    player = state.players[seat]
    if "collect" not in state.taken:
        yield {"type": "collect"}
    if "accuse" not in state.taken and player.evidence:
        for target in opponents_of(seat, state.seats):
            cards = state.players[target].cards
            if slots := [slot for slot, card in enumerate(cards) if card and not card.safe]:
                yield {"type": "accuse", "seat": (target,), "slot": slots, "time": TIMES}
    for card in player.cards[: len(FRONT_LINE)]:
        if card and not card.face_up and card.time not in state.taken:
            yield from _uses(state, seat, card.time, badge=False)


def _whole_turns(state: State, seat: Seat) -> Iterator[Offer]:
    """D6."""
    yield from _covers(state.players[seat].slots)
    if state.badge == seat:
        for time in c.USABLE:
            yield from _uses(state, seat, time, badge=True)
    elif state.badge is not None:
        yield {"type": "claim"}


def _uses(state: State, seat: Seat, time: Time, badge: bool) -> Iterator[Offer]:
    targets = team_of if time == c.PAPER_SHUFFLE else opponents_of
    for target in targets(seat, state.seats):
        fields = _fields(state, seat, time, target)
        if fields is not None and all(fields.values()):
            yield {"type": "use", "card": (time,), "badge": (badge,), "seat": (target,), **fields}


def _fields(state: State, seat: Seat, time: Time, target: Seat) -> Offer | None:
    """What else there is to choose, or `None` if the card cannot be used on this player."""
    player = state.players[target]
    match time:
        case c.TIMELINE | c.TAIL:
            return {"slots": pairs(player.slots)}
        case c.PRINTS if any(player.cards[slot] for slot in FRONT_LINE):
            return {}
        case c.SHAKEDOWN:
            return {"slot": player.face_down}
        case c.INFORMANT if player.slots:
            return {"time": TIMES}
        case c.PAPER_SHUFFLE:
            return {"slots": pairs(player.face_down), "swap": (False, True)}
        case c.PULL_RANK if player.evidence > state.players[seat].evidence:
            return {}
    return None


@cache
def pairs(slots: tuple[Slot, ...]) -> tuple[tuple[Slot, Slot], ...]:
    return tuple(permutations(slots, 2))


@cache
def _covers(held: tuple[Slot, ...]) -> tuple[Offer, ...]:
    """D8: one offer for each choice of cards to pick up."""
    count = min(CARDS_TO_COVER, len(held))
    return tuple(
        {
            "type": "cover",
            "from": tuple(permutations(lifted)),
            "to": tuple(permutations([s for s in SLOTS if s in lifted or s not in held], count)),
        }
        for lifted in combinations(held, count)
        if lifted
    )
