"""Counts each player's links, lets players expire, and lets two of them make the same game.

Each step can be repeated, since MariaDB cannot roll back a migration that was cut off.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"

_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    _add_to_players(sa.Column("links", sa.BigInteger, nullable=False, server_default="0"))
    _add_to_players(sa.Column("seen_at", sa.Double))
    _add_to_players(sa.Column("has_played", sa.Boolean, nullable=False, server_default="0"))
    if not sa.inspect(op.get_bind()).has_index("players", "players_by_absence"):
        op.create_index("players_by_absence", "players", ["has_played", "seen_at"])
    op.create_table(
        "expired_tokens",
        sa.Column("id", _ID, primary_key=True),
        sa.Column("hash", sa.String(64), nullable=False),
        sa.Column("player_id", _ID, nullable=False),
        sa.UniqueConstraint("hash", name="expired_tokens_by_hash"),
        sa.UniqueConstraint("player_id", "id", name="expired_tokens_by_player"),
        if_not_exists=True,
        mysql_engine="InnoDB",
        mysql_charset="utf8mb4",
        mysql_collate="utf8mb4_bin",
    )
    op.drop_table("runs", if_exists=True)


def _add_to_players(column: sa.Column[Any]) -> None:
    present = sa.inspect(op.get_bind()).get_columns("players")
    if column.name not in {each["name"] for each in present}:
        op.add_column("players", column)
