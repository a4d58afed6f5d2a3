"""Judges an answer, and finds a clue that a wrong one breaks."""

from itertools import combinations

from casenight.engine.errors import Illegal, Malformed
from casenight.engine.prose import listing
from casenight.engine.puzzle import BrokenClue
from casenight.games.caper import words
from casenight.games.caper.drafts import read_caper, read_word
from casenight.games.caper.marks import ABSENT, RIGHT, mark
from casenight.games.caper.puzzle.shapes import CaperPuzzle, GuessClue
from casenight.games.caper.puzzle.steps import Evidence
from casenight.games.caper.puzzle.wording import ORDINALS, TAKEN
from casenight.games.caper.puzzle.words import PLACES, stealable, takeable


def check(puzzle: CaperPuzzle, caper: str, typed: str) -> BrokenClue | None:
    typed = "".join(words.as_listed(typed).split())
    if typed == caper:
        return None
    try:
        word = read_word(typed, words.RULES)
    except Illegal as refusal:
        raise Malformed(refusal.message, refusal.code) from refusal
    evidence = Evidence(puzzle)
    for number, guess in evidence.guesses.items():
        if mark(guess.word, word) != guess.marks:
            return BrokenClue(_against_guess(guess, word), (number,))
    try:
        read_caper(word, puzzle.grid, words.RULES)
    except Illegal as refusal:
        return BrokenClue(refusal.message)
    return _against_catches(evidence, word)


def _against_guess(guess: GuessClue, word: str) -> str:
    earned = mark(guess.word, word)
    at = next(at for at in PLACES if earned[at] != guess.marks[at])
    guessed, letter, place = guess.word.upper(), guess.word[at].upper(), ORDINALS[at]
    if guess.marks[at] == ABSENT:
        return f"{guessed} shows that the Caper has no {letter}."
    if guess.marks[at] == RIGHT:
        return f"{guessed} shows that the {place} letter is {letter}."
    if earned[at] == RIGHT:
        return f"{guessed} shows that the {place} letter is not {letter}."
    return f"{guessed} shows that the Caper has the letter {letter}."


def _against_catches(evidence: Evidence, word: str) -> BrokenClue:
    """The fewest catches that the word cannot be stolen with."""
    grid, missing, catches = evidence.puzzle.grid, evidence.puzzle.missing, evidence.catches
    sets = (some for size in range(len(catches)) for some in combinations(catches, size + 1))
    numbers = next(
        (some for some in sets if not stealable(word, grid, missing, [catches[n] for n in some])),
        None,
    )
    if numbers is None:
        # Only a word that joined the dictionary after the puzzle was made gets this far.
        raise Malformed(f"{word.upper()} fits, but is newer than this puzzle. Find another word.")
    cards, given = listing(grid[catches[n].card].upper() for n in numbers), word.upper()
    kind = TAKEN[catches[numbers[0]].thief_card]
    able = [letter for letter in word if any(letter in takeable(catches[n], grid) for n in numbers)]
    if len(numbers) == 2 and len(able) == 1:
        only = able[0].upper()
        text = f"{cards} each gave a letter, but only the one {only} in {given} fits either."
    elif len(numbers) > 1:
        text = f"{cards} each gave a letter of its own, and {given} cannot be stolen that way."
    elif takeable(catches[numbers[0]], grid).isdisjoint(word):
        text = f"{cards} gave a {kind}, but {given} has none of its {kind}s."
    else:
        text = f"{cards} gave a {kind}, which leaves too few cards for the rest of {given}."
    return BrokenClue(text, numbers)
