"""Deals that are offered to friends, and each player's first go at one."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "deals",
        sa.Column("code", sa.Text),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("code", name="pk_deals"),
        sa.ForeignKeyConstraint(
            ["source"], ["tables.code"], name="fk_deals_source", ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_deals_source", "deals", ["source", "seat"], unique=True)
    op.create_table(
        "deal_plays",
        sa.Column("deal", sa.Text),
        sa.Column("player_id", sa.Text),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("finish", sa.Text),
        sa.Column("turns", sa.Integer),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("deal", "player_id", name="pk_deal_plays"),
        sa.ForeignKeyConstraint(
            ["deal"], ["deals.code"], name="fk_deal_plays_deal", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_deal_plays_player_id"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_deal_plays_player_id", "deal_plays", ["player_id"])
