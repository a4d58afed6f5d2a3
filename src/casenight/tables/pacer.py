"""Moves that nobody sends: a bot's turn, and a clock that runs out.

The node that stored a table's last change makes them. Another takes over if they are late, and the
conditional write sees to it that each happens once.
"""

from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

import msgspec

from casenight.engine.errors import Refusal
from casenight.engine.events import Seat
from casenight.engine.legal import random_action
from casenight.engine.offers import Action
from casenight.tables import absence
from casenight.tables.faults import report
from casenight.tables.jobs import think
from casenight.tables.position import Change, Position

if TYPE_CHECKING:
    from casenight.tables.table import Table

BOT_ATTEMPTS = 3
"""After this many failures, the seat makes a random legal move, so that the game goes on."""
_REST_SECONDS = 1.0


@dataclass
class _Thought:
    prompt: str | None
    action: Action | None = None
    failures: int = 0


class Pacer:
    def __init__(self, table: "Table") -> None:
        self.in_charge = False
        self._table = table
        self._node = table.node
        self._position = table.position
        self._busy: set[Seat] = set()
        self._thoughts: dict[Seat, _Thought] = {}
        self._resting_until = 0.0

    def take_over(self) -> None:
        self.in_charge = True
        self.nudge()

    def stand_back(self) -> None:
        """Someone else has stored a change. On a single node that can only be this node."""
        self.in_charge = not self._node.shared

    def nudge(self) -> None:
        """Starts whatever is due. A bot starts thinking at once, within its delay."""
        if not self.in_charge or self._position.row.due_at is None:
            return
        if self._node.time.wall() < self._resting_until:
            return
        now = self._node.time.now()
        for seat, turn in enumerate(self._position.turns):
            if turn.due is None or seat in self._busy:
                continue
            if turn.due <= now or (turn.bot and self._is_undecided(seat)):
                self._busy.add(seat)
                self._node.spawn(self._work(seat))

    async def _work(self, seat: Seat) -> None:
        try:
            if self._position.turns[seat].bot and self._is_undecided(seat):
                await self._think(seat)
            else:
                await self._move(seat)
        except Exception:
            self._resting_until = self._node.time.wall() + _REST_SECONDS
            raise
        finally:
            self._busy.discard(seat)
        self.nudge()

    async def _think(self, seat: Seat) -> None:
        thought, game = self._thought(seat), self._position.game
        level = self._position.room.sitter(seat).played_by
        assert level is not None
        state = msgspec.json.encode(self._table.state(seat))
        try:
            thought.action = await self._node.bots.run(think, game.bots[level], state)
            if thought.action is None:
                raise TypeError("A bot returns an action.")
        except Exception as error:
            self._fail(thought, error)

    async def _move(self, seat: Seat) -> None:
        timed_out = False

        def plan(position: Position) -> Change | None:
            nonlocal timed_out
            turn, room = position.turns[seat], position.room
            timed_out = False
            if turn.due is None or turn.due > self._node.time.now():
                return None
            if turn.bot:
                return self._bot_move(seat)
            # Further prompts on a clock that has already run out are part of the same lapse.
            timed_out = turn.left > 0
            room = absence.timed_out(room, seat) if timed_out else room
            return Change(room, position.match.time_out(seat))

        await self._table.change(plan)
        if timed_out:
            self._node.metrics.timeouts.inc()

    def _bot_move(self, seat: Seat) -> Change | None:
        thought, position = self._thought(seat), self._position
        if thought.failures >= BOT_ATTEMPTS:
            thought.action = random_action(position.match, seat, Random())
        if thought.action is None:
            return None
        try:
            move = position.match.decide(seat, thought.action, position.face.bots)
        except Refusal as refusal:
            self._fail(thought, refusal)
            return None
        return Change(position.room, move)

    def _thought(self, seat: Seat) -> _Thought:
        prompt = self._position.match.prompt_id(seat)
        if seat not in self._thoughts or self._thoughts[seat].prompt != prompt:
            self._thoughts[seat] = _Thought(prompt)
        return self._thoughts[seat]

    def _is_undecided(self, seat: Seat) -> bool:
        thought = self._thought(seat)
        return thought.action is None and thought.failures < BOT_ATTEMPTS

    def _fail(self, thought: _Thought, error: Exception) -> None:
        thought.action = None
        thought.failures += 1
        self._node.metrics.bot_failures.inc()
        report("bot_failed", error, game=self._position.row.game)
