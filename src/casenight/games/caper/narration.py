"""Each event in plain English, for the environments' `render`."""

from typing import assert_never

from casenight.games.caper import events as e

_ROLES = ("The Thief", "The Detective")
_RESULTS = {
    "caught": "The Thief is there.",
    "clue": "It was robbed earlier.",
    "miss": "It has not been robbed.",
}


def narrate(event: e.CaperEvent) -> str | None:
    match event:
        case e.Started():
            return "Word Caper: player 0 is the Thief, and player 1 the Detective."
        case e.Dealt():
            cards = [f"{card} {word.upper():8}" for card, word in enumerate(event.grid)]
            return "\n".join("  ".join(cards[row : row + 3]).rstrip() for row in (0, 3, 6))
        case e.Planned(word=word):
            return f"The Thief picks {word.upper()}." if word else "The Thief picks a Caper."
        case e.Stole(letter=str(letter), thief_card=str(thief_card)):
            return (
                f"Round {event.round}. The Thief steals {letter.upper()} from card {event.card}, "
                f"with the {thief_card.title()}."
            )
        case e.Stole():
            return f"Round {event.round}. The Thief steals a letter."
        case e.Asked():
            return f"The Detective asks the Thief: “{event.text}”"
        case e.Answered():
            return _answer(event)
        case e.SentBack():
            return "The Thief sends the question back."
        case e.Searched():
            return f"The Detective searches card {event.card}. {_RESULTS[event.result]}"
        case e.Caught():
            return f"The Thief is caught on card {event.card}, with the {event.thief_card.title()}."
        case e.Guessed():
            return f"The Detective guesses {event.word.upper()}, which is marked {event.marks}."
        case e.TimedOut():
            return f"{_ROLES[event.seat]} runs out of time."
        case e.Revealed():
            return f"{_ROLES[event.seat]} wins. The Caper was {event.caper.upper()}."
        case _:
            assert_never(event)


def _answer(event: e.Answered) -> str:
    if event.seat == e.THIEF:
        return "The Thief says yes." if event.answer else "The Thief says no."
    reply = "Yes." if event.answer else "No."
    if event.about == "caper":
        return f"The Detective asks about the Caper: “{event.text}” {reply}"
    return f"The Detective asks about the robbed word: “{event.text}” {reply}"
