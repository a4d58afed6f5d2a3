"""Entries, facts and arguments in plain English, addressed to the player whose case it is."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from casenight.deduction.case.decks import Card
from casenight.deduction.case.model import Accusation, Case, Has, Lacks, Question
from casenight.deduction.explain.steps import Step
from casenight.deduction.sheet import Fact, Rule
from casenight.engine.prose import listing

_GIVEN: Final = (
    Rule.IN_HAND,
    Rule.NOT_IN_HAND,
    Rule.FACE_UP,
    Rule.PASSED,
    Rule.SHOWN,
    Rule.NOTED,
    Rule.RIGHT_ACCUSATION,
)
_NUMBERS: Final = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class _Claim(NamedTuple):
    """Facts that one clause can state together. `rule` is `None` for what was deduced."""

    rule: Rule | None
    holds: bool
    owners: tuple[int, ...]
    cards: tuple[Card, ...]
    entries: tuple[int, ...] = ()


class Wording:
    def __init__(self, case: Case, by_name: bool = False) -> None:
        """With `by_name`, the reader is someone else, so nobody is "you"."""
        self._case = case
        self._reader = None if by_name else case.me

    def argument(self, goal: Step) -> list[str]:
        """Sentences that lead from what was seen to the goal."""
        if goal.rule in _GIVEN:
            return [_sentence(self._recalled([goal]))]
        sentences: list[str] = []
        latest = None
        for step in goal.in_order():
            if step is not goal and (step.rule in _GIVEN or step.rule is Rule.ELSEWHERE):
                continue
            grounds = [p.premises[0] if p.rule is Rule.ELSEWHERE else p for p in step.premises]
            recalled = self._recalled([ground for ground in grounds if ground.fact != latest])
            before, after = self._frame(step)
            so = "So" if before or recalled or after else "And so"
            clauses = (before, recalled, after, f"{so} {self.fact(step.fact)}")
            sentences += [_sentence(clause) for clause in clauses if clause]
            latest = step.fact
        return sentences

    def by_counting(self, fact: Fact, entries: Sequence[int], with_hand: bool) -> list[str]:
        """States the grounds, for a fact that no chain of simple steps reaches."""
        case, clauses = self._case, []
        for number in entries:
            entry, cited = case.log[number], self._cited([number])
            if not isinstance(entry, Question):
                clauses.append(f"{self.entry(number)} ({cited})")
                continue
            parts = (
                [f"{self._who(entry.passed)} passed on {self.cards(entry.cards)}"]
                if entry.passed
                else []
            )
            one = "one of them" if parts else f"one of {self._bare(entry.cards)}"
            parts += self._showings(entry, one)
            clauses.append(f"{', and '.join(parts)} ({cited})")
        if with_hand and case.me is not None:
            clauses.append(self._clause(_Claim(None, True, (case.me,), case.hand)))
        if case.face_up:
            clauses.append(self._clause(_Claim(Rule.FACE_UP, False, (), case.face_up)))
        clauses.append(
            "From here only counting settles it: in every deal that fits this and the hand sizes, "
            + self.fact(fact)
        )
        return [_sentence(clause) for clause in clauses]

    def entry(self, number: int) -> str:
        match entry := self._case.log[number]:
            case Question(asker, cards, passed):
                answers = [f"{self._who(passed)} passed"] if passed else []
                answers += self._showings(entry, "a card")
                answered = ", and ".join(answers) or "nobody answered"
                clause = f"{self._who([asker])} asked about {self._bare(cards)}: {answered}"
            case Accusation(accuser, cards, correct=True):
                clause = f"{self._who([accuser])} rightly accused {self._bare(cards)}"
            case Accusation(accuser, cards):
                clause = f"{self._who([accuser])} wrongly accused {self._bare(cards)}"
            case Has() | Lacks():
                clause = self.fact(Fact(entry.card, entry.player, isinstance(entry, Has)))
        return _capital(clause)

    def fact(self, fact: Fact) -> str:
        return self._clause(_Claim(None, fact.holds, (fact.owner,), (fact.card,)))

    def cards(self, cards: Iterable[Card], last: str = "and") -> str:
        return listing(map(self._case.deck.spoken, cards), last)

    def _showings(self, question: Question, unseen_card: str) -> list[str]:
        """A clause for each card that was seen, and one for all that were not."""
        clauses = [
            f"{self._who([player])} showed {self.cards([card])}"
            for player, card in question.showings
            if card is not None
        ]
        if unseen := _unseen_showers(question):
            showed = "showed" if len(unseen) == 1 else "each showed"
            clauses.append(f"{self._who(unseen)} {showed} {unseen_card}")
        return clauses

    def _frame(self, step: Step) -> tuple[str, str]:
        """What to say before and after a step's premises."""
        case, owner = self._case, step.fact.owner
        if step.entry is not None:
            entry, cited = case.log[step.entry], self._cited([step.entry])
            if isinstance(entry, Question) and step.rule is Rule.ALL_SHOWN:
                who, asked = self._who(_unseen_showers(entry)), self._bare(entry.cards)
                face_up = [card for card in entry.cards if card in case.face_up]
                after = "Between them they hold all of those cards"
                if step.premises or face_up:
                    after = "Between them they hold the rest of those cards"
                before = f"{who} each showed one of {asked} ({cited})"
                if face_up:
                    before += f", and {self._clause(_Claim(Rule.FACE_UP, False, (), (*face_up,)))}"
                return before, after
            if isinstance(entry, Question):
                return f"{self._who([owner])} showed one of {self._bare(entry.cards)} ({cited})", ""
            return f"{self.entry(step.entry)} ({cited})", ""
        if step.rule in (Rule.HAND_FULL, Rule.HAND_LEFT):
            size, who = case.players[owner].cards, self._who([owner])
            cards = f"{_NUMBERS[size] if size < len(_NUMBERS) else size} card{'s' * (size != 1)}"
            has = "hold" if owner == self._reader else "holds"
            if step.rule is Rule.HAND_FULL:
                return "", f"{who} {has} {'only ' * (size > 0)}{cards}"
            return "", f"That leaves just {cards} for {who}, who {has} that many"
        if step.rule is Rule.KIND_TAKEN:
            return "", f"The {case.deck.stash_name} holds only one card of each kind"
        if step.rule is Rule.KIND_LEFT:
            return "", "Only one card of that kind is left"
        return "", ""

    def _recalled(self, steps: Sequence[Step]) -> str:
        """Joins the cards of one owner, and then the owners of whom the same is said."""
        by_owner: dict[object, _Claim] = {}
        for step in steps:
            card, owner, holds = step.fact
            rule = step.rule if step.rule in _GIVEN else None
            entries = () if rule is None or step.entry is None else (step.entry,)
            claim = by_owner.get((rule, holds, owner), _Claim(rule, holds, (owner,), ()))
            by_owner[rule, holds, owner] = claim._replace(
                cards=(*claim.cards, card), entries=claim.entries + entries
            )
        claims: dict[object, _Claim] = {}
        for claim in by_owner.values():
            key = claim.rule, claim.holds, claim.cards, claim.owners == (self._case.stash,)
            if same := claims.get(key):
                claim = claim._replace(
                    owners=same.owners + claim.owners, entries=same.entries + claim.entries
                )
            claims[key] = claim
        mine_first = sorted(claims.values(), key=lambda claim: self._case.me not in claim.owners)
        clauses = [self._clause(claim) for claim in mine_first]
        if len(clauses) < 2:
            return "".join(clauses)
        mark = ";" if len(clauses) > 2 and any("," in clause for clause in clauses) else ","
        return f"{f'{mark} '.join(clauses[:-1])}{mark} and {clauses[-1]}"

    def _clause(self, claim: _Claim) -> str:
        rule, holds, owners, cards, entries = claim
        are = "is" if len(cards) == 1 else "are"
        if rule is Rule.FACE_UP:
            clause = f"{self.cards(cards)} {are} face up"
        elif owners == (self._case.stash,):
            where = f"the {self._case.deck.stash_name}"
            clause = f"{self.cards(cards)} {are}{'' if holds else ' not'} in {where}"
        elif rule is Rule.PASSED:
            clause = f"{self._who(owners)} passed on {self.cards(cards)}"
        elif rule is Rule.SHOWN:
            clause = f"{self._who(owners)} showed {self.cards(cards)}"
        else:
            if owners == (self._reader,):
                verb = "hold" if holds else "do not hold"
            elif len(owners) == 1:
                verb = "has" if holds else "does not have"
            else:
                verb = "have" if holds else "do not have"
            clause = f"{self._who(owners)} {verb} {self.cards(cards, 'and' if holds else 'or')}"
        return f"{clause} ({self._cited(entries)})" if entries else clause

    def _who(self, players: Iterable[int]) -> str:
        named = self._case.players
        return listing("you" if seat == self._reader else named[seat].name for seat in players)

    def _bare(self, cards: Iterable[Card]) -> str:
        deck = self._case.deck
        return ", ".join(deck.prose.get(card, "").removeprefix("the ") or card for card in cards)

    def _cited(self, entries: Iterable[int]) -> str:
        turns = {entry: self._case.log[entry].turn for entry in entries}
        numbers = sorted({turn for turn in turns.values() if turn is not None})
        one, several = "turn", "turns"
        if None in turns.values():
            numbers, one, several = sorted(entry + 1 for entry in turns), "entry", "entries"
        return f"{one if len(numbers) == 1 else several} {listing(map(str, numbers))}"


def _unseen_showers(question: Question) -> list[int]:
    return [player for player, card in question.showings if card is None]


def _sentence(clause: str) -> str:
    return f"{_capital(clause)}."


def _capital(clause: str) -> str:
    """Only our own words get a capital: a name stays as its owner spells it."""
    return (
        clause[0].upper() + clause[1:] if clause.startswith(("you ", "the ", "you, ")) else clause
    )
