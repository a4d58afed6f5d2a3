"""How a finished game ended for each seat."""

from casenight.engine.events import Seat
from casenight.storage.rows import Ending, Participant
from casenight.tables.model.room import Room, Seated


def participants_of(room: Room) -> tuple[Participant, ...]:
    """What a bot went on to do with a leaver's seat counts for nobody."""
    return tuple(_participant(seat, seated, seat in room.winners) for seat, seated in room.taken())


def _participant(seat: Seat, seated: Seated, won: bool) -> Participant:
    if seated.left:
        ending: Ending = "removed" if seated.removed else "left"
        return Participant(seat, seated.leaver, None, ending, bot_won=won)
    return Participant(seat, seated.player, seated.bot, "won" if won else "lost", seated.coached)
