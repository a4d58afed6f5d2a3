"""Random true cases, and the brute force that the engine is held against."""

from collections import Counter
from itertools import combinations, product
from math import prod
from pathlib import Path

import numpy as np

from casenight.deduction.case.decks import Deck
from casenight.deduction.case.model import Accusation, Case, Has, Lacks, Player, Question, Showing

CASES = Path(__file__).parent / "cases"
SAMPLES = sorted(path for path in CASES.glob("*.json") if ".answer" not in path.name)
NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")


def deck_of(*shape):
    return Deck(
        {
            f"kind {kind}": [f"{chr(65 + kind)}{n}" for n in range(size)]
            for kind, size in enumerate(shape)
        }
    )


def random_case(rng, deck, sizes, entries, *, seated=True, silent=0, everyone_shows=False):
    """A case that is true of a random deal. Cards left over lie face up."""
    stash = tuple(rng.choice(kind) for kind in deck.kinds.values())
    rest = [card for card in deck.cards if card not in stash]
    rng.shuffle(rest)
    hands = [[rest.pop() for _ in range(size)] for size in sizes]
    talking = len(sizes) - silent
    players = tuple(Player(NAMES[n], size, n < talking) for n, size in enumerate(sizes))
    me = rng.randrange(talking) if seated else None
    known = {"deck": deck, "players": players, "me": me, "face_up": tuple(rest)}
    known["hand"] = () if me is None else tuple(hands[me])
    known["everyone_shows"] = everyone_shows
    log = []
    for turn in range(entries):
        cards = tuple(rng.choice(kind) for kind in deck.kinds.values())
        luck = rng.random()
        if luck < 0.08 and cards != stash:
            log.append(Accusation(turn % talking, cards))
        elif luck < 0.16:
            player, card = rng.randrange(len(sizes)), rng.choice(deck.cards)
            log.append((Has if card in hands[player] else Lacks)(player, card))
        else:
            log.append(_answered(rng, Case(**known), hands, turn % talking, cards))
    return Case(**known, log=tuple(log))


def _answered(rng, case, hands, asker, cards):
    passed, showings = [], []
    for player in case.answering(asker):
        if matches := [card for card in cards if card in hands[player]]:
            shown = rng.choice(matches) if case.me in (asker, player) else None
            showings.append(Showing(player, shown))
            if not case.everyone_shows:
                break
        else:
            passed.append(player)
    return Question.answered(asker, cards, passed, showings)


def small_case(rng, most_entries=8, everyone_shows=False):
    """Few enough deals to list, with every feature that a case can have."""
    shape = rng.choice([(3, 3, 3), (2, 3, 4), (4, 4), (7,), (2, 2, 2, 3), (1, 3, 4), (3, 3, 4)])
    dealt = sum(shape) - len(shape) - rng.choice([0, 0, 1])
    sizes = [0] * rng.randint(2, 4)
    for _ in range(dealt):
        sizes[rng.randrange(len(sizes))] += 1
    silent = rng.choice([0, 0, 1]) if len(sizes) > 2 else 0
    entries = rng.randint(0, most_entries)
    return random_case(
        rng,
        deck_of(*shape),
        sizes,
        entries,
        seated=rng.random() < 0.6,
        silent=silent,
        everyone_shows=everyone_shows,
    )


def is_true(entry, hands):
    match entry:
        case Question(_, cards, passed):
            if any(hands[player] & set(cards) for player in passed):
                return False
            return all(hands[by] & ({card} if card else set(cards)) for by, card in entry.showings)
        case Accusation(_, cards):
            return (hands[-1] == set(cards)) == entry.correct
        case Has(player, card):
            return card in hands[player]
        case Lacks(player, card):
            return card not in hands[player]


def every_deal(case):
    """Each deal that fits, as the players' hands followed by the stash."""

    def share_out(cards, sizes):
        if not sizes:
            yield ()
            return
        for hand in combinations(sorted(cards), sizes[0]):
            for others in share_out(cards - set(hand), sizes[1:]):
                yield (set(hand), *others)

    dealt = set(case.deck.cards) - set(case.face_up)
    deals = (
        (*hands, set(stash))
        for stash in product(*case.deck.kinds.values())
        if dealt >= set(stash)
        for hands in share_out(dealt - set(stash), [player.cards for player in case.players])
    )
    return [
        hands
        for hands in deals
        if case.me is None or hands[case.me] >= set(case.hand)
        if all(is_true(entry, hands) for entry in case.log)
    ]


def brute_odds(case, weights=None):
    """(deals, odds by [card, owner], odds by stash)"""
    deck, deals = case.deck, every_deal(case)
    cards, stashes = np.zeros((len(deck.cards), case.stash + 1)), Counter()
    for hands in deals:
        held = [(owner, deck.index[card]) for owner, hand in enumerate(hands) for card in hand]
        worth = 1 if weights is None else prod(weights[at] for at in held if at[0] != case.stash)
        stashes[tuple(sorted(hands[-1], key=deck.index.get))] += worth
        for owner, card in held:
            cards[card, owner] += worth
    total = stashes.total() or 1
    return len(deals), cards / total, {stash: worth / total for stash, worth in stashes.items()}


def hands_of(case, deal):
    """A sampled deal as `every_deal` gives it."""
    return tuple(
        {card for card, holder in zip(case.deck.cards, deal, strict=True) if holder == owner}
        for owner in range(case.stash + 1)
    )
