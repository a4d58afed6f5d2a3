"""A puzzle as plain text, to print."""

from textwrap import fill

from casenight.deduction.explain.wording import Wording
from casenight.engine.prose import listing
from casenight.games.stash.cards import KINDS, NAMES
from casenight.games.stash.puzzle.reading import case_of
from casenight.games.stash.puzzle.shapes import Answer, Puzzle
from casenight.games.stash.words import listed

WIDTH = 80


def on_paper(puzzle: Puzzle, answer: Answer) -> tuple[str, str]:
    case = case_of(puzzle)
    wording = Wording(case)
    hands = listing(f"{player.name} ({player.cards} cards)" for player in case.players)
    task = (
        "One crew member, one method and one location are in the stash. Name them. "
        f"The other cards are dealt to {hands}. You hold {listed(case.hand)}. "
        "A player who passes has none of the three cards asked about. "
        "One who shows a card has at least one of them."
    )
    log = [
        fill(f"{clue + 1:>2}. {wording.entry(clue)}.", WIDTH, subsequent_indent="    ")
        for clue in range(len(case.log))
    ]
    sheet = [" " * 14 + "".join(f"{player.name:^6}" for player in case.players).rstrip()]
    for kind in KINDS.values():
        sheet += [f"{NAMES[card]:<14}" + " [  ] " * len(case.players) for card in kind]
        sheet.append("")
    lines = [fill(task, WIDTH), "", *log, "", *(line.rstrip() for line in sheet[:-1])]
    return "\n".join(lines), ", ".join(NAMES[card] for card in answer)
