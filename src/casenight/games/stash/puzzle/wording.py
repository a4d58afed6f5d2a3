"""Steps in plain English: where to look, and then the step with its reason."""

from collections.abc import Iterable
from typing import Final, assert_never

from casenight.deduction.case.decks import Mask, members
from casenight.deduction.case.model import Case, Question
from casenight.deduction.explain.wording import Wording
from casenight.deduction.sheet import Fact
from casenight.engine.prose import listing
from casenight.games.stash.cards import CARDS, KINDS, Card
from casenight.games.stash.deck import DECK
from casenight.games.stash.puzzle.marks import EVERY_CARD, crossed, facts_of, opposite, ticked
from casenight.games.stash.puzzle.steps import Rule, Step
from casenight.games.stash.words import capitalised, listed

_KIND_NAMES: Final = {"crew": "crew member", "method": "method", "location": "location"}
_NUMBERS: Final = ("no", "one", "two", "three", "four", "five", "six")


def cited(clues: Iterable[int]) -> str:
    """Counted from 1, as the page has them: "clue 3", "clues 3 and 7"."""
    numbers = [str(clue + 1) for clue in sorted(clues)]
    return f"{'clue' if len(numbers) == 1 else 'clues'} {listing(numbers)}"


def claim(case: Case, fact: Fact) -> str:
    return Wording(case).fact(fact)


def where_to_look(case: Case, step: Step) -> str:
    who = _name(case, step.owner)
    match step.rule:
        case Rule.NOBODY_HAS:
            return f"Look for a {_kind(step.cards)} that no player can have."
        case Rule.LAST_OF_KIND:
            return f"See how many {_kind(step.cards)}s could still be in the stash."
        case Rule.ACCUSATION:
            return f"Hold the wrong accusation in {cited(step.clues)} against what you have found."
        case Rule.ONE_OF:
            return f"Which card can {who} have shown in {cited(step.clues)}?"
        case Rule.LAST_OWNER:
            return f"Every {_kind(step.cards)} outside the stash is in somebody’s hand."
        case Rule.HAND_FULL:
            return f"Count the cards that you know {who} has."
        case Rule.HAND_LEFT:
            return f"Count the cards that {who} could still have."
        case Rule.SPOKEN_FOR:
            return f"How much room is left in {who}’s hand, and what has to go in it?"
        case Rule.SHARED_PAIR:
            return f"Compare what can have been shown in {cited(step.clues)}."
        case Rule.SUPPOSE if step.owner == case.stash:
            kind = _kind(step.cards)
            return f"Nothing follows directly. Suppose a {kind} is in the stash, and follow it up."
        case Rule.SUPPOSE:
            return f"Nothing follows directly. Suppose which card {who} showed, and follow it up."
        case _:
            assert_never(step.rule)


def the_step(case: Case, step: Step) -> str:
    who, cards = _name(case, step.owner), _listed(step.cards)
    match step.rule:
        case Rule.NOBODY_HAS:
            return f"No player has {cards}, so that card is in the stash."
        case Rule.LAST_OF_KIND:
            return f"Every other {_kind(step.cards)} is ruled out, so {cards} is in the stash."
        case Rule.ACCUSATION:
            found = _listed(ticked(step.needs, case.stash))
            return (
                f"The accusation in {cited(step.clues)} was wrong, yet {found} are in the stash. "
                f"So {cards} is not."
            )
        case Rule.ONE_OF:
            others = _listed(_asked(case, step.clues[0]) ^ step.cards, "or")
            return (
                f"{who} showed a card in {cited(step.clues)}, and does not have {others}. "
                f"So {who} has {cards}."
            )
        case Rule.LAST_OWNER:
            return (
                f"{capitalised(cards)} is not in the stash, and no other player has that card. "
                f"So {who} has it."
            )
        case Rule.HAND_FULL:
            return f"{who} holds only {_size(case, step)} cards: {cards}. Cross out the rest."
        case Rule.HAND_LEFT:
            size = _size(case, step)
            cards = _listed(EVERY_CARD ^ crossed(step.needs, step.owner))
            return f"{who} holds {size} cards, and only {size} are possible. So {who} has {cards}."
        case Rule.SPOKEN_FOR:
            return _spoken_for(case, step)
        case Rule.SHARED_PAIR:
            both = listing(_name(case, _shower(case, clue)) for clue in step.clues)
            return (
                f"{both} each showed {_listed(step.cards, 'or')} ({cited(step.clues)}). "
                "Between them they have both, so neither card is anywhere else."
            )
        case Rule.SUPPOSE:
            *chain, end = step.refutation
            (supposed,), (refuted,) = facts_of(opposite(step.gives)), facts_of(step.gives)
            then = [_consequence(case, part) for part in chain]
            suppose, so = f"Suppose {claim(case, supposed)}.", f"So {claim(case, refuted)}."
            return " ".join([suppose, *then, _dead_end(case, end), so])
        case _:
            assert_never(step.rule)


