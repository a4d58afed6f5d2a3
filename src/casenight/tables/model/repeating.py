"""The room in which someone is dealt a finished game again, against bots."""

from collections.abc import Mapping

from msgspec.structs import replace

from casenight.engine.errors import Malformed
from casenight.engine.events import Opening, Seat
from casenight.engine.seat_state import Level
from casenight.runtime.errors import Untimely
from casenight.storage.rows import Player
from casenight.tables.model import seating
from casenight.tables.model.evening import Repeat
from casenight.tables.model.room import STAND_IN_LEVEL, Room
from casenight.tables.model.snapshot import Snapshot


def require_repeatable(finished: Snapshot) -> None:
    if finished.row.status != "over":
        raise Untimely("A deal can be repeated once its game is over.", "not_over")
    opening: Opening = finished.match.events[0]
    if opening.rules != finished.game.version:
        raise Untimely("That game was dealt under older rules than today’s.", "retired_rules")


def usual_seat(finished: Snapshot, player_id: str) -> Seat:
    """The seat that has something to solve; or the player's own; or the first person's."""
    room, repeats = finished.room, finished.game.repeats
    if repeats and repeats.solver is not None:
        return repeats.solver
    own = room.seat_held_by(player_id)
    return next((seat for seat, _ in room.people()), 0) if own is None else own


def has_board(finished: Snapshot, seat: Seat) -> bool:
    repeats = finished.game.repeats
    return repeats is not None and repeats.solver in (None, seat)


def rivals(finished: Snapshot, seat: Seat) -> dict[Seat, Level]:
    """The bot for each other seat. A stand-in takes a person's place."""
    others = ((other, one) for other, one in finished.room.taken() if other != seat)
    return {other: one.bot or STAND_IN_LEVEL for other, one in others}


def rules_of(finished: Snapshot) -> dict[str, object]:
    """The house rules that it was played under."""
    options = finished.game.read_options(finished.room.options)
    return {rule: getattr(options, rule) for rule in finished.game.house_rules}


def repeat_room(
    finished: Snapshot,
    player: Player,
    seat: Seat,
    bots: Mapping[Seat, Level],
    options: Mapping[str, object],
) -> Room:
    """`options` may change the pace, and no rule."""
    game, rules = finished.game, rules_of(finished)
    for name, value in {**rules, "public": False, "tutorial": False}.items():
        if options.get(name, value) != value:
            raise Malformed(f'A repeat cannot change the option "{name}".', "bad_options")
    chosen = {"bot_pace": finished.room.options["bot_pace"], **options, **rules, "rated": False}
    room = seating.new_room(game, player, len(finished.room.seats), seat, chosen)
    for other, level in bots.items():
        room = seating.with_bot(room, game, level, other)
        if game.repeats and (action := game.repeats.hiding(finished.match.events, other)):
            room = room.marking(other, first_action=action)
    return replace(room, starts_itself=True, repeat=Repeat(None))
