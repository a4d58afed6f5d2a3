"""What links the games of one evening. These are stored in a room, and sent in a State."""

from msgspec import Struct


class NextTable(Struct, frozen=True):
    """Where the rematch is played."""

    code: str
    game: str


class Standing(Struct, frozen=True):
    label: str
    player: str | None
    wins: int


class Score(Struct, frozen=True):
    """The evening so far: this game, once it is over, and those that led to it by rematches."""

    games: int
    standings: tuple[Standing, ...]


class LeaguePlace(Struct, frozen=True):
    """The league that seated a table: its code, the round, and the table's number in that round."""

    code: str
    round: int
    table: int


class Repeat(Struct, frozen=True):
    """Marks a game with a finished game's seed. `deal` is the code of its board, if it has one."""

    deal: str | None
