"""The kinds of step that a person takes with the letters, and how hard each is."""

from dataclasses import dataclass
from itertools import combinations
from typing import ClassVar, NamedTuple, TypeAlias

from casenight.games.caper.grid import CARDS, Card
from casenight.games.caper.marks import ABSENT, ELSEWHERE, RIGHT
from casenight.games.caper.puzzle.shapes import CaperPuzzle, CatchClue, GuessClue
from casenight.games.caper.puzzle.words import PLACES, takeable
from casenight.games.caper.words import ALPHABET, CAPER_LENGTH

Letters: TypeAlias = frozenset[str]
NO_LETTER: Letters = frozenset()
EMPTY = "."
LEVELS = CROSSING_OFF, COUNTING, SUPPOSING = range(3)


class Notes(NamedTuple):
    """What is known of the Caper, or what one step adds to that."""

    ringed: Letters = NO_LETTER
    struck: Letters = NO_LETTER
    placed: str = EMPTY * CAPER_LENGTH

    def joined(self, more: "Notes") -> "Notes":
        ringed, struck = self.ringed | more.ringed, self.struck | more.struck
        placed = self.placed
        if more.placed != NOTHING.placed:
            both = zip(placed, more.placed, strict=True)
            placed = "".join([new if old == EMPTY else old for old, new in both])
        return Notes(ringed, struck, placed)


NOTHING = Notes()


def _placing(letter: str, place: int) -> Notes:
    return Notes(placed="".join([letter if at == place else EMPTY for at in PLACES]))


class Source(NamedTuple):
    """Where one of the five letters is known to come from: a catch, or no card at all."""

    letters: Letters
    catch: CatchClue | None = None
    clues: tuple[int, ...] = ()


class Evidence:
    """A puzzle's clues, arranged for reasoning."""

    def __init__(self, puzzle: CaperPuzzle) -> None:
        self.puzzle = puzzle
        numbered = list(enumerate(puzzle.clues))
        self.guesses = {n: clue for n, clue in numbered if isinstance(clue, GuessClue)}
        self.catches = {n: clue for n, clue in numbered if isinstance(clue, CatchClue)}
        self.secret = Source(frozenset(puzzle.missing))
        self.caught = [Source(takeable(c, puzzle.grid), c, (n,)) for n, c in self.catches.items()]
        self.sources = [self.secret, *self.caught]

        self.gives = [frozenset(word) for word in puzzle.grid]
        """By card: the letters that can have come from it."""
        for catch in self.catches.values():
            self.gives[catch.card] = takeable(catch, puzzle.grid)
        self.cards_with = {
            letter: tuple([card for card in CARDS if letter in self.gives[card]])
            for letter in ALPHABET - self.secret.letters
        }

        marked = [(g.word[at], at, g.marks[at]) for g in self.guesses.values() for at in PLACES]
        right = {at: letter for letter, at, mark in marked if mark == RIGHT}
        self.given = Notes(
            frozenset([letter for letter, _, mark in marked if mark != ABSENT]),
            frozenset([letter for letter, _, mark in marked if mark == ABSENT]),
            "".join([right.get(at, EMPTY) for at in PLACES]),
        )
        """What the guesses show, which the keys show too."""
        self.not_at = {(letter, at) for letter, at, mark in marked if mark == ELSEWHERE}

    def places_for(self, letter: str, notes: Notes) -> list[int]:
        return [
            at for at in PLACES if notes.placed[at] == EMPTY and (letter, at) not in self.not_at
        ]

    def unmet(self, notes: Notes) -> list[Source]:
        """The sources that gave a letter which is not ringed yet."""
        return [source for source in self.sources if source.letters.isdisjoint(notes.ringed)]

    def clues_on(self, *cards: Card) -> tuple[int, ...]:
        return tuple(number for number, catch in self.catches.items() if catch.card in cards)


@dataclass(frozen=True)
class Step:
    level: ClassVar[int]

    def adds(self, evidence: Evidence, notes: Notes) -> Notes:
        raise NotImplementedError


