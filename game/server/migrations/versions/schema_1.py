"""The first schema."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.mysql import MEDIUMTEXT

revision = "1"
down_revision = None

_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_HASH, _BOARD = sa.String(64), sa.String(32)
_SAVE = sa.Text().with_variant(MEDIUMTEXT(), "mysql", "mariadb")
_OPTIONS = {"engine": "InnoDB", "charset": "utf8mb4", "collate": "utf8mb4_bin"}


def upgrade() -> None:
    _table("players", ["id"], id=_ID, name=sa.String(160))
    _table("tokens", ["hash"], {"by_player": ["player_id", "hash"]}, hash=_HASH, player_id=_ID)
    _table(
        "link_codes",
        ["player_id"],
        {"by_hash": ["hash"]},
        player_id=_ID,
        hash=_HASH,
        expires_at=sa.Double,
    )
    _table("profiles", ["player_id"], player_id=_ID, revision=sa.BigInteger, save=_SAVE)
    _table(
        "seeds",
        ["id"],
        {"by_seed": ["seed"], "by_player": ["player_id", "is_used", "id"]},
        id=_ID,
        seed=sa.BigInteger,
        player_id=_ID,
        issued_at=sa.Double,
        is_used=sa.Boolean,
    )
    _table(
        "runs",
        ["fingerprint"],
        {"by_player": ["player_id", "fingerprint"]},
        fingerprint=_HASH,
        player_id=_ID,
    )
    _table(
        "entries",
        ["id"],
        {"by_player": ["player_id", "board"], "in_order": ["board", "minus_score", "id"]},
        id=_ID,
        board=_BOARD,
        player_id=_ID,
        minus_score=sa.BigInteger,
    )
    _table("bands", ["board", "ceiling"], board=_BOARD, ceiling=sa.BigInteger, total=sa.Integer)
    _table(
        "request_counts",
        ["window_end", "caller"],
        window_end=sa.BigInteger,
        caller=_HASH,
        total=sa.Integer,
    )


def _table(
    table: str, key: list[str], unique: dict[str, list[str]] | None = None, **columns: Any
) -> None:
    """One repeatable statement, since MariaDB cannot roll back a migration that was cut off."""
    parts: list[sa.schema.SchemaItem] = [
        *(sa.Column(name, kind, nullable=False) for name, kind in columns.items()),
        *(sa.UniqueConstraint(*on, name=f"{table}_{name}") for name, on in (unique or {}).items()),
        sa.PrimaryKeyConstraint(*key),
    ]
    if "player_id" in columns:
        parts.append(sa.ForeignKeyConstraint(["player_id"], ["players.id"], ondelete="CASCADE"))
    options: dict[str, Any] = {f"mysql_{name}": value for name, value in _OPTIONS.items()}
    # So that a deleted player's id is never given to another.
    options["sqlite_autoincrement"] = key == ["id"]
    op.create_table(table, *parts, if_not_exists=True, **options)
