"""Those who act on what happens at tables, and the delivery of the outbox to them.

Tables know a consumer only as this value. It is handed to the server when that starts.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from casenight.runtime.logs import report
from casenight.storage.errors import Unavailable
from casenight.storage.outbox import Outbox, Pending
from casenight.storage.rows import Message, Topic
from casenight.tables.model.change import Effect
from casenight.tables.model.room import Room

RETRY_SECONDS = 60
"""How long a message rests after its consumer has failed on it."""
_AT_ONCE = 100


def _every_room(room: Room) -> bool:
    return True


@dataclass(frozen=True)
class Consumer:
    name: str
    """It is stored with the messages, so it must stay the same from release to release."""
    topic: Topic
    act: Callable[[Connection, Message], None]
    """Runs in the writer's thread. It may be rolled back and run again, so it only uses SQL."""
    listens_to: Callable[[Room], bool] = _every_room


def messages_for(consumers: Sequence[Consumer], code: str, effect: Effect) -> list[Message]:
    """None where nobody listens, so that an ordinary move writes no more than its log."""
    if effect.step is None:
        return []
    move, messages = effect.step.move, []
    seq = move.seq + len(move.events) - 1
    for one in consumers:
        if one.topic == "game_finished":
            if effect.finishes and one.listens_to(effect.room):
                messages.append(Message(one.name, one.topic, code, seq))
        elif one.topic == "turn_opened" and effect.turns_opened and one.listens_to(effect.room):
            messages += [Message(one.name, one.topic, code, seq, s) for s in effect.turns_opened]
    return messages


class Delivery:
    """Hands stored messages to their consumers, oldest first. Every node does so."""

    def __init__(
        self, outbox: Outbox, consumers: Sequence[Consumer], wall: Callable[[], float]
    ) -> None:
        self.consumers = consumers
        self._outbox = outbox
        self._acts = {consumer.name: consumer.act for consumer in consumers}
        self._wall = wall
        self._resting_until: dict[Pending, float] = {}
        self._one_at_a_time = asyncio.Lock()

    async def deliver(self) -> None:
        """Returns once nothing is left but messages that rest."""
        async with self._one_at_a_time:
            wall = self._wall()
            self._resting_until = {one: at for one, at in self._resting_until.items() if at > wall}
            while self._acts and (ready := await self._ready()):
                for pending in ready:
                    await self._consume(pending)

    async def _ready(self) -> list[Pending]:
        found = await self._outbox.pending(list(self._acts), _AT_ONCE + len(self._resting_until))
        return [pending for pending in found if pending not in self._resting_until]

    async def _consume(self, pending: Pending) -> None:
        try:
            await self._outbox.consume(pending, self._acts[pending.message.consumer])
        except Unavailable:
            raise
        except Exception as error:
            self._resting_until[pending] = self._wall() + RETRY_SECONDS
            report("consumer_failed", error, consumer=pending.message.consumer)
