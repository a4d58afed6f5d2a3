"""The puzzle rating: a practice puzzle counts as a game against its grade."""

from openskill.models import BradleyTerryFull

from casenight.engine.puzzle import GRADES
from casenight.puzzles.work import is_miss
from casenight.storage.puzzle_attempts import PuzzleRating, PuzzleWork

GRADE_RATINGS = dict(zip(GRADES, (900, 1150, 1400, 1650, 1900), strict=True))
FIRST_MU = 1000.0
FIRST_SIGMA = 250.0
COMFORT = 100
"""Practice aims this far below a player's rating, where they solve about two in three."""

# With this beta, 400 points are odds of ten to one, as in the games' ratings.
_MODEL = BradleyTerryFull(mu=FIRST_MU, sigma=FIRST_SIGMA, beta=122.8, tau=20)
_GRADE_SIGMA = 1.0


def first_rating(game: str) -> PuzzleRating:
    return PuzzleRating(game, FIRST_MU, FIRST_SIGMA, 0)


def rating_after(old: PuzzleRating, grade: int, work: PuzzleWork) -> PuzzleRating:
    """A clean solve is a win and a miss is a loss. What lies between moves nothing."""
    if work.outcome != "clean" and not is_miss(work):
        return PuzzleRating(old.game, old.mu, old.sigma, old.puzzles + 1)
    player = _MODEL.rating(old.mu, old.sigma)
    puzzle = _MODEL.rating(GRADE_RATINGS[grade], _GRADE_SIGMA)
    new = _MODEL.rate([[player], [puzzle]], ranks=[1, 0] if is_miss(work) else [0, 1])[0][0]
    return PuzzleRating(old.game, new.mu, new.sigma, old.puzzles + 1)


def suited_grade(rating: PuzzleRating) -> int:
    return min(GRADES, key=lambda grade: abs(GRADE_RATINGS[grade] - (rating.mu - COMFORT)))
