"""The tables as they are today. A change here needs a migration beside it."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
)
from sqlalchemy.dialects.mysql import MEDIUMTEXT

METADATA = MetaData()

# SQLite counts up only in a column that is called INTEGER.
_ID = BigInteger().with_variant(Integer, "sqlite")
_HASH = String(64)
_BOARD = String(32)


def _owner(is_key: bool = False) -> Column[Any]:
    player = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player_id", _ID, player, nullable=False, primary_key=is_key)


players = Table(
    "players",
    METADATA,
    Column("id", _ID, primary_key=True),
    Column("name", String(160), nullable=False),
    # How many of the player's link codes have been used.
    Column("links", BigInteger, nullable=False, server_default="0"),
    # Null until the player's next request or the next sweep.
    Column("seen_at", Double),
    # Not looked into until the player has been away for as long as a visitor is kept.
    Column("has_played", Boolean, nullable=False, server_default="0"),
    Index("players_by_absence", "has_played", "seen_at"),
)
tokens = Table(
    "tokens",
    METADATA,
    Column("hash", _HASH, primary_key=True),
    _owner(),
    UniqueConstraint("player_id", "hash", name="tokens_by_player"),
)
expired_tokens = Table(
    "expired_tokens",
    METADATA,
    Column("id", _ID, primary_key=True),
    Column("hash", _HASH, nullable=False),
    # No foreign key: the player is gone, unless a device has come back. No id is given out twice.
    Column("player_id", _ID, nullable=False),
    UniqueConstraint("hash", name="expired_tokens_by_hash"),
    UniqueConstraint("player_id", "id", name="expired_tokens_by_player"),
)
link_codes = Table(
    "link_codes",
    METADATA,
    _owner(is_key=True),
    Column("hash", _HASH, nullable=False),
    Column("expires_at", Double, nullable=False),
    UniqueConstraint("hash", name="link_codes_by_hash"),
)
profiles = Table(
    "profiles",
    METADATA,
    _owner(is_key=True),
    Column("revision", BigInteger, nullable=False),
    Column("save", Text().with_variant(MEDIUMTEXT(), "mysql", "mariadb"), nullable=False),
)
seeds = Table(
    "seeds",
    METADATA,
    Column("id", _ID, primary_key=True),
    Column("seed", BigInteger, nullable=False),
    _owner(),
    Column("issued_at", Double, nullable=False),
    Column("is_used", Boolean, nullable=False),
    UniqueConstraint("seed", name="seeds_by_seed"),
    UniqueConstraint("player_id", "is_used", "id", name="seeds_by_player"),
)
entries = Table(
    "entries",
    METADATA,
    Column("id", _ID, primary_key=True),
    Column("board", _BOARD, nullable=False),
    _owner(),
    # Negated, so that one ascending index is the order of the ranks on every database.
    Column("minus_score", BigInteger, nullable=False),
    UniqueConstraint("player_id", "board", name="entries_by_player"),
    UniqueConstraint("board", "minus_score", "id", name="entries_in_order"),
)
# How many entries have a score from `ceiling` down to the next band's.
bands = Table(
    "bands",
    METADATA,
    Column("board", _BOARD, primary_key=True),
    Column("ceiling", BigInteger, primary_key=True),
    Column("total", Integer, nullable=False),
)
request_counts = Table(
    "request_counts",
    METADATA,
    Column("window_end", BigInteger, primary_key=True),
    Column("caller", _HASH, primary_key=True),
    Column("total", Integer, nullable=False),
)
