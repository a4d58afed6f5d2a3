"""The numbers behind the judge's prices. `python -m bench.secrets_fit` fits them by Hard's play."""

from typing import Final, NamedTuple


class Weights(NamedTuple):
    collecting: float
    first_stake: float
    """On top of that, for the piece without which no accusation can be made."""
    next_to_last: float
    """And for the piece that leaves one in the pool."""
    tempo: float
    """Collecting brings the end nearer, which is worth up to this much to whoever leads."""
    second_choice: float
    """Two single actions are worth more than their sum: the second is chosen after the first."""
    lost_a_turn: float
    """The odds that a secret card is caught in each turn that remains, up to `most_lost`."""
    most_lost: float
    disarming: float
    """Points for a unit of `AS_A_TOOL` taken out of the game while there is time to use it."""
    sharpness: float
    """The share of a card's worth that knowing where it lies should bring in."""
    points_a_bit: float
    lesson_of_a_miss: float
    """A wrong accusation still rules a Time out."""
    haste: float
    """What an even bet costs by forgoing a surer one later."""
    caution: float
    """The share of an exposed card's worth that hiding it again should save."""
    discretion: float
    """The same for a card's first use, which is paid for once and can then be repeated."""
    tools: float
    """Points for a unit of `AS_A_TOOL` brought face down into the Front Line."""
    ends_at_odds: float
    """Hard takes the last piece from these odds of winning. Left, it is an opponent's to take."""


FITTED: Final = Weights(
    collecting=0.68,
    first_stake=0.7,
    next_to_last=0.15,
    tempo=0.15,
    second_choice=0.1,
    lost_a_turn=0.11,
    most_lost=0.45,
    disarming=1.7,
    sharpness=0.35,
    points_a_bit=0.15,
    lesson_of_a_miss=0.35,
    haste=0.33,
    caution=0.6,
    discretion=0.5,
    tools=0.6,
    ends_at_odds=0.32,
)
