"""Each event in plain English, for the environments' `render`."""

from typing import assert_never

from casenight.games.stash import events as e
from casenight.games.stash.cards import in_a_sentence
from casenight.games.stash.words import listed


def narrate(event: e.StashEvent) -> str | None:
    who = f"Player {event.seat}"
    match event:
        case e.Opened():
            return f"The Stash: {event.seats} players."
        case e.Dealt():
            return _deal(event)
        case e.TurnBegan():
            return f"Turn {event.number} is player {event.seat}'s."
        case e.Rolled():
            return f"{who} rolls {sum(event.dice)}."
        case e.Moved() | e.Undone():
            return _travel(event)
        case e.Peeked(card=str(card)):
            return f"{who} looks at the face-down card there. It is {in_a_sentence(card)}."
        case e.Peeked():
            return f"{who} looks at the face-down card there."
        case e.Asked():
            return f"{who} asks about {listed(event.cards)}."
        case e.Passed():
            return f"{who} passes."
        case e.Shown(card=card):
            return f"{who} shows player {event.to} {in_a_sentence(card) if card else 'a card'}."
        case e.Unanswered():
            return "Nobody can show a card."
        case e.Accused(correct=True):
            return f"{who} accuses {listed(event.cards)}, and is right."
        case e.Accused():
            return f"{who} accuses {listed(event.cards)}, is wrong, and is out."
        case e.Revealed(winner=winner):
            outcome = "Nobody wins." if winner is None else f"Player {winner} wins."
            return f"{outcome} The stash held {listed(event.stash)}."
        case e.RolledForFirst() | e.TurnEnded():
            return None
        case _:
            assert_never(event)


def _deal(dealt: e.Dealt) -> str:
    lines = [
        f"Player {seat} holds {listed(hand) if hand else f'{size} cards'}."
        for seat, (hand, size) in enumerate(zip(dealt.hands, dealt.hand_sizes, strict=True))
    ]
    if dealt.face_up:
        lines.append(f"Everyone can see {listed(dealt.face_up)}, face up.")
    return "\n".join(lines)


def _travel(event: e.Moved | e.Undone) -> str:
    who = f"Player {event.seat}"
    if isinstance(event, e.Undone):
        return f"{who} takes the move back."
    if event.location is None:
        return f"{who} stops in a corridor."
    if event.passage:
        return f"{who} takes the secret passage to {in_a_sentence(event.location)}."
    return f"{who} goes to {in_a_sentence(event.location)}."
