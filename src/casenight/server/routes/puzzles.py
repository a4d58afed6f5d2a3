"""Finding puzzles: the dailies, the archive and practice."""

from functools import partial
from typing import Annotated

import msgspec

from casenight.engine.errors import Malformed
from casenight.engine.puzzle import GRADES
from casenight.puzzles import days
from casenight.puzzles.overview import (
    PuzzleArchive,
    PuzzleOverview,
    archive_of,
    next_practice,
    overview_of,
)
from casenight.puzzles.slots import Slot
from casenight.puzzles.views import PuzzleView, view_of
from casenight.server.http.call import Call
from casenight.server.http.routing import Routes
from casenight.server.shapes import Word
from casenight.storage.puzzles import StoredPuzzle

PUZZLE_BYTES = 2000
"""About what the largest kind of puzzle takes in the store."""

routes = Routes("Puzzles")


class OfPuzzle(msgspec.Struct):
    id: Word


class OfPuzzleGame(msgspec.Struct):
    game: Word


class OverviewQuery(msgspec.Struct):
    today: Word | None = None


class ArchiveQuery(msgspec.Struct):
    month: Word | None = None
    today: Word | None = None


class DailyQuery(msgspec.Struct):
    date: Word | None = None


class PracticeQuery(msgspec.Struct):
    grade: Annotated[int, msgspec.Meta(ge=GRADES[0], le=GRADES[-1])] | None = None


@routes.get("/api/puzzles")
async def puzzle_overview(call: Call, query: OverviewQuery) -> PuzzleOverview:
    """Today's puzzles, and your streak, puzzle ratings and misses. `today` is your own date."""
    shelf = call.services.shelf
    today = days.own_day(query.today, shelf.now())
    shelf.make_soon(Slot.daily(game, today) for game in shelf.kinds)
    return await call.services.node.store.read(
        partial(overview_of, games=shelf.kinds, player_id=call.visitor_id, today=today)
    )


@routes.get("/api/puzzles/archive")
async def puzzle_archive(call: Call, query: ArchiveQuery) -> PuzzleArchive:
    """The dailies of a `month`, given as YYYY-MM, and how you did at each."""
    shelf, player_id = call.services.shelf, call.visitor_id
    today = days.own_day(query.today, shelf.now())
    try:
        month = days.read_day(f"{query.month.strip()}-01") if query.month else today.replace(day=1)
    except Malformed:
        raise Malformed("That is not a month. Give it as YYYY-MM.", "bad_date") from None
    return await call.services.node.store.read(
        partial(archive_of, games=shelf.kinds, player_id=player_id, month=month, today=today)
    )


@routes.get("/api/puzzles/{game}/daily")
async def daily_puzzle(call: Call, path: OfPuzzleGame, query: DailyQuery) -> PuzzleView:
    """A game's puzzle for a `date` that has begun somewhere on Earth. By default, today in UTC."""
    shelf = call.services.shelf
    day = days.own_day(None, shelf.now()) if query.date is None else days.read_day(query.date)
    game = path.game.strip().casefold()
    return await _view(call, await shelf.daily(game, day, partial(_charge, call)))


@routes.get("/api/puzzles/{game}/practice")
async def practice_puzzle(call: Call, path: OfPuzzleGame, query: PracticeQuery) -> PuzzleView:
    """A practice puzzle that you have not finished, at a `grade` or at one to suit your rating."""
    shelf, game = call.services.shelf, path.game.strip().casefold()
    shelf.kind_of(game)
    slot, following = await call.services.node.store.read(
        partial(next_practice, game=game, player_id=call.visitor_id, grade=query.grade)
    )
    _charge(call)
    puzzle = await shelf.fill(slot)
    shelf.make_soon([following])
    return await _view(call, puzzle)


@routes.get("/api/puzzles/{id}")
async def get_puzzle(call: Call, path: OfPuzzle) -> PuzzleView:
    """A puzzle, and your progress at it."""
    return await _view(call, await find_puzzle(call, path))


async def find_puzzle(call: Call, path: OfPuzzle) -> StoredPuzzle:
    return await call.services.shelf.find(path.id, partial(_charge, call))


def _charge(call: Call) -> None:
    call.services.limiter.spend("new_puzzles", call.address)
    call.services.ledger.spend(call.address, PUZZLE_BYTES)


async def _view(call: Call, puzzle: StoredPuzzle) -> PuzzleView:
    kind = call.services.shelf.kind_of(puzzle.game)
    return await call.services.node.store.read(
        partial(view_of, kind=kind, puzzle=puzzle, player_id=call.visitor_id)
    )
