"""Why an action is refused, in the rule book's terms. Only the seat's view is consulted."""

from collections.abc import Set
from typing import TypeGuard

from casenight.engine.errors import Illegal
from casenight.engine.events import Seat
from casenight.engine.offers import Action
from casenight.games.secrets import cards as c
from casenight.games.secrets.cards import FRONT_LINE, NAMES, SLOTS, TIMES
from casenight.games.secrets.offers import CARDS_TO_COVER
from casenight.games.secrets.teams import opponents_of, team_of
from casenight.games.secrets.view import CardView, PlayerView, View

_WHOLE_TURN = "takes a whole turn, and you have already acted in this one."


def preview(view: View, action: Action, bots: Set[Seat]) -> object:
    """Checks a layout (D2), the game's one free field."""
    if action["type"] != "arrange":
        return {}
    cards = action["cards"]
    if not _numbers(cards) or not set(cards) <= set(TIMES):
        raise Illegal("A layout is a list of Times, each a whole number from 1 to 8.")
    if len(cards) != len(SLOTS):
        raise Illegal(f"Keep exactly five cards, not {len(cards)}.")
    if twice := [time for time in cards if cards.count(time) > 1]:
        raise Illegal(f"You own only one {twice[0]} a.m. card.")
    return {}


def explain(view: View, action: Action) -> str | None:
    """The rule that an action outside the offers breaks; `None` if it is merely misshapen."""
    kind = str(action.get("type")).strip().casefold()
    if view.turn is None:
        return None if kind == "arrange" else "Choose your five cards first."
    if view.replying is not None:
        if kind != "expose":
            return "Answer the Shakedown first: pick a card to turn face up."
        return _about_cards(view.players[view.turn], [action.get("slot")], face_down=True)
    match kind:
        case "arrange":
            return "Your cards are already laid out. Cover your tracks to move them."
        case "collect" | "accuse" if kind in view.taken:
            return f"You cannot {kind} twice in one turn."
        case "accuse":
            return _about_accusing(view, view.turn, action)
        case "use":
            return _about_using(view, view.turn, action)
        case "cover" if view.taken:
            return f"Covering your tracks {_WHOLE_TURN}"
        case "cover":
            return _about_covering(view.players[view.turn], action.get("from"), action.get("to"))
        case "claim":
            return _about_claiming(view)
        case _:
            return None


def _about_accusing(view: View, seat: Seat, action: Action) -> str | None:
    target, slot = action.get("seat"), action.get("slot")
    if not view.players[seat].evidence:
        return "An accusation stakes one loose Evidence, and you have none."
    if not _among(target, opponents_of(seat, len(view.players))):
        return "You can accuse only an opponent’s card."
    if _among(slot, view.players[target].safe):
        return "That card was just turned face up. It is safe until its owner has had a turn."
    return _about_cards(view.players[target], [slot])


def _about_using(view: View, seat: Seat, action: Action) -> str | None:
    card = action.get("card")
    if not _among(card, TIMES):
        return None
    if card == c.RED_HERRING:
        return "The Red Herring has no action."
    if action.get("badge") is True:
        if view.badge != seat:
            return "You do not hold the Badge."
        if view.taken:
            return f"Using the Badge {_WHOLE_TURN}"
    elif card in view.taken:
        return f"You cannot use {NAMES[card]} twice in one turn."
    elif CardView(card, face_up=False) not in view.players[seat].cards[: len(FRONT_LINE)]:
        return f"{NAMES[card]} does not lie face down in your Front Line."
    return _about_target(view, seat, card, action)


def _about_target(view: View, seat: Seat, card: int, action: Action) -> str | None:
    target, seats = action.get("seat"), len(view.players)
    if card == c.PAPER_SHUFFLE:
        if not _among(target, team_of(seat, seats)):
            return "Paper Shuffle works only on your own cards or your partner’s."
    elif not _among(target, opponents_of(seat, seats)):
        return f"{NAMES[card]} needs an opponent’s seat."
    player = view.players[target]
    match card:
        case c.TIMELINE | c.TAIL | c.PAPER_SHUFFLE:
            slots = action.get("slots")
            if not _numbers(slots) or len(slots) != 2 or slots[0] == slots[1]:
                return f"{NAMES[card]} needs two different slots."
            return _about_cards(player, list(slots), face_down=card == c.PAPER_SHUFFLE)
        case c.SHAKEDOWN:
            return _about_cards(player, [action.get("slot")], face_down=True)
        case c.PRINTS if not any(player.cards[: len(FRONT_LINE)]):
            return "That player’s Front Line is empty."
        case c.INFORMANT if not any(player.cards):
            return "That player has no cards left."
        case c.PULL_RANK if player.evidence <= view.players[seat].evidence:
            return "Pull Rank works only on an opponent with more loose Evidence than you."
    return None


def _about_covering(player: PlayerView, lifted: object, laid: object) -> str | None:
    count = min(CARDS_TO_COVER, sum(card is not None for card in player.cards))
    if not count:
        return "You have no cards left to cover."
    if not _numbers(lifted) or not _numbers(laid):
        return '"from" and "to" are lists of slots, pair by pair.'
    if {len(lifted), len(set(lifted)), len(laid), len(set(laid))} != {count}:
        return f"Pick up {count} of your cards, and lay each in a slot of its own."
    if any(slot in SLOTS and player.cards[slot] and slot not in lifted for slot in laid):
        return "Lay the cards in the slots that they left, or in empty ones."
    return _about_cards(player, list(lifted))


def _about_claiming(view: View) -> str | None:
    if len(view.players) == 2:
        return "There is no Badge in a two-player game."
    if view.badge is None:
        return "The Badge can be claimed only from a player, and nobody has it yet."
    if view.badge == view.turn:
        return "You already hold the Badge."
    return f"Claiming the Badge {_WHOLE_TURN}" if view.taken else None


def _about_cards(player: PlayerView, slots: list[object], face_down: bool = False) -> str | None:
    for slot in slots:
        if not _among(slot, SLOTS):
            return "A slot is a whole number from 0 to 4."
        card = player.cards[slot]
        if card is None:
            return f"Slot {slot} is empty."
        if face_down and card.face_up:
            return f"The card in slot {slot} is already face up."
    return None


def _among(value: object, numbers: tuple[int, ...]) -> TypeGuard[int]:
    return type(value) is int and value in numbers


def _numbers(value: object) -> TypeGuard[list[int]]:
    return isinstance(value, list | tuple) and all(type(item) is int for item in value)
