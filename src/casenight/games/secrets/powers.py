"""What each card does. The game gives every answer, truthfully and in public."""

from casenight.engine.events import Seat
from casenight.engine.offers import Action
from casenight.games.secrets import cards as c
from casenight.games.secrets import events as e
from casenight.games.secrets.state import State
from casenight.games.secrets.teams import partner_of


def use(state: State, seat: Seat, action: Action) -> e.CardUse:
    card, target = action["card"], action["seat"]
    used = (seat, card, action["badge"], target)
    player = state.players[target]
    time_at = player.time_at
    match card:
        case c.TIMELINE:
            one, other = sorted(action["slots"])
            return e.Measured(*used, (one, other), abs(time_at(one) - time_at(other)))
        case c.PRINTS:
            front = (slot for slot in player.slots if slot in c.FRONT_LINE)
            return e.Dusted(*used, tuple(s for s in front if time_at(s) in state.opened.prints))
        case c.SHAKEDOWN:
            slot = action["slot"]
            return e.ShookDown(*used, slot, time_at(slot), bool(state.players[seat].face_down))
        case c.INFORMANT:
            rows = {time_at(slot): c.row_of(slot) for slot in player.slots}
            return e.Informed(*used, action["time"], rows.get(action["time"], "neither"))
        case c.TAIL:
            one, other = sorted(action["slots"])
            return e.Tailed(*used, (one, other), max(one, other, key=time_at))
        case c.PAPER_SHUFFLE:
            one, other = sorted(action["slots"])
            return e.Shuffled(*used, (one, other), action["swap"], partner_of(seat, state.seats))
        case c.PULL_RANK:
            return e.PulledRank(*used)
        case _:
            raise ValueError(f"The card at {card} a.m. has no action.")
