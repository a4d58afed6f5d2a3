"""Moves that nobody sends: a bot's turn, and a clock that runs out.

The node that stored a table's last change makes them. Another takes over if they are late, and the
conditional write sees to it that each happens once.
"""

from dataclasses import dataclass
from random import Random

from casenight.engine.errors import Refusal
from casenight.engine.events import Seat
from casenight.engine.legal import random_action
from casenight.engine.offers import Action
from casenight.runtime.jobs import think
from casenight.runtime.logs import report
from casenight.tables.live.table import Table
from casenight.tables.model import absence
from casenight.tables.model.change import Change
from casenight.tables.model.snapshot import Snapshot
from casenight.tables.model.standing_orders import reply_by_order

BOT_ATTEMPTS = 3
"""After this many failures, the seat makes a random legal move, so that the game goes on."""
NEAR_SECONDS = 3.0
"""Only what is due this soon gets an alarm. The sweep finds the rest in the store, in time."""
_REST_SECONDS = 1.0


@dataclass
class _Decision:
    """What a bot has made of a prompt so far."""

    prompt: str | None
    action: Action | None = None
    failures: int = 0


class AutoMoves:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._node = table.node
        self._snapshot = table.snapshot
        self._busy: set[Seat] = set()
        self._decisions: dict[Seat, _Decision] = {}
        self._resting_until = 0.0

    def take_over(self) -> None:
        self._table.in_charge = True
        self.start_due()

    def start_due(self) -> None:
        """Starts whatever is due. A bot starts thinking at once, within its pause."""
        if not self._table.in_charge or self._snapshot.row.due_at is None:
            return
        if self._node.time.rising() < self._resting_until:
            return
        now = self._node.time.now()
        for seat, clock in enumerate(self._snapshot.clocks):
            if clock.due is None or seat in self._busy:
                continue
            if clock.due <= now or (clock.bot and self._is_undecided(seat)):
                self._busy.add(seat)
                self._node.tasks.spawn(self._work(seat))
            elif clock.due <= now + NEAR_SECONDS:
                self._node.alarms.set(clock.due, self._table.code, self.start_due)

    async def _work(self, seat: Seat) -> None:
        try:
            if self._snapshot.clocks[seat].bot and self._is_undecided(seat):
                await self._think(seat)
            else:
                await self._move(seat)
        except Exception:
            self._resting_until = self._node.time.rising() + _REST_SECONDS
            raise
        finally:
            self._busy.discard(seat)
        self.start_due()

    async def _think(self, seat: Seat) -> None:
        decision, game = self._decision(seat), self._snapshot.game
        level = self._snapshot.room.at(seat).played_by
        assert level is not None
        jobs = self._table.seat_jobs
        try:
            decision.action = await jobs.run(self._node.bots, think, game.bots[level], seat)
            if decision.action is None:
                raise TypeError("A bot returns an action.")
        except Exception as error:
            self._count_failure(decision, error)

    async def _move(self, seat: Seat) -> None:
        timed_out = False

        def command(snapshot: Snapshot) -> Change | None:
            nonlocal timed_out
            clock, room = snapshot.clocks[seat], snapshot.room
            timed_out = False
            if clock.due is None or clock.due > self._node.time.now():
                return None
            if clock.bot:
                return self._bot_move(seat)
            if clock.by_order:  # The node that stored the question died before the reply.
                return reply_by_order(snapshot)
            # Further prompts on a clock that has already run out are part of the same lapse.
            timed_out = clock.left > 0
            room = absence.timed_out(room, seat) if timed_out else room
            return Change(room, snapshot.match.time_out(seat))

        await self._table.change(command)
        if timed_out:
            self._node.metrics.timeouts.inc()

    def _bot_move(self, seat: Seat) -> Change | None:
        decision, snapshot = self._decision(seat), self._snapshot
        if decision.failures >= BOT_ATTEMPTS:
            decision.action = random_action(snapshot.match, seat, Random())
        if decision.action is None:
            return None
        try:
            move = snapshot.match.decide(seat, decision.action, snapshot.bots)
        except Refusal as refusal:
            self._count_failure(decision, refusal)
            return None
        return Change(snapshot.room, move)

    def _decision(self, seat: Seat) -> _Decision:
        prompt = self._snapshot.match.prompt_id(seat)
        if seat not in self._decisions or self._decisions[seat].prompt != prompt:
            self._decisions[seat] = _Decision(prompt, self._set_action(seat))
        return self._decisions[seat]

    def _set_action(self, seat: Seat) -> Action | None:
        """A bot's first action in a repeat is not its own to choose."""
        action = self._snapshot.room.at(seat).first_action
        moves = self._snapshot.match.moves
        return action if action and not any(move.seat == seat for move in moves) else None

    def _is_undecided(self, seat: Seat) -> bool:
        decision = self._decision(seat)
        return decision.action is None and decision.failures < BOT_ATTEMPTS

    def _count_failure(self, decision: _Decision, error: Exception) -> None:
        decision.action = None
        decision.failures += 1
        self._node.metrics.bot_failures.inc()
        report("bot_failed", error, game=self._snapshot.row.game)
