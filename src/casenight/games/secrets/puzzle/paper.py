"""A puzzle as plain text, with all the rules that it needs."""

from textwrap import fill

from casenight.games.secrets.puzzle.sentences import each, stated
from casenight.games.secrets.puzzle.shapes import CoverClue, Layout, SecretsPuzzle
from casenight.games.secrets.puzzle.steps import NOW

_WIDTH = 80


def on_paper(puzzle: SecretsPuzzle, layout: Layout) -> tuple[str, str]:
    task = [
        "Five cards lie face down, each with a different Time from 1 to 8. A, B and C are the "
        "Front Line, and D and E the Back Office.",
        f"Only {each(puzzle.prints)} have prints. Name each card’s Time.",
    ]
    if any(isinstance(clue, CoverClue) for clue in puzzle.clues):
        task.append(
            "Three cards are picked up and laid again in the same places, in any order. Each clue "
            "is about the cards as they lay at the time, and the answer is how they lie at the end."
        )
    clues = [f"{number}.  {stated(clue)}" for number, clue in enumerate(puzzle.clues, 1)]
    answer = ", ".join(f"{card} = {time}" for card, time in zip(NOW, layout, strict=True))
    return "\n".join([fill(" ".join(task), _WIDTH), "", *clues]), answer
