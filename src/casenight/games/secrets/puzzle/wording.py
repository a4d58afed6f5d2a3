"""Each step in words: where to look, and then what follows."""

from collections.abc import Iterator
from typing import NamedTuple

from casenight.engine.prose import listing
from casenight.games.secrets.puzzle import shapes as s
from casenight.games.secrets.puzzle import steps as k
from casenight.games.secrets.puzzle.reasoning import Made, Suppose
from casenight.games.secrets.puzzle.sentences import ROW_NAMES, capitalised, each, either, stated
from casenight.games.secrets.puzzle.steps import NOW, Card, Sheet, Toolkit, times_of


class Told(NamedTuple):
    look: str
    text: str


def tell(toolkit: Toolkit, made: Made) -> Told:
    look, *sentences = _sentences(toolkit, made)
    settled = {card: times for card, times in made.narrowed.items() if len(times) == 1}
    if settled and not _names_what_is_left(made):
        sentences.append(f"Now {_are(settled)}.")
    if made.after != {**made.before, **made.narrowed}:
        times = either(times_of(settled, tuple(settled)))
        if settled.keys() <= set(NOW):
            sentences.append(f"No other card is {times}.")
        else:
            sentences.append(f"No other card was {times} then.")
    return Told(capitalised(look), " ".join(map(capitalised, sentences)))


def _names_what_is_left(made: Made) -> bool:
    """Other steps say what they cross off, which hides that one Time is left."""
    step = made.step
    if isinstance(step, k.Compare):
        return len(made.narrowed) == 1 or len(step.pairs(made.before)) == 1
    if isinstance(step, k.Read):
        return all(len(times) == 1 for times in step.allowed.values())
    return isinstance(step, k.OnlyHolder | k.HeldAcross | k.Follow | Suppose)


def _sentences(toolkit: Toolkit, made: Made) -> Iterator[str]:
    """Where to look, and then the sentences of the step."""
    step, sheet, narrowed, _ = made
    changed = listing(narrowed)
    match step:
        case k.Read():
            yield f"What does clue {_numbers(step)} rule out by itself?"
            yield from _read(toolkit, made)
        case k.Taken():
            time = min(sheet[step.card])
            yield f"{step.card} has one Time left. What does that mean for the other cards?"
            yield f"{step.card} is the {time}, and there is only one {time}."
            yield f"Cross it off {changed}."
        case k.Compare():
            yield f"What does clue {_numbers(step)} leave for {step.one} and {step.other} now?"
            yield from _compare(toolkit, step, made)
        case k.OnlyHolder():
            yield f"Clue {_numbers(step)} puts the {step.time} in a row. Which card can hold it?"
            yield f"The {step.time} is {listing(step.cards, 'or')}, and only {changed} can be it."
        case k.HeldAcross():
            time, clue = step.held.time, _numbers(step.held)
            yield f"Clue {clue} puts the {time} in a row. Where is it on the cover’s other side?"
            yield f"By clue {clue} the {time} is {listing(step.held.cards, 'or')}."
            yield f"So it is also {listing(step.cards, 'or')}, and only {changed} can be it."
        case k.SameThree():
            gone = times_of(sheet, step.cards) - times_of(sheet, step.known)
            yield "The same three cards went into the cover and came out. What can none of them be?"
            yield f"None of {listing(step.known)} can be {either(gone)}."
            yield f"{listing(step.cards)} are the same three cards, so nor can they."
        case k.Follow():
            time = min(sheet[step.card])
            if step.card in NOW:
                yield f"{step.card} is the {time} now. Where did it lie before the cover?"
            else:
                yield f"{step.card} is the {time}. Where did it go in the cover?"
            yield f"{step.card} is the {time}, so one of {listing(step.cards)} is that same card."
            yield f"Only {changed} can be the {time}."
        case k.Share():
            times = times_of(sheet, step.cards)
            yield f"How many Times are left for {listing(step.cards)} together?"
            yield f"{listing(step.cards)} have only {each(times)} between them, and use them all."
            yield f"So {changed} cannot be {either(times)}."
        case k.EitherWay():
            compare, used = step.compare, step.used(sheet)
            ways = ", or ".join(sorted({each(pair) for pair in compare.pairs(sheet)}))
            yield f"List the ways to fit clue {_numbers(step)}. What do they have in common?"
            yield f"By clue {_numbers(step)}, {compare.one} and {compare.other} share {ways}."
            yield f"Whichever way it is, {changed} cannot be {either(used)}."
        case k.Fill():
            times = frozenset((step.one.time, step.other.time))
            cards = listing(step.limits(sheet))
            yield f"Clues {_numbers(step)} put two Times in one row. Which cards can hold them?"
            yield f"Only {cards} can hold the {each(times)}, so they can be nothing else."
        case Suppose():
            yield f"Suppose that {step.card} is the {step.time}, and see what follows."
            yield f"Suppose {step.card} is {step.time}."
            yield from map(_consequence, step.consequences(sheet))
            yield f"So {step.card} is {either(narrowed[step.card])}."
        case _:
            raise TypeError(f"{step} has no wording.")


