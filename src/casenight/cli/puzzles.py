"""`casenight puzzles`."""

import secrets
from random import Random
from typing import Annotated

import msgspec
import typer

from casenight.cli.failure import fail
from casenight.engine.puzzle import GRADES


def puzzles(
    game: Annotated[str, typer.Argument(help="stash, caper or secrets.")],
    count: Annotated[int, typer.Option(min=1, help="How many to print.")] = 1,
    grade: Annotated[
        int | None,
        typer.Option(min=GRADES[0], max=GRADES[-1], help="Without it, each grade in turn."),
    ] = None,
    seed: Annotated[
        str | None, typer.Option(help="The same seed prints the same puzzles. Default: a new one.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="A line of JSON for each.")] = False,
) -> None:
    """Print puzzles with their answers, for paper or as a test set."""
    from casenight.games import GAMES

    found = GAMES.get(game.strip().casefold())
    if found is None or found.puzzles is None:
        known = ", ".join(one.id for one in GAMES.values() if one.puzzles)
        fail(f"There are no puzzles for {game[:40]!r}. Games with puzzles: {known}.")
    kind = found.puzzles
    seed = str(secrets.randbelow(10**9)) if seed is None else seed
    answers = []
    for number in range(1, count + 1):
        level = grade or GRADES[(number - 1) % len(GRADES)]
        random = Random(f"{found.id}:{seed}:{level}:{number}".encode(errors="replace"))
        puzzle, answer = kind.make(level, random)
        if as_json:
            line = {"game": found.id, "grade": level, "puzzle": puzzle, "answer": answer}
            typer.echo(msgspec.json.encode(line).decode())
            continue
        question, solution = kind.on_paper(puzzle, answer)
        heading = f"{number}. {found.title}, grade {level} of {GRADES[-1]}"
        typer.echo(f"{heading}\n{'=' * len(heading)}\n\n{question.rstrip()}\n\n")
        answers.append(f"{number}. {solution.strip()}")
    if answers:
        # A form feed starts a new page, so that the answers can be kept back.
        typer.echo("\n".join(["\fAnswers", "=======", "", *answers, "", f"Seed: {seed}"]))
