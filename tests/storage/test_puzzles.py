import asyncio
from functools import partial

import pytest

from casenight.storage.personal_data import delete_player
from casenight.storage.puzzle_attempts import (
    PuzzleAttempt,
    PuzzleRating,
    PuzzleWork,
    attempts_of,
    hand_over_puzzles,
    median_seconds,
    outcome_counts,
    puzzle_ratings_of,
    save_attempt,
    save_puzzle_rating,
    summaries_of,
)
from casenight.storage.puzzles import StoredPuzzle, add_puzzle

pytestmark = pytest.mark.anyio


def add(store, day, essence):
    made = StoredPuzzle(f"g-{day}", "g", day, 1, essence, b"{}", b"1")
    return store.write(partial(add_puzzle, made=made, days_apart=366))


async def test_nodes_that_race_store_one_puzzle_for_a_day_and_no_repeat(open_store, location):
    here, there = await open_store(location), await open_store(location)
    first, second = await asyncio.gather(
        add(here, "2027-01-01", "a"), add(there, "2027-01-01", "b")
    )
    assert first == second
    twins = await asyncio.gather(add(here, "2027-01-02", "c"), add(there, "2028-01-03", "c"))
    assert twins.count(None) == 1
    assert await add(here, "2028-01-04", first.essence)


async def test_attempts_are_counted_handed_over_and_erased(store):
    (ada, _), (bo, _) = await store.players.create("Ada"), await store.players.create("Bo")
    both, bos = [(await add(store, day, day)).id for day in ("2027-01-01", "2027-01-02")]
    work = PuzzleWork(marks={"a": "Zoë\0"}, tried=(["x"],), rating=(1, 2))
    adas = PuzzleAttempt(puzzle_id=both, work=work, outcome="clean", seconds=9)
    for player, attempt in [
        (ada, PuzzleAttempt(puzzle_id=both)),
        (ada, adas),
        (bo, PuzzleAttempt(puzzle_id=both, outcome="failed", seconds=1)),
        (bo, PuzzleAttempt(puzzle_id=bos, updated_at=5)),
    ]:
        await store.write(partial(save_attempt, player_id=player.id, attempt=attempt))
    await store.write(lambda c: save_puzzle_rating(c, bo.id, PuzzleRating("g", 900.5, 80, 2)))
    assert await store.read(lambda c: outcome_counts(c, both)) == {"clean": 1, "failed": 1}
    assert await store.read(lambda c: (median_seconds(c, both), median_seconds(c, bos))) == (
        9,
        None,
    )

    await store.write(lambda c: hand_over_puzzles(c, bo.id, ada.id))
    assert (await store.read(lambda c: attempts_of(c, ada.id)))[0] == adas
    listed = await store.read(lambda c: summaries_of(c, ada.id) + summaries_of(c, bo.id))
    assert [one.puzzle_id for one in listed] == [bos, both]
    assert (await store.read(lambda c: puzzle_ratings_of(c, ada.id)))["g"].mu == 900.5

    await store.write(lambda c: delete_player(c, ada.id, [], 1))
    assert await store.read(lambda c: outcome_counts(c, both)) == {}
