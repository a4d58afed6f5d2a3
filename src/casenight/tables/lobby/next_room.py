"""Who sits where in the next game of the evening, and on what terms."""

from typing import Any

from msgspec.structs import replace

from casenight.engine.game import AnyGame
from casenight.storage.rows import Player
from casenight.tables.model import seating
from casenight.tables.model.labels import with_labels
from casenight.tables.model.room import STAND_IN_LEVEL, Room, Seated
from casenight.tables.model.snapshot import Snapshot
from casenight.tables.views.roster import roster_of


def next_room(finished: Snapshot, game: AnyGame, asker: Player) -> Room:
    """The host stays the host, if they are coming. Everyone but `asker` is awaited."""
    before, same_game = finished.room, game is finished.game
    invited = _invited(with_labels(before), asker)
    people = [one.player for one in invited if one.player]
    host = before.host if before.host in people else asker.id
    count = max(len(people), len(before.seats) if same_game else game.usual_seats)
    count = min(max(count, game.seats[0]), game.seats[-1])
    keeps_players = same_game and finished.return_game

    def priority(one: Seated) -> tuple[bool, bool, bool, bool]:
        """The host, then those who sat out, then the other people, then bots."""
        played = one.player in before.members
        return (
            one.player != host,
            one.player is None,
            played != keeps_players,
            played and one.awaited,
        )

    ranked = sorted(invited, key=priority)
    seats: list[Seated | None] = [one for one in invited if one in ranked[:count]]
    seats += [None] * (count - len(seats))
    if same_game and game.roles:
        seats = [*seats[1:], seats[0]]
    played_with = {**before.played_with, finished.game.id: {**before.options, "tutorial": False}}
    room = Room(
        seats=tuple(seats),
        options={},
        host=host,
        starts_itself=True,
        banned=before.banned,
        locked=before.locked,
        earlier=roster_of(finished).score,
        benched=tuple(one for one in ranked[count:] if one.player),
        played_with=played_with,
        bots_wait=before.bots_wait,
    )
    if same_game and set(room.members) == set(before.members):
        room = replace(room, repeats=before.repeats + 1)
    room = seating.with_options(room, game, played_with.get(game.id) or _carried_over(finished))
    return seating.filled(room, game, STAND_IN_LEVEL)


def _invited(before: Room, asker: Player) -> list[Seated]:
    seated = [one for _, one in before.taken() if not (one.left or one.declined)]
    benched = [one for one in before.benched if one.player not in before.members]
    return [
        Seated(
            name=asker.name,
            label=one.label if one.name == asker.name else None,
            player=asker.id,
            program=one.program,
        )
        if one.player == asker.id
        else Seated(
            name=one.name,
            label=one.label,
            player=one.player,
            bot=one.bot,
            program=one.program,
            awaited=bool(one.player),
        )
        for one in seated + benched
        if one.player not in before.banned
    ]


def _carried_over(finished: Snapshot) -> dict[str, Any]:
    """To a game that is new this evening. Having no timer counts only where it was a choice."""
    options = finished.room.options
    kept = ["public", "bot_pace", "rated", "days"]
    if (
        options["timer"] is None
        and not finished.room.slow
        and finished.game.options().timer is not None
    ):
        kept.append("timer")
    return {name: options[name] for name in kept if name in options}