def what_goes_wrong(case: Case, end: Step | None) -> str:
    """With a wrong answer in the stash. It names no card, which could give the right one away."""
    if end is None:
        return "The other cards could not be dealt to fit."
    who = _name(case, end.owner)
    match end.rule:
        case Rule.ONE_OF:
            return f"{who} would have had no card to show in {cited(end.clues)}."
        case Rule.ACCUSATION:
            return f"The wrong accusation in {cited(end.clues)} would have been right."
        case Rule.HAND_FULL:
            return f"{who} would need more than {_size(case, end)} cards."
        case Rule.HAND_LEFT:
            return f"{who} would have fewer than {_size(case, end)} cards."
        case _:
            return f"Another {_kind(end.cards)} would be in nobody’s hand."


def _spoken_for(case: Case, step: Step) -> str:
    who, room = _name(case, step.owner), len(step.clues)
    sets = [
        f"{_listed(_asked(case, clue) & step.cards, 'or')} ({cited([clue])})" for clue in step.clues
    ]
    if room == 1:
        return f"{who} has room for one more card, which must be {sets[0]}. Cross out the rest."
    return (
        f"{who} has room for {_NUMBERS[room]} more cards, which must be {'; and '.join(sets)}. "
        "Cross out the rest."
    )


def _consequence(case: Case, step: Step) -> str:
    """A step inside a supposition, more briefly."""
    who, cards = _name(case, step.owner), _listed(step.cards)
    match step.rule:
        case Rule.NOBODY_HAS:
            return f"Then {cards}, in nobody’s hand, is in the stash."
        case Rule.LAST_OF_KIND:
            return f"Then {cards}, the last {_kind(step.cards)} left, is in the stash."
        case Rule.ACCUSATION:
            return f"Then {cards} is not in the stash ({cited(step.clues)})."
        case Rule.ONE_OF:
            return f"Then {who} showed {cards} in {cited(step.clues)}."
        case Rule.LAST_OWNER:
            return f"Then only {who} can have {cards}."
        case Rule.HAND_FULL:
            return f"Then {who}’s hand is full."
        case _:
            return f"Then {who} needs {cards} to make {_size(case, step)} cards."


def _dead_end(case: Case, end: Step) -> str:
    who = _name(case, end.owner)
    match end.rule:
        case Rule.ONE_OF:
            return f"But that leaves {who} nothing to show in {cited(end.clues)}."
        case Rule.ACCUSATION:
            return f"But that makes the wrong accusation in {cited(end.clues)} right."
        case Rule.LAST_OF_KIND:
            return f"But that leaves no {_kind(end.cards)} for the stash."
        case Rule.HAND_FULL:
            return f"But that gives {who} more than {_size(case, end)} cards."
        case Rule.HAND_LEFT:
            return f"But that leaves {who} fewer than {_size(case, end)} cards."
        case _:
            return f"But that leaves nowhere for {_listed(end.cards)}."


def _name(case: Case, owner: int) -> str:
    return "the stash" if owner == case.stash else case.players[owner].name


def _size(case: Case, step: Step) -> str:
    return _NUMBERS[case.players[step.owner].cards]


def _cards(cards: Mask) -> list[Card]:
    return [CARDS[card] for card in members(cards)]


def _listed(cards: Mask, last: str = "and") -> str:
    return listed(_cards(cards), last)


def _kind(cards: Mask) -> str:
    return next(_KIND_NAMES[name] for name, kind in KINDS.items() if _cards(cards)[0] in kind)


def _question(case: Case, clue: int) -> Question:
    question = case.log[clue]
    assert isinstance(question, Question)
    return question


def _asked(case: Case, clue: int) -> Mask:
    return DECK.mask(_question(case, clue).cards)


def _shower(case: Case, clue: int) -> int:
    shower = _question(case, clue).shower
    assert shower is not None
    return shower
