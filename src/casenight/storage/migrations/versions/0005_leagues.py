"""Leagues, their entrants, and the tables of their rounds."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    bot_won = sa.Column("bot_won", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("participants", bot_won)
    op.create_table(
        "leagues",
        sa.Column("code", sa.Text),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("options", sa.LargeBinary, nullable=False),
        sa.Column("table_size", sa.Integer, nullable=False),
        sa.Column("organiser_id", sa.Text),
        sa.Column("locked", sa.Boolean, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("code", name="pk_leagues"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_leagues_organiser_id", "leagues", ["organiser_id"])
    op.create_table(
        "entrants",
        sa.Column("league", sa.Text),
        sa.Column("player_id", sa.Text),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("league", "player_id", name="pk_entrants"),
        sa.ForeignKeyConstraint(
            ["league"], ["leagues.code"], name="fk_entrants_league", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_entrants_player_id"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_entrants_player_id", "entrants", ["player_id"])
    op.create_table(
        "league_tables",
        sa.Column("league", sa.Text),
        sa.Column("round", sa.Integer),
        sa.Column("number", sa.Integer),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("league", "round", "number", name="pk_league_tables"),
        sa.ForeignKeyConstraint(
            ["league"], ["leagues.code"], name="fk_league_tables_league", ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )
