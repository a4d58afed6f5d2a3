"""A careful person with a notes sheet, who accuses only when certain."""

from random import Random

from casenight.deduction.case.model import Case
from casenight.deduction.sheet import sheet_of
from casenight.engine.offers import Action
from casenight.engine.seat_state import SeatState
from casenight.games.stash.actions import accuse, end, show
from casenight.games.stash.as_case import CORNERS
from casenight.games.stash.cards import CREW, LOCATIONS, METHODS, Card
from casenight.games.stash.judge.travel import ANYWHERE, Worth, travel
from casenight.games.stash.situation import Situation


def normal(state: SeatState, rng: Random) -> Action:
    now = Situation.of(state)
    if "show" in now.offered:
        cards = now.showable
        shown = now.shown_to(now.view.turn)
        return show(rng.choice([card for card in cards if card in shown] or cards))
    case = now.case
    solution = sheet_of(case).solution()
    if solution and "accuse" in now.offered:
        return accuse(solution)
    if now.may_travel and (step := travel(now, ANYWHERE if solution else worth_of(now))):
        return step
    if "ask" in now.offered:
        named = _to_name(case, CREW, rng), _to_name(case, METHODS, rng)
        return now.asking((*named, now.location or _to_name(case, LOCATIONS, rng)))
    return end()


def unknown(case: Case, kind: tuple[Card, ...]) -> list[Card]:
    """The cards of an unsolved kind that a question could clear."""
    suspects = sheet_of(case).suspects(kind)
    return [card for card in suspects if _can_be_shown(case, card)] if len(suspects) > 1 else []


def worth_of(now: Situation) -> Worth:
    """Best is a location still in doubt; next, one whose card nobody can show in answer."""
    case, sheet = now.case, sheet_of(now.case)
    doubted = unknown(case, LOCATIONS)
    others_open = bool(unknown(case, CREW) or unknown(case, METHODS))

    def asking(location: Card) -> float:
        if location in doubted:
            return 1.0
        if not others_open:
            return 0.0
        return 0.05 if _can_be_shown(case, location) else 0.6

    columns = range(len(now.names), case.stash)
    return Worth(
        {location: asking(location) for location in LOCATIONS},
        {at: 1.0 for at, column in zip(CORNERS, columns, strict=False) if not sheet.has(column)},
    )


def _can_be_shown(case: Case, card: Card) -> bool:
    sheet = sheet_of(case)
    return any(sheet.may_have(rival, card) for rival in case.answering(case.me or 0))


def _to_name(case: Case, kind: tuple[Card, ...], rng: Random) -> Card:
    """With nothing left to learn about a kind, a card that nobody can show wastes no answer."""
    return rng.choice(unknown(case, kind) or [c for c in kind if not _can_be_shown(case, c)])
