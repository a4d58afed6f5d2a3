"""The current schema. A change here needs a migration, and its number in `REVISIONS`."""

from typing import Final

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
)

REVISIONS: Final = ("0001", "0002", "0003", "0004", "0005", "0006", "0007", "0008")

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)


def _table_code() -> Column[str]:
    return Column("code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True)


players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("banned", Boolean, nullable=False, server_default=false()),
    sqlite_with_rowid=False,
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", LargeBinary, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("created_at", Double, nullable=False),
    Column("agent", Text),
    sqlite_with_rowid=False,
)

transfers = Table(
    "transfers",
    metadata,
    Column("hash", LargeBinary, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False, index=True),
    Column("expires_at", Double, nullable=False, index=True),
    sqlite_with_rowid=False,
)

recovery_keys = Table(
    "recovery_keys",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("hash", LargeBinary, nullable=False, index=True),
    sqlite_with_rowid=False,
)

ratings = Table(
    "ratings",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("role", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Index(None, "game", "role", "mu"),
    sqlite_with_rowid=False,
)

player_changes = Table(
    "player_changes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    sqlite_with_rowid=False,
)

site = Table(
    "site",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
    sqlite_with_rowid=False,
)

tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("seed", Text, nullable=False),
    Column("room", LargeBinary, nullable=False),
    Column("clock", LargeBinary, nullable=False),
    Column("due_at", Double),
    Column("free_seats", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False),
    Index(None, "status", "public"),
    Index(
        None,
        "due_at",
        sqlite_where=text("due_at IS NOT NULL"),
        postgresql_where=text("due_at IS NOT NULL"),
    ),
)

members = Table(
    "members",
    metadata,
    _table_code(),
    Column("player_id", Text, primary_key=True, index=True),
    Column("role", Text, nullable=False, server_default="seated"),
    sqlite_with_rowid=False,
)