@dataclass(frozen=True)
class OneSecret(Step):
    """The Secret Letter is ringed, so the other letters on no card are out."""

    level = CROSSING_OFF

    def adds(self, evidence: Evidence, notes: Notes) -> Notes:
        found = notes.ringed & evidence.secret.letters
        return Notes(struck=evidence.secret.letters - {min(found)}) if found else NOTHING


@dataclass(frozen=True)
class LastLetter(Step):
    """One letter is left that a catch, or the Secret Letter, can be."""

    level = CROSSING_OFF
    source: Source

    def adds(self, evidence: Evidence, notes: Notes) -> Notes:
        left = self.source.letters - notes.struck
        return Notes(ringed=left) if len(left) == 1 else NOTHING


@dataclass(frozen=True)
class LastPlace(Step):
    """A ringed letter has one place left."""

    level = CROSSING_OFF
    letter: str

    def adds(self, evidence: Evidence, notes: Notes) -> Notes:
        if self.letter not in notes.ringed or self.letter in notes.placed:
            return NOTHING
        places = evidence.places_for(self.letter, notes)
        return _placing(self.letter, places[0]) if len(places) == 1 else NOTHING


@dataclass(frozen=True)
class LastForPlace(Step):
    """All five letters are ringed, and one of them is left for a place."""

    level = CROSSING_OFF
    place: int

    def adds(self, evidence: Evidence, notes: Notes) -> Notes:
        if len(notes.ringed) < CAPER_LENGTH:
            return NOTHING
        unplaced = notes.ringed.difference(notes.placed)
        able = [letter for letter in unplaced if self.place in evidence.places_for(letter, notes)]
        return _placing(able[0], self.place) if len(able) == 1 else NOTHING


@dataclass(frozen=True)
class NoRoom(Step):
    """The ringed letters, and one from each source that has none ringed, already make five."""

    level = COUNTING

    def adds(self, evidence: Evidence, notes: Notes) -> Notes:
        unmet = evidence.unmet(notes)
        if not unmet or len(notes.ringed) + len(unmet) < CAPER_LENGTH:
            return NOTHING
        return Notes(struck=ALPHABET.difference(notes.ringed, *(one.letters for one in unmet)))


@dataclass(frozen=True)
class WrongKind(Step):
    """A letter is only on cards that gave the other kind of letter."""

    level = COUNTING

    def adds(self, evidence: Evidence, notes: Notes) -> Notes:
        return Notes(struck=frozenset([one for one, on in evidence.cards_with.items() if not on]))


@dataclass(frozen=True)
class Spent(Step):
    """A ringed letter can only be from one card, which so gave none of its other letters."""

    level = COUNTING
    letter: str
    card: Card

    def adds(self, evidence: Evidence, notes: Notes) -> Notes:
        if self.letter not in notes.ringed:
            return NOTHING
        others = evidence.gives[self.card] - {self.letter}
        return Notes(struck=frozenset([o for o in others if len(evidence.cards_with[o]) == 1]))


@dataclass(frozen=True)
class SameLetter(Step):
    """Two catches have one ringed letter between them, and one place is not accounted for. If
    that held a letter of neither card, both would have given the one letter."""

    level = SUPPOSING
    one: Source
    other: Source

    def adds(self, evidence: Evidence, notes: Notes) -> Notes:
        shared = self.one.letters & notes.ringed
        if len(shared) != 1 or shared != self.other.letters & notes.ringed:
            return NOTHING
        unmet = evidence.unmet(notes)
        if len(notes.ringed) + len(unmet) + 1 < CAPER_LENGTH:
            return NOTHING
        sources = (*unmet, self.one, self.other)
        return Notes(struck=ALPHABET.difference(notes.ringed, *(one.letters for one in sources)))


def steps_for(evidence: Evidence) -> list[Step]:
    """Every step that may come in useful: first for the letters, easiest first, then for places."""
    left = sorted(ALPHABET - evidence.given.struck)
    return [
        OneSecret(),
        *map(LastLetter, evidence.sources),
        NoRoom(),
        WrongKind(),
        *(Spent(one, on[0]) for one in left if len(on := evidence.cards_with.get(one, ())) == 1),
        *(SameLetter(*two) for two in combinations(evidence.caught, 2)),
        *map(LastPlace, left),
        *map(LastForPlace, PLACES),
    ]
