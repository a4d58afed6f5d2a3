"""Each step in words: where to look, and then what follows."""

from collections.abc import Iterable
from typing import NamedTuple

from casenight.engine.prose import listing
from casenight.games.caper.puzzle import steps as s
from casenight.games.caper.puzzle.reasoning import Made, in_doubt
from casenight.games.caper.puzzle.steps import EMPTY, Evidence, Notes, Source

TAKEN = {"driver": "vowel", "safecracker": "consonant", "mastermind": "letter"}
ORDINALS = ("first", "second", "third", "fourth", "fifth")


class Told(NamedTuple):
    look: str
    text: str
    clues: tuple[int, ...]


def letters(some: Iterable[str], conjunction: str = "and") -> str:
    return listing(sorted(letter.upper() for letter in some), conjunction)


def tell(evidence: Evidence, made: Made) -> Told:
    step, before, after = made
    struck = after.struck - before.struck
    match step:
        case s.OneSecret():
            secret = letters(before.ringed & evidence.secret.letters)
            return Told(
                "Just one letter of the Caper is on no card. Do you know it already?",
                f"{secret} is on no card, so it is the one Secret Letter. "
                f"Strike out {letters(struck)}.",
                (),
            )
        case s.LastLetter():
            return _last_letter(evidence, step.source, after)
        case s.NoRoom():
            return _no_room(evidence, before)
        case s.WrongKind():
            grid = evidence.puzzle.grid
            cards = [card for card, word in enumerate(grid) if not struck.isdisjoint(word)]
            return Told(
                "A card gives one letter at most. Which letters are only on cards with a catch?",
                f"Every card with {letters(struck, 'or')} gave a different kind of letter, "
                f"and no card gives two. Strike out {letters(struck)}.",
                evidence.clues_on(*cards),
            )
        case s.Spent():
            letter, card = step.letter.upper(), evidence.puzzle.grid[step.card].upper()
            return Told(
                f"Which card can the {letter} have come from?",
                f"The {letter} can only be from {card}, and no card gives two letters. "
                f"No other card can give {letters(struck, 'or')}.",
                evidence.clues_on(*range(len(evidence.puzzle.grid))),
            )
        case s.SameLetter():
            return _same_letter(evidence, step, before)
        case s.LastPlace():
            letter, place = step.letter.upper(), ORDINALS[after.placed.index(step.letter)]
            return Told(
                f"Where can the {letter} go? An O shows where it is not.",
                f"Every other place is taken or has {letter} marked O, so {letter} comes {place}.",
                tuple(n for n, guess in evidence.guesses.items() if step.letter in guess.word),
            )
        case s.LastForPlace():
            letter, place = after.placed[step.place].upper(), ORDINALS[step.place]
            return Told(
                f"You have all five letters. Which of them can come {place}?",
                f"The other letters are placed, or marked O there, so {letter} comes {place}.",
                tuple(evidence.guesses),
            )
        case _:
            raise TypeError(f"{step} has no wording.")


def conclusion(evidence: Evidence, notes: Notes, caper: str) -> Told:
    known, doubtful, word = letters(notes.ringed), in_doubt(notes), caper.upper()
    guesses = tuple(evidence.guesses)
    if EMPTY not in notes.placed:
        return Told("Every letter is in its place.", f"The Caper is {word}.", ())
    if doubtful:
        others = letters(doubtful, "or")
        if evidence.unmet(notes):
            look = f"Make a word of {known}, with {others} as the fifth letter."
        else:
            look = f"Make a word of {known}, with {others} or one of them again."
        return Told(
            look,
            f"Only one word has {known}, no other letter but {others}, and fits the clues: {word}.",
            guesses,
        )
    if len(notes.ringed) < len(caper):
        return Told(
            f"Only {known} are left, so one of them comes twice.",
            f"Only one word made of {known} fits the clues: {word}.",
            guesses,
        )
    return Told(
        f"Make a word of {known}. No letter stands where a guess marked it O.",
        f"Only one word made of {known} fits the marks: {word}.",
        guesses,
    )


def _named(evidence: Evidence, source: Source) -> tuple[str, str]:
    """A catch's card, and the kind of letter that it gave."""
    if source.catch is None:
        raise TypeError("The Secret Letter is from no card.")
    return evidence.puzzle.grid[source.catch.card].upper(), TAKEN[source.catch.thief_card]


def _last_letter(evidence: Evidence, source: Source, after: Notes) -> Told:
    left = source.letters - after.struck
    letter, out = letters(left), source.letters - left
    clues = (*source.clues, *(n for n, g in evidence.guesses.items() if not out.isdisjoint(g.word)))
    if source.catch is None:
        return Told(
            "One letter of the Caper is on no card. Which of those letters are left?",
            f"Of the letters on no card, only {letter} is left. It is the Secret Letter.",
            clues,
        )
    card, kind = _named(evidence, source)
    if out:
        text = f"The {kind} from {card} is not {letters(out, 'or')}, so it is {letter}."
    else:
        text = f"{card} has no {kind} but {letter}, so the Caper has it."
    return Told(f"{card} gave a {kind}. Which can it still be?", text, clues)


def _still_to_come(evidence: Evidence, notes: Notes) -> list[str]:
    """A sentence for each source whose letter is none of those that are known."""
    sentences = []
    for source in evidence.unmet(notes):
        options = letters(source.letters - notes.struck, "or")
        if source.catch is None:
            sentences.append(f"The Secret Letter is another: {options}.")
        else:
            sentences.append(f"{_named(evidence, source)[0]} gave another: {options}.")
    return sentences


def _no_room(evidence: Evidence, before: Notes) -> Told:
    unmet = evidence.unmet(before)
    if unmet == [evidence.secret]:
        look = "Count the letters that you know. Is any of them the Secret Letter?"
    else:
        look = "Count the letters that you know. Does each catch fit one of them?"
    sentences = [
        f"The Caper has {letters(before.ringed)}.",
        *_still_to_come(evidence, before),
        "That makes five, so every other letter is out.",
    ]
    return Told(look, " ".join(sentences), tuple(n for source in unmet for n in source.clues))


def _same_letter(evidence: Evidence, step: s.SameLetter, before: Notes) -> Told:
    (one, _), (other, _) = _named(evidence, step.one), _named(evidence, step.other)
    shared = step.one.letters & before.ringed
    both = letters(shared)
    fresh = (step.one.letters | step.other.letters) - before.struck - shared
    if fresh:
        outcome = f"So the fifth is {letters(fresh, 'or')}, or a second {both}."
    else:
        outcome = f"So the fifth is a second {both}."
    sentences = [
        f"You have {letters(before.ringed)}.",
        *_still_to_come(evidence, before),
        f"Suppose neither {one} nor {other} gave the fifth.",
        f"Then both gave {both}, but the other four letters have just one {both}.",
        outcome,
    ]
    unmet = evidence.unmet(before)
    return Told(
        f"Which of your letters can {one} have given, and which {other}?",
        " ".join(sentences),
        tuple(n for source in (step.one, step.other, *unmet) for n in source.clues),
    )
