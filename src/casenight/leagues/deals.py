"""One table of a round, dealt and ready to be stored."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from casenight.engine.chance import new_seed
from casenight.engine.events import plain
from casenight.engine.match import Match
from casenight.leagues import people
from casenight.leagues.history import History, Who
from casenight.leagues.seat_order import in_seat_order
from casenight.leagues.terms import options_of
from casenight.storage import rows
from casenight.storage.leagues import Fixture, StoredLeague
from casenight.tables.live.consumers import messages_for
from casenight.tables.live.node import Node
from casenight.tables.model import seating
from casenight.tables.model.change import Change, effect_of, row_with
from casenight.tables.model.codes import new_code
from casenight.tables.model.evening import LeaguePlace
from casenight.tables.model.room import STAND_IN_LEVEL, Room, Seated
from casenight.tables.model.snapshot import Snapshot


class Deal(NamedTuple):
    fixture: Fixture
    row: rows.Table
    room: Room
    moves: list[rows.LoggedMove]
    messages: list[rows.Message]


class Dealer:
    """Deals the tables of a league's next round."""

    def __init__(
        self, node: Node, league: StoredLeague, history: History, role_points: tuple[int, ...]
    ) -> None:
        self._node = node
        self._league = league.row
        self._game = node.games[league.row.game]
        self._options = options_of(self._game, league.row)
        self._players = people.to_be_seated(league)
        self._labels = people.labels_of(league)
        self._history = history
        self._role_points = role_points

    def deal(self, number: int, table: Sequence[Who]) -> Deal:
        """The seed comes before the seats, so that the first move can go to whoever is due it."""
        node, game, seed, first = self._node, self._game, new_seed(), None
        if game.first_seat:
            first = game.first_seat(Match.start(game, len(table), seed, self._options).state)
        fixture = Fixture(
            code=new_code(),
            round=self._league.rounds + 1,
            number=number,
            started_at=node.time.wall(),
            seats=in_seat_order(game, table, first, self._history, Random()),
            first=first,
            role_points=self._role_points,
        )
        room = self._room(fixture)
        blank = rows.Table(
            code=fixture.code, game=game.id, status="waiting", public=False, seed=seed, room=b""
        )
        blank = row_with(replace(blank, clock=b"[]"), room, "waiting")
        effect = effect_of(Change(room), Snapshot(game, blank, []), node.time.now())
        messages = self._calls(fixture.code, effect.room)
        messages += messages_for(node.delivery.consumers, fixture.code, effect)
        return Deal(fixture, effect.applied_to(blank), effect.room, effect.logged_moves(), messages)

    def _room(self, fixture: Fixture) -> Room:
        room = Room(
            seats=tuple(self._seated(who) if who else None for who in fixture.seats),
            options=plain(self._options),
            host=next(filter(None, fixture.seats)),
            starts_itself=True,
            league=LeaguePlace(self._league.code, fixture.round, fixture.number),
        )
        return seating.filled(room, self._game, STAND_IN_LEVEL)

    def _seated(self, who: str) -> Seated:
        person = Seated.of(self._players[who])
        return replace(person, label=self._labels[who], expected=True, unmoved=True)

    def _calls(self, code: str, room: Room) -> list[rows.Message]:
        """For the outbox: that the round has opened, once for each person."""
        return [
            rows.Message(one.name, one.topic, code, 0, seat)
            for one in self._node.delivery.consumers
            if one.topic == "round_opened" and one.listens_to(room)
            for seat, _ in room.people()
        ]
