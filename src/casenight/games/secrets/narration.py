"""Each event in plain English, for the environments' `render`."""

from collections.abc import Sequence
from typing import assert_never

from casenight.games.secrets import events as e
from casenight.games.secrets.cards import NAMES

_ROWS = {
    "front": "The {time} a.m. card is in the Front Line.",
    "back": "The {time} a.m. card is in the Back Office.",
    "neither": "The {time} a.m. card is in neither row.",
}


def narrate(event: e.SecretsEvent) -> str | None:
    who = f"Player {event.seat}"
    match event:
        case e.Opened():
            return f"Dirty Little Secrets: {event.seats} players, {event.pool} pieces of Evidence."
        case e.Picked():
            return f"Player {event.first} will go first."
        case e.Arranged(cards=cards):
            return f"{who} lays out {_numbers(cards)}." if cards else f"{who} lays out five cards."
        case e.TurnBegan():
            return f"It is player {event.seat}'s turn."
        case e.Collected():
            return f"{who} collects a piece of Evidence."
        case e.Accused():
            return _accusation(event)
        case e.Used():
            return _use(event)
        case e.Exposed():
            return (
                f"{who} turns up slot {event.slot} of player {event.target} in return. "
                f"It is {event.time} a.m."
            )
        case e.Covered(emptied=emptied, filled=filled, to=to):
            if to is None:
                return (
                    f"{who} mixes the cards of slots {_numbers(emptied)} into {_numbers(filled)}."
                )
            return f"{who} moves the cards of slots {_numbers(emptied)} to {_numbers(to)}."
        case e.Claimed():
            return f"{who} claims the Badge from player {event.target}."
        case e.Ended():
            return f"{who} ends the turn."
        case e.TimedOut():
            return f"{who} runs out of time."
        case e.Discarded():
            return "Nobody has collected for a while, so a piece of Evidence is discarded."
        case e.Revealed():
            return "\n".join(
                f"Player {seat} wins, with a score of {sum(points)}."
                if seat in event.winners
                else f"Player {seat} loses, with a score of {sum(points)}."
                for seat, points in enumerate(event.points)
            )
        case _:
            assert_never(event)


def _accusation(event: e.Accused) -> str:
    claim = (
        f"Player {event.seat} accuses player {event.target} "
        f"of having {event.time} a.m. in slot {event.slot}."
    )
    if event.herring:
        return f"{claim} It is the Red Herring."
    return f"{claim} That is right." if event.correct else f"{claim} That is wrong."


def _use(event: e.CardUse) -> str:
    who, card, target = f"Player {event.seat}", NAMES[event.card], f"player {event.target}"
    if event.badge:
        return f"{who} uses the Badge as {card} on {target}. {_answer(event)}"
    return f"{who} uses {card} on {target}. {_answer(event)}"


def _answer(event: e.CardUse) -> str:
    match event:
        case e.Measured(slots=(one, other)):
            return f"The Times in slots {one} and {other} differ by {event.difference}."
        case e.Dusted(slots=slots):
            return f"Slots with prints: {_numbers(slots)}." if slots else "There are no prints."
        case e.ShookDown():
            return f"Slot {event.slot} is {event.time} a.m."
        case e.Informed():
            return _ROWS[event.row].format(time=event.time)
        case e.Tailed():
            return f"Slot {event.later} is later than slot {sum(event.slots) - event.later}."
        case e.Shuffled():
            one, other = event.slots
            return {
                None: f"Slots {one} and {other} may have been swapped.",
                True: f"Slots {one} and {other} are swapped.",
                False: f"Slots {one} and {other} stay as they were.",
            }[event.swapped]
        case _:
            return f"Player {event.target} hands over a piece of Evidence."


def _numbers(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers))
