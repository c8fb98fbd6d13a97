"""Counts each player's links.

Each step can be repeated, since MariaDB cannot roll back a migration that was cut off.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    _add_to_players(sa.Column("links", sa.BigInteger, nullable=False, server_default="0"))


def _add_to_players(column: sa.Column[Any]) -> None:
    present = sa.inspect(op.get_bind()).get_columns("players")
    if column.name not in {each["name"] for each in present}:
        op.add_column("players", column)