moves = Table(
    "moves",
    metadata,
    _table_code(),
    Column("seq", Integer, primary_key=True),
    Column("body", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

notes = Table(
    "notes",
    metadata,
    _table_code(),
    Column("seat", Integer, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

chat = Table(
    "chat",
    metadata,
    _table_code(),
    Column("id", Integer, primary_key=True),
    Column("body", LargeBinary, nullable=False),
    Column("player_id", Text, index=True),
    sqlite_with_rowid=False,
)

results = Table(
    "results",
    metadata,
    # Not a foreign key: a result outlasts a game that the operator prunes.
    Column("code", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("finished_at", Double, nullable=False),
    sqlite_with_rowid=False,
)

participants = Table(
    "participants",
    metadata,
    Column("code", Text, ForeignKey("results.code", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player_id", Text, index=True),
    Column("bot", Text),
    Column("ending", Text, nullable=False),
    Column("coached", Boolean, nullable=False, server_default=false()),
    Column("bot_won", Boolean, nullable=False, server_default=false()),
    Column("rating", Integer),
    Column("reviewed", Boolean, nullable=False, server_default=false()),
    Column("accuracy", Integer),
    sqlite_with_rowid=False,
)

deals = Table(
    "deals",
    metadata,
    Column("code", Text, primary_key=True),
    Column("source", Text, ForeignKey("tables.code", ondelete="CASCADE"), nullable=False),
    Column("seat", Integer, nullable=False),
    Index(None, "source", "seat", unique=True),
    sqlite_with_rowid=False,
)

deal_plays = Table(
    "deal_plays",
    metadata,
    Column("deal", Text, ForeignKey("deals.code", ondelete="CASCADE"), primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True, index=True),
    # Not a foreign key: a first go is still the first when its table has been cleared away.
    Column("code", Text, nullable=False),
    Column("finish", Text),
    Column("turns", Integer),
    Column("created_at", Double, nullable=False),
    sqlite_with_rowid=False,
)

outbox = Table(
    "outbox",
    metadata,
    Column("consumer", Text, primary_key=True),
    _table_code(),
    Column("seq", Integer, primary_key=True),
    Column("place", Integer, primary_key=True),
    Column("topic", Text, nullable=False),
    Column("seat", Integer),
    Column("created_at", Double, nullable=False, index=True),
    sqlite_with_rowid=False,
)

leagues = Table(
    "leagues",
    metadata,
    Column("code", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("options", LargeBinary, nullable=False),
    Column("table_size", Integer, nullable=False),
    Column("organiser_id", Text, index=True),
    Column("locked", Boolean, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("rounds", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    Column("updated_at", Double, nullable=False),
    sqlite_with_rowid=False,
)

entrants = Table(
    "entrants",
    metadata,
    Column("league", Text, ForeignKey("leagues.code", ondelete="CASCADE"), primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True, index=True),
    Column("number", Integer, nullable=False),
    Column("status", Text, nullable=False),
    sqlite_with_rowid=False,
)

league_tables = Table(
    "league_tables",
    metadata,
    Column("league", Text, ForeignKey("leagues.code", ondelete="CASCADE"), primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    # Not a foreign key: a league outlasts a game that the operator prunes.
    Column("code", Text, nullable=False),
    Column("body", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

reports = Table(
    "reports",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", Double, nullable=False),
    Column("reporter_id", Text, nullable=False),
    Column("player_id", Text, nullable=False, index=True),
    Column("name", Text),
    Column("said", Text),
    Column("settled", Boolean, nullable=False),
    sqlite_with_rowid=False,
)

operator_keys = Table(
    "operator_keys",
    metadata,
    Column("hash", LargeBinary, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("expires_at", Double, nullable=False),
    sqlite_with_rowid=False,
)

operator_log = Table(
    "operator_log",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created_at", Double, nullable=False, index=True),
    Column("source", Text, nullable=False),
    Column("act", Text, nullable=False),
    Column("subject", Text, nullable=False),
    sqlite_with_rowid=False,
)

puzzles = Table(
    "puzzles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("day", Text),
    Column("grade", Integer, nullable=False),
    Column("essence", Text, nullable=False, index=True),
    Column("puzzle", LargeBinary, nullable=False),
    Column("answer", LargeBinary, nullable=False),
)

puzzle_attempts = Table(
    "puzzle_attempts",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("puzzle_id", Text, ForeignKey("puzzles.id"), primary_key=True),
    Column("work", LargeBinary, nullable=False),
    Column("on_its_day", Boolean, nullable=False),
    Column("missed", Boolean, nullable=False),
    Column("outcome", Text),
    Column("seconds", Integer),
    Column("updated_at", Double, nullable=False),
    Index(None, "puzzle_id", "outcome", "seconds"),
)

puzzle_ratings = Table(
    "puzzle_ratings",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("puzzles", Integer, nullable=False),
    sqlite_with_rowid=False,
)

liveness = Table(
    "liveness",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("alive_at", Double, nullable=False),
    Column("downtime", Double, nullable=False),
)

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("device", LargeBinary, ForeignKey("tokens.hash", ondelete="CASCADE"), primary_key=True),
    Column("endpoint", Text, nullable=False, index=True),
    Column("service", Text, nullable=False),
    Column("public_key", LargeBinary, nullable=False),
    Column("auth", LargeBinary, nullable=False),
    Column("site", Text, nullable=False),
    sqlite_with_rowid=False,
)

pushes = Table(
    "pushes",
    metadata,
    Column(
        "device",
        LargeBinary,
        ForeignKey("subscriptions.device", ondelete="CASCADE"),
        primary_key=True,
    ),
    Column("code", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("send_at", Double, nullable=False, index=True),
    Column("failures", Integer, nullable=False),
    Column("warned_of", Double),
    sqlite_with_rowid=False,
)

programs = Table(
    "programs",
    metadata,
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("games", Text, nullable=False),
    Column("most_tables", Integer, nullable=False),
    Column("seen_at", Double, nullable=False, index=True),
    sqlite_with_rowid=False,
)
