"""What hiding a team's cards is expected to save, in points, and what acting gives away."""

from collections.abc import Iterable, Sequence

from casenight.engine.events import Seat
from casenight.games.secrets import cards as c
from casenight.games.secrets.cards import FRONT_LINE, Slot, Time
from casenight.games.secrets.judge.assessment import AS_A_TOOL, Assessment
from casenight.games.secrets.judge.attack import slot_to_turn_up
from casenight.games.secrets.layouts import Belief


def exposure(position: Assessment, seat: Seat, belief: Belief, slots: Iterable[Slot]) -> float:
    """What the opponents can hope to win from these cards, knowing what is public."""
    seen, worth, odds = position.hands[seat].seen, position.worth[seat], belief.odds
    return sum([odds[slot][seen[slot] - 1] ** 2 * worth[seen[slot] - 1] for slot in slots])


def once_used(position: Assessment, card: Time) -> Belief:
    """What the table would believe of this seat after it used the card (D7)."""
    hand = position.hands[position.me]
    clue = hand.known.use_of(card)
    if sum(hand.belief.odds[slot][card - 1] for slot in clue.slots) > 0.999:
        return hand.belief
    return hand.belief.given([clue])


def cost_of_using(position: Assessment, card: Time) -> float:
    me, hand = position.me, position.hands[position.me]
    after = exposure(position, me, once_used(position, card), hand.face_down)
    before = exposure(position, me, hand.belief, hand.face_down)
    return position.weights.discretion * min(1.0, position.turns) * (after - before)


def cost_of_a_reply(position: Assessment) -> float:
    """A Shakedown costs the card that the opponent is likeliest to turn up in return."""
    me, hand = position.me, position.hands[position.me]
    if not hand.face_down:
        return 0.0
    slot = slot_to_turn_up(position, me)
    return position.weights.caution * (
        position.worth[me][hand.seen[slot] - 1] - exposure(position, me, hand.belief, [slot])
    )


def belief_at_a_shuffle(position: Assessment, owner: Seat, badge: bool) -> Belief:
    """Shuffling one's own cards with the card itself first shows that it is in the Front Line."""
    telling = owner == position.me and not badge
    return once_used(position, c.PAPER_SHUFFLE) if telling else position.hands[owner].belief


def saved_by_mixing(
    position: Assessment, seat: Seat, belief: Belief, slots: Sequence[Slot]
) -> float:
    saved = 0.0
    for slot in slots:
        saved += saved_on(position, seat, belief, slots, slot)
    return saved


def saved_on(
    position: Assessment, seat: Seat, belief: Belief, slots: Sequence[Slot], slot: Slot
) -> float:
    """The part of `saved_by_mixing` that comes from the card in one slot."""
    hand, worth, odds = position.hands[seat], position.worth[seat], belief.odds
    index = hand.seen[slot] - 1
    mixed = sum([odds[other][index] for other in slots]) / len(slots)
    saved = position.weights.caution * (odds[slot][index] ** 2 - mixed**2) * worth[index]
    if slot in hand.known.face_up:
        # Face up, it scores nothing even if nobody accuses it.
        saved += (1 - position.weights.caution) * hand.loss[index]
    return saved


def tools_gained(
    position: Assessment, seat: Seat, old: Sequence[Slot], new: Sequence[Slot]
) -> float:
    hand, gained = position.hands[seat], 0.0
    for slot, to in zip(old, new, strict=True):
        usable = slot in FRONT_LINE and slot in hand.face_down
        gained += AS_A_TOOL[hand.seen[slot]] * ((to in FRONT_LINE) - usable)
    return position.weights.tools * min(1.0, position.turns / 4) * gained
