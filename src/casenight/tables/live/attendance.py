"""Who is at a table, through any node."""

from casenight.storage.rows import Player
from casenight.tables.live.fan_out import FanOut
from casenight.tables.live.listener import Listener
from casenight.tables.live.node import Node
from casenight.tables.model.labels import labels, with_labels
from casenight.tables.model.snapshot import Snapshot
from casenight.tables.views.wire import PresenceFrame, Watcher

_POLLING_SECONDS = 10
_WATCHERS_NAMED = 50


class Attendance:
    """In `Presence`, someone with a socket is "ID NAME", and a program that only polls is "ID"."""

    def __init__(self, node: Node, snapshot: Snapshot, fan_out: FanOut) -> None:
        self.missing_since: dict[str, float] = {}
        """For each seated player who is not there, the play time at which that was first seen."""
        self._node = node
        self._snapshot = snapshot
        self._fan_out = fan_out
        self._code = snapshot.row.code
        self._polled_at: dict[str, float] = {}
        self._told: PresenceFrame | None = None

    def join(self, listener: Listener) -> None:
        self._fan_out.listeners.add(listener)
        self._told = None
        self._announce()
        self.tell_presence()

    def part(self, listener: Listener) -> None:
        self._fan_out.listeners.discard(listener)
        self._polled_at.pop(listener.player_id or "", None)
        self._announce()
        self.tell_presence()

    def note_request(self, player_id: str) -> None:
        """A seated player's request shows that they are there, also without a socket."""
        known = player_id in self._polled_at
        self._polled_at[player_id] = self._node.time.rising()
        if not known:
            self._announce()

    def present(self) -> set[str]:
        """The ids of those who are at the table."""
        lately = self._node.time.rising() - _POLLING_SECONDS
        if any(at < lately for at in self._polled_at.values()):
            self._polled_at = {who: at for who, at in self._polled_at.items() if at >= lately}
            self._announce()
        return {who.partition(" ")[0] for who in self._node.presence.present(self._code)}

    def is_connected(self, player_id: str) -> bool:
        """Whether they have the table open, at any node."""
        return player_id in self._names_by_id()

    def tell_presence(self) -> None:
        if not self._fan_out.company():
            return
        connected = self._names_by_id()
        online = [seat for seat, one in self._snapshot.room.people() if one.player in connected]
        frame = PresenceFrame(online, self._watchers(connected)[:_WATCHERS_NAMED])
        if frame != self._told:
            self._told = frame
            self._fan_out.tell_company(frame)

    def watcher_label(self, player: Player) -> str:
        watchers = self._watchers(self._names_by_id() | {player.id: player.name})
        return next(watcher.label for watcher in watchers if watcher.player == player.id)

    def _announce(self) -> None:
        players = [one.player for one in self._fan_out.listeners if one.player]
        here = {f"{player.id} {player.name}" for player in players} | self._polled_at.keys()
        self._node.presence.announce(self._code, here)

    def _names_by_id(self) -> dict[str, str]:
        """Of those who have a socket."""
        entries = (who.partition(" ") for who in self._node.presence.present(self._code))
        return {player_id: name for player_id, _, name in entries if name}

    def _watchers(self, connected: dict[str, str]) -> list[Watcher]:
        room = self._snapshot.room
        if not (ids := sorted(connected.keys() - {*room.members, *room.banned})):
            return []
        room = with_labels(room)
        known = {one.leaver: one.label for _, one in room.taken()}
        known |= {one.player: one.label for one in room.benched}
        taken = [one.label for one in (*room.seats, *room.benched) if one and one.label]
        fresh = iter(labels([connected[one] for one in ids if one not in known], taken))
        return [Watcher(one, known.get(one) or next(fresh)) for one in ids]
