"""What the host of a table may choose: the timer and the house rules."""

from typing import Annotated, Final

from msgspec import Meta

from casenight.engine.options import Options, Seconds

PRIVATE_RULES: Final = ("board", "face_up", "everyone_shows", "accuse_anywhere")
"""The house rules that leave the published game, and that no public table plays."""

_QUICK_CASE: Final = {
    "title": "Quick case",
    "description": "No board, dice or pawns: ask about any room. For three players or more.",
}


class StashOptions(Options, frozen=True, kw_only=True):
    timer: Seconds | None = 45
    board: Annotated[
        bool,
        Meta(
            title="Play on the board",
            description="Off is a quick case: no dice or pawns, and a question may name any room.",
            extra_json_schema={"x-off": _QUICK_CASE},
        ),
    ] = True
    face_up: Annotated[
        bool,
        Meta(
            title="Even hands",
            description="With four or five players, the cards left over lie face up.",
        ),
    ] = False
    everyone_shows: Annotated[
        bool,
        Meta(
            title="Everyone answers",
            description="Each player who holds one of the three cards shows the asker one.",
        ),
    ] = False
    accuse_anywhere: Annotated[
        bool,
        Meta(
            title="Accuse from anywhere",
            description="You may accuse from a corridor too.",
            extra_json_schema={"x-needs": "board"},
        ),
    ] = False
    must_move: Annotated[
        bool,
        Meta(
            title="Keep moving",
            description="No asking where your turn began, unless a question pulled you there.",
            extra_json_schema={"x-needs": "board"},
        ),
    ] = False


def fewest_seats(options: StashOptions) -> int:
    """Two players need the board, for the cards that lie in its corners."""
    return 2 if options.board else 3