def _numbers(step: k.Step) -> str:
    return listing(str(clue + 1) for clue in step.clues)


def _are(sheet: Sheet) -> str:
    return listing(f"{card} is {either(times)}" for card, times in sheet.items())


def _clue_of(toolkit: Toolkit, step: k.Step) -> tuple[s.PuzzleClue, str]:
    (number,) = step.clues
    clue = toolkit.puzzle.clues[number]
    return clue, stated(clue, toolkit.cards_at(number))


def _read(toolkit: Toolkit, made: Made) -> Iterator[str]:
    clue, sentence = _clue_of(toolkit, made.step)
    match clue:
        case s.PrintsClue():
            yield sentence
            yield f"Prints are on {each(toolkit.puzzle.prints)}, and on no other Time."
        case s.RowClue(row="front" | "back"):
            row = ROW_NAMES[clue.row]
            yield f"The {clue.time} is in the {row}, so cross it off {listing(made.narrowed)}."
        case _:
            yield sentence


def _compare(toolkit: Toolkit, step: k.Compare, made: Made) -> Iterator[str]:
    yield _clue_of(toolkit, step)[1]
    if len(made.narrowed) == 1:
        (card,) = made.narrowed
        partner: Card = step.other if card == step.one else step.one
        yield f"{_are({partner: made.before[partner]})}, so {_are(made.narrowed)}."
        return
    pairs = step.pairs(made.before)
    if len(pairs) == 1:
        yield f"Only one pair of their Times fits: {_are(made.narrowed)}."
    else:
        one, other = (either(made.before[c] - made.narrowed[c]) for c in (step.one, step.other))
        yield f"So {step.one} cannot be {one}, and {step.other} cannot be {other}."


def _consequence(made: Made) -> str:
    """One link in the chain from a supposition."""
    step, sheet, narrowed, _ = made
    broken = [card for card, times in narrowed.items() if not times]
    match step:
        case k.Taken() if broken:
            return f"Then {step.card} and {broken[0]} are both {min(sheet[step.card])}."
        case k.Taken():
            return f"Then only {step.card} is {min(sheet[step.card])}."
        case k.Compare() if broken:
            both = _are({card: sheet[card] for card in (step.one, step.other)})
            return f"Then {both}, which breaks clue {_numbers(step)}."
        case k.OnlyHolder() if broken:
            return f"Then no card is left for the {step.time} of clue {_numbers(step)}."
        case k.HeldAcross() if broken:
            return f"Then no card is left for the {step.held.time} of clue {_numbers(step.held)}."
        case k.HeldAcross():
            return f"Then by clue {_numbers(step.held)}, {_are(narrowed)}."
        case k.Follow() if broken:
            time = min(sheet[step.card])
            return f"Then {step.card} is {time}, but none of {listing(step.cards)} can be."
        case k.Follow():
            return f"Then across the cover, {_are(narrowed)}."
        case k.SameThree() if broken:
            card = broken[0]
            return f"Then {_are({card: sheet[card]})}, but none of {listing(step.known)} can be."
        case k.SameThree():
            gone = times_of(sheet, step.cards) - times_of(sheet, step.known)
            return f"Then no covered card is {either(gone)}."
        case _ if broken:
            return f"Then clue {_numbers(step)} leaves nothing for {broken[0]}."
        case _:
            return f"Then by clue {_numbers(step)}, {_are(narrowed)}."
