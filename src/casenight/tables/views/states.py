"""The one place where a table's State is put together: for a page, a socket, a bot or a coach."""

from msgspec.structs import asdict

from casenight.engine.events import Viewer
from casenight.tables.model.commands import bots_in
from casenight.tables.model.snapshot import Snapshot
from casenight.tables.model.standing_orders import order_of
from casenight.tables.views.links import Site
from casenight.tables.views.roster import Roster, roster_of
from casenight.tables.views.wire import OpenPrompt, Progress, State, Waiting


class StateBuilder:
    """Follows one snapshot as it changes."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._roster = roster_of(snapshot)
        self._roster_version = snapshot.room_version

    @property
    def roster(self) -> Roster:
        if self._roster_version != self._snapshot.room_version:
            self._roster = roster_of(self._snapshot)
            self._roster_version = self._snapshot.room_version
        return self._roster

    def state(
        self, viewer: Viewer, player_id: str | None, after: int, site: Site, now: float, wall: float
    ) -> State:
        snapshot, roster = self._snapshot, self.roster
        row, room = snapshot.row, snapshot.room
        slow_player = room.at(viewer) if room.slow and viewer is not None else None
        return State(
            code=row.code,
            game=row.game,
            status=row.status,
            seat=viewer,
            seats=roster.seats,
            options=roster.options,
            host=roster.host,
            link=site.link(snapshot, player_id),
            link_is_local=site.local,
            seed_hash=snapshot.seed_hash,
            seed=row.seed if row.status == "over" else None,
            closed=room.host is None,
            shut_down=room.shut_down,
            league=room.league,
            repeat=room.repeat,
            bots_in=bots_in(snapshot, wall),
            rematch=room.rematch,
            score=roster.score,
            benched=roster.benched,
            return_game=snapshot.return_game,
            starts_itself=room.starts_itself,
            locked=room.locked,
            shut_out=not room.welcomes(player_id),
            removed=player_id in room.banned,
            moved_to=room.moved.get(player_id or ""),
            bots_wait=room.bots_wait,
            skipping=room.skipping,
            standing_order=order_of(snapshot, viewer),
            last_move=slow_player.last_move if slow_player else None,
            stood_in=slow_player is not None and slow_player.stood_in,
            unseen_result=slow_player is not None and slow_player.unseen_result,
            winners=list(room.winners),
            **asdict(self.progress(viewer, after, now)),
        )

    def progress(self, viewer: Viewer, after: int, now: float) -> Progress:
        """The part of a State that a move can change."""
        snapshot = self._snapshot
        row, match = snapshot.row, snapshot.match
        events, view, prompt_id, offers = match.visible_to(viewer, after)
        waiting_for, prompt = [], None
        for seat, allowed in match.prompts.items():
            clock = snapshot.clocks[seat]
            timed = allowed and not (clock.bot or clock.by_order)
            seconds = round(clock.remaining(now) * 10) / 10 if timed else None
            waiting_for.append(Waiting(seat, seconds))
            if seat == viewer and prompt_id and not clock.by_order:
                prompt = OpenPrompt(prompt_id, seconds, list(offers))
        paused = row.due_at is None and row.status == "playing" and snapshot.room.unattended
        return Progress(paused, snapshot.held, match.seq, events, view, prompt, waiting_for)
