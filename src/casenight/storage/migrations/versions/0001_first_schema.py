"""Players, tables, their logs, notes and chat."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    _create_players()
    _create_tables()
    op.create_table(
        "liveness",
        sa.Column("id", sa.Integer, autoincrement=False),
        sa.Column("alive_at", sa.Double, nullable=False),
        sa.Column("downtime", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_liveness"),
    )


def _create_players() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Text),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_players"),
        sqlite_with_rowid=False,
    )
    for name, time in ("tokens", "created_at"), ("transfers", "expires_at"):
        op.create_table(
            name,
            sa.Column("hash", sa.LargeBinary),
            sa.Column("player_id", sa.Text, nullable=False),
            sa.Column(time, sa.Double, nullable=False),
            sa.PrimaryKeyConstraint("hash", name=f"pk_{name}"),
            sa.ForeignKeyConstraint(["player_id"], ["players.id"], f"fk_{name}_player_id"),
            sqlite_with_rowid=False,
        )
    op.create_index("ix_transfers_player_id", "transfers", ["player_id"])
    op.create_index("ix_transfers_expires_at", "transfers", ["expires_at"])


def _create_tables() -> None:
    op.create_table(
        "tables",
        sa.Column("code", sa.Text),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("public", sa.Boolean, nullable=False),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("room", sa.LargeBinary, nullable=False),
        sa.Column("clock", sa.LargeBinary, nullable=False),
        sa.Column("due_at", sa.Double),
        sa.Column("free_seats", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("code", name="pk_tables"),
    )
    due = sa.text("due_at IS NOT NULL")
    op.create_index("ix_tables_status", "tables", ["status", "public"])
    op.create_index(
        "ix_tables_due_at", "tables", ["due_at"], sqlite_where=due, postgresql_where=due
    )
    _create_part("members", sa.Column("player_id", sa.Text))
    _create_part("moves", sa.Column("seq", sa.Integer), _body())
    _create_part("notes", sa.Column("seat", sa.Integer), _body(), rowid=True)
    _create_part("chat", sa.Column("id", sa.Integer), _body())
    op.create_index("ix_members_player_id", "members", ["player_id"])


def _create_part(
    name: str, key: sa.Column[str] | sa.Column[int], *rest: sa.Column[bytes], rowid: bool = False
) -> None:
    op.create_table(
        name,
        sa.Column("code", sa.Text),
        key,
        *rest,
        sa.PrimaryKeyConstraint("code", key.name, name=f"pk_{name}"),
        sa.ForeignKeyConstraint(["code"], ["tables.code"], f"fk_{name}_code", ondelete="CASCADE"),
        sqlite_with_rowid=rowid,
    )


def _body() -> sa.Column[bytes]:
    return sa.Column("body", sa.LargeBinary, nullable=False)
