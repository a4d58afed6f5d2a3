"""Puzzles, players' attempts at them, and puzzle ratings."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "puzzles",
        sa.Column("id", sa.Text),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("day", sa.Text),
        sa.Column("grade", sa.Integer, nullable=False),
        sa.Column("essence", sa.Text, nullable=False),
        sa.Column("puzzle", sa.LargeBinary, nullable=False),
        sa.Column("answer", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_puzzles"),
    )
    op.create_index("ix_puzzles_essence", "puzzles", ["essence"])
    op.create_table(
        "puzzle_attempts",
        sa.Column("player_id", sa.Text),
        sa.Column("puzzle_id", sa.Text),
        sa.Column("work", sa.LargeBinary, nullable=False),
        sa.Column("on_its_day", sa.Boolean, nullable=False),
        sa.Column("missed", sa.Boolean, nullable=False),
        sa.Column("outcome", sa.Text),
        sa.Column("seconds", sa.Integer),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "puzzle_id", name="pk_puzzle_attempts"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_puzzle_attempts_player_id"),
        sa.ForeignKeyConstraint(["puzzle_id"], ["puzzles.id"], name="fk_puzzle_attempts_puzzle_id"),
    )
    op.create_index(
        "ix_puzzle_attempts_puzzle_id", "puzzle_attempts", ["puzzle_id", "outcome", "seconds"]
    )
    op.create_table(
        "puzzle_ratings",
        sa.Column("player_id", sa.Text),
        sa.Column("game", sa.Text),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("puzzles", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "game", name="pk_puzzle_ratings"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_puzzle_ratings_player_id"),
        sqlite_with_rowid=False,
    )
