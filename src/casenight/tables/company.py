"""Who is at a table, what they say and what they note down. None of it is in the game's log."""

import asyncio
from typing import Any

import msgspec
from msgspec.structs import replace

from casenight.engine.errors import Malformed
from casenight.engine.events import Seat
from casenight.storage.rows import Player
from casenight.tables.errors import Untimely
from casenight.tables.listener import Listener
from casenight.tables.names import labels, read_text
from casenight.tables.node import Node
from casenight.tables.notices import Chatted, Noted
from casenight.tables.position import Position
from casenight.tables.wire import ChatFrame, ChatLine, NotesFrame, PresenceFrame, Watcher

CHAT_LENGTH = 200
PHRASES = (
    "Hello!",
    "Good luck!",
    "Nice move.",
    "Hmm…",
    "Oops!",
    "One moment, please.",
    "Thanks!",
    "Good game!",
    "One more?",
)
"""All that can be said at a public table."""

_POLLING_SECONDS = 10
_WATCHERS_NAMED = 50


class Company:
    """On the bus, someone with a socket is "ID NAME", and a program that only polls is "ID"."""

    def __init__(self, node: Node, position: Position) -> None:
        self.listeners: set[Listener] = set()
        self._node = node
        self._position = position
        self._code = position.row.code
        self._polled_at: dict[str, float] = {}
        self._presence: PresenceFrame | None = None
        self._room = position.room
        self._chat_id = 0
        self._chat_lock = asyncio.Lock()

    async def join(self, listener: Listener) -> None:
        self.listeners.add(listener)
        self._presence = None
        self._announce()
        self.tell_presence()
        if listener.company and listener.player_id not in self._position.room.banned:
            async with self._chat_lock:
                lines = await self._chat_lines(after=0)
                listener.tell(ChatFrame([line for line in lines if line.id <= self._chat_id]))
                self._tell_chat(lines)

    def part(self, listener: Listener) -> None:
        self.listeners.discard(listener)
        self._polled_at.pop(listener.player_id or "", None)
        self._announce()
        self.tell_presence()

    def dismiss(self) -> None:
        for listener in self.listeners:
            listener.dismiss()

    def saw(self, player_id: str) -> None:
        """A seated player's request shows that they are there, also without a socket."""
        known = player_id in self._polled_at
        self._polled_at[player_id] = self._node.time.wall()
        if not known:
            self._announce()

    def present(self) -> set[str]:
        """The ids of those who are at the table, through any node."""
        lately = self._node.time.wall() - _POLLING_SECONDS
        if any(at < lately for at in self._polled_at.values()):
            self._polled_at = {who: at for who, at in self._polled_at.items() if at >= lately}
            self._announce()
        return {who.partition(" ")[0] for who in self._node.bus.present(self._code)}

    def tell_change(self) -> None:
        for listener in self.listeners:
            listener.owe_state()
        if self._position.room is not self._room:
            self._room = self._position.room
            self.tell_presence()

    def tell_presence(self) -> None:
        if not any(listener.company for listener in self.listeners):
            return
        connected = self._connected()
        online = [seat for seat, sitter in self._room.people() if sitter.player in connected]
        frame = PresenceFrame(online, self._watchers(connected)[:_WATCHERS_NAMED])
        if frame != self._presence:
            self._presence = frame
            self._tell_all(frame)

    async def say(self, player: Player, typed: str) -> ChatLine:
        room = self._position.room
        room.require_welcome(player.id)
        text = read_text(typed, "A message", CHAT_LENGTH)
        if room.public and text not in PHRASES:
            raise Malformed("A public table takes the preset phrases only.", "phrases_only")
        if (seat := room.seat_of(player.id)) is None:
            watchers = self._watchers(self._connected() | {player.id: player.name})
            label = next(watcher.label for watcher in watchers if watcher.player == player.id)
        else:
            label = self._position.face.seats[seat].label
        line = ChatLine(0, player.id, label, seat, text)
        stored = await self._node.store.chat.add(self._code, msgspec.json.encode(line))
        self._node.publish(self._code, Chatted())
        self._node.spawn(self.fetch_chat())
        return replace(line, id=stored.id)

    async def fetch_chat(self) -> None:
        """Lines come from the store, so that every node tells them in the same order."""
        if any(listener.company for listener in self.listeners):
            async with self._chat_lock:
                self._tell_chat(await self._chat_lines(after=self._chat_id))

    async def notes(self, seat: Seat) -> dict[str, Any] | None:
        stored = await self._node.store.notes.get(self._code, seat)
        return None if stored is None else msgspec.json.decode(stored, type=dict[str, Any])

    async def save_notes(self, seat: Seat, notes: dict[str, Any], tab: str | None) -> None:
        if self._position.row.status == "waiting":
            raise Untimely("Notes can be kept once the game has started.", "not_started")
        await self._node.store.notes.put(self._code, seat, msgspec.json.encode(notes))
        self._node.publish(self._code, Noted(seat, tab))
        for listener in self._tabs_of(seat):
            listener.tell(NotesFrame(notes, tab))

    async def fetch_notes(self, seat: Seat, tab: str | None) -> None:
        if self._tabs_of(seat):
            frame = NotesFrame(await self.notes(seat) or {}, tab)
            for listener in self._tabs_of(seat):
                listener.tell(frame)

    def _tabs_of(self, seat: Seat) -> list[Listener]:
        seat_of = self._position.room.seat_of
        return [one for one in self.listeners if one.company and seat_of(one.player_id) == seat]

    def _announce(self) -> None:
        players = [listener.player for listener in self.listeners if listener.player]
        here = {f"{player.id} {player.name}" for player in players} | self._polled_at.keys()
        self._node.bus.announce(self._code, here)

    def _connected(self) -> dict[str, str]:
        """Names by id."""
        entries = (who.partition(" ") for who in self._node.bus.present(self._code))
        return {player_id: name for player_id, _, name in entries if name}

    def _watchers(self, connected: dict[str, str]) -> list[Watcher]:
        room, seats = self._position.room, self._position.face.seats
        ids = sorted(connected.keys() - {*room.members, *room.banned})
        named = labels([*(seat.label for seat in seats), *(connected[one] for one in ids)])
        return list(map(Watcher, ids, named[len(seats) :]))

    async def _chat_lines(self, after: int) -> list[ChatLine]:
        stored = await self._node.store.chat.lines(self._code, after)
        return [replace(msgspec.json.decode(row.body, type=ChatLine), id=row.id) for row in stored]

    def _tell_chat(self, lines: list[ChatLine]) -> None:
        if fresh := [line for line in lines if line.id > self._chat_id]:
            self._chat_id = fresh[-1].id
            self._tell_all(ChatFrame(fresh))

    def _tell_all(self, frame: msgspec.Struct) -> None:
        banned = self._position.room.banned
        for listener in self.listeners:
            if listener.company and listener.player_id not in banned:
                listener.tell(frame)
