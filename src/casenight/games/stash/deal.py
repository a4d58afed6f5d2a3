"""Setting up, and everything else that chance decides."""

from typing import Final

from casenight.engine.chance import Chance
from casenight.games.stash import events as e
from casenight.games.stash.cards import CARDS, CREW, INDEX, KINDS, LOCATIONS, METHODS
from casenight.games.stash.floor_plan import PASSAGES, house
from casenight.games.stash.options import StashOptions
from casenight.games.stash.state import State

RULES_VERSION: Final = 1
TOKEN_STARTS: Final = ("workshop", "library", "kitchen", "wine-cellar", "boathouse", "observatory")


def set_up(seats: int, options: StashOptions, chance: Chance) -> list[e.StashEvent]:
    opened = e.Opened(
        seat=None,
        rules=RULES_VERSION,
        seats=seats,
        plan=house(),
        cards=dict(KINDS),
        tokens=TOKEN_STARTS if options.board else (),
        must_move=options.must_move,
        turn_seconds=options.turn_seconds,
        show_seconds=options.pace.reply,
        resume_seconds=options.pace.resume,
        board=options.board,
        face_up=options.face_up,
        everyone_shows=options.everyone_shows,
        accuse_anywhere=options.accuse_anywhere,
    )
    start = roll_for_first(seats, chance) if options.board else [draw_for_first(seats, chance)]
    return [opened, deal(seats, chance, even=options.face_up), *start]


def deal(seats: int, chance: Chance, *, even: bool = False) -> e.Dealt:
    """With `even`, the cards that would make some hands larger lie face up."""
    draws = chance.draws("deal")
    stash = draws.pick(CREW), draws.pick(METHODS), draws.pick(LOCATIONS)
    pile = draws.shuffled(card for card in CARDS if card not in stash)
    corners = {corner: pile.pop() for corner in PASSAGES} if seats == 2 else {}
    left_over = [pile.pop() for _ in range(len(pile) % seats if even else 0)]
    face_up = tuple(sorted(left_over, key=INDEX.__getitem__))
    # Any other cards left over go to the first seats of this order.
    order = draws.shuffled(range(seats))
    hands = tuple(
        tuple(sorted(pile[order.index(seat) :: seats], key=INDEX.__getitem__))
        for seat in range(seats)
    )
    return e.Dealt(None, tuple(map(len, hands)), hands, stash, dict(corners), face_up)


def draw_for_first(seats: int, chance: Chance) -> e.TurnBegan:
    """A quick case has no dice, so the first player is drawn by lot."""
    return e.TurnBegan(chance.draws("lot").below(seats), 1)


def roll_for_first(seats: int, chance: Chance) -> list[e.StashEvent]:
    """The highest roll goes first; those tied for it roll again."""
    rolls: list[e.RolledForFirst] = []
    contenders = list(range(seats))
    while len(contenders) > 1:
        latest = [
            e.RolledForFirst(seat, dice(chance, "first", count))
            for count, seat in enumerate(contenders, len(rolls))
        ]
        highest = max(sum(roll.dice) for roll in latest)
        contenders = [roll.seat for roll in latest if sum(roll.dice) == highest]
        rolls += latest
    return [*rolls, e.TurnBegan(contenders[0], 1)]


def dice(chance: Chance, purpose: str, counter: int) -> e.Dice:
    draws = chance.draws(purpose, counter)
    return draws.below(6) + 1, draws.below(6) + 1


def dice_of_turn(state: State, chance: Chance) -> e.Dice:
    return dice(chance, "roll", state.turn.number)


def follows_chance(state: State, event: e.StashEvent, chance: Chance) -> bool:
    match event:
        case e.Dealt():
            return event == deal(state.seats, chance, even=state.opening.face_up)
        case e.TurnBegan(number=1) if not state.opening.board:
            return event == draw_for_first(state.seats, chance)
        case e.RolledForFirst():
            return event.dice == dice(chance, "first", state.opening_rolls)
        case e.Rolled():
            return event.dice == dice_of_turn(state, chance)
        case _:
            return True
