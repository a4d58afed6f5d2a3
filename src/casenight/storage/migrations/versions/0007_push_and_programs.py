"""Browsers that take notifications, those still to be sent, and programs that are online."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "subscriptions",
        sa.Column("device", sa.LargeBinary),
        sa.Column("endpoint", sa.Text, nullable=False),
        sa.Column("service", sa.Text, nullable=False),
        sa.Column("public_key", sa.LargeBinary, nullable=False),
        sa.Column("auth", sa.LargeBinary, nullable=False),
        sa.Column("site", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("device", name="pk_subscriptions"),
        sa.ForeignKeyConstraint(
            ["device"], ["tokens.hash"], name="fk_subscriptions_device", ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_subscriptions_endpoint", "subscriptions", ["endpoint"])
    op.create_table(
        "pushes",
        sa.Column("device", sa.LargeBinary),
        sa.Column("code", sa.Text),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("send_at", sa.Double, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("warned_of", sa.Double),
        sa.PrimaryKeyConstraint("device", "code", name="pk_pushes"),
        sa.ForeignKeyConstraint(
            ["device"], ["subscriptions.device"], name="fk_pushes_device", ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_pushes_send_at", "pushes", ["send_at"])
    op.create_table(
        "programs",
        sa.Column("player_id", sa.Text),
        sa.Column("games", sa.Text, nullable=False),
        sa.Column("most_tables", sa.Integer, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("player_id", name="pk_programs"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_programs_player_id", ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_programs_seen_at", "programs", ["seen_at"])
