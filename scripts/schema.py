"""Prints the JSON Schemas from which the client's types are generated, by module name."""

import json
from typing import Any

import msgspec

from casenight.companion.routes import routes
from casenight.engine.game import AnyGame
from casenight.games import GAMES
from casenight.server.openapi import openapi


def game_schemas(game: AnyGame) -> dict[str, Any]:
    roots = {"Event": game.event_type, "View": game.view_type, "Options": game.options}
    if puzzles := game.puzzles:
        roots |= {
            "Puzzle": puzzles.puzzle_type,
            "PuzzleAnswer": puzzles.answer_type,
            "PuzzleMarks": puzzles.marks_type,
        }
    schemas, components = msgspec.json.schema_components(
        [*roots.values(), *game.other_types], ref_template="#/components/schemas/{name}"
    )
    return dict(zip(roots, schemas, strict=False)) | components


if __name__ == "__main__":
    modules = {game.id: game_schemas(game) for game in GAMES.values()}
    print(json.dumps({"api": openapi([routes])["components"]["schemas"], **modules}))
