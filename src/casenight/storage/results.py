"""How finished games ended. A result is written once, with the move that ends its game."""

from msgspec.structs import asdict
from sqlalchemy import Connection, select

from casenight.storage.rows import Participant, Result
from casenight.storage.schema import participants, results


def add_result(connection: Connection, result: Result) -> None:
    row = {"code": result.code, "game": result.game, "finished_at": result.finished_at}
    connection.execute(results.insert(), row)
    seats = [{"code": result.code, **asdict(one)} for one in result.participants]
    connection.execute(participants.insert(), seats)


def result_of(connection: Connection, code: str) -> Result | None:
    row = connection.execute(select(results).where(results.c.code == code)).first()
    if row is None:
        return None
    one = participants.c
    seats = select(one.seat, one.player_id, one.bot, one.ending, one.coached, one.bot_won)
    found = connection.execute(seats.where(one.code == code).order_by(one.seat))
    return Result(code, row.game, row.finished_at, tuple(Participant(*seat) for seat in found))
