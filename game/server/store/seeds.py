"""Time Attack seeds. Each is issued to one player, and ranks once."""

import secrets

from sqlalchemy import Connection, delete, insert, select, update

from game.rules.dice import MAX_SEED
from game.server.errors import ApiError
from game.server.judging import Run
from game.server.limits import BYTES_A_SEED, MOST_SEEDS, SEEDS_AT_ONCE
from game.server.store import players
from game.server.store.rates import Quota
from game.server.store.tables import seeds


def issue(connection: Connection, token: str, quota: Quota) -> list[int]:
    """A seed that is taken breaks a unique constraint, and the transaction is run again."""
    player = players.locked_owner_of(connection, token)
    fresh = [secrets.randbelow(MAX_SEED + 1) for _ in range(SEEDS_AT_ONCE)]
    rows = insert(seeds).values(player_id=player, issued_at=quota.now, is_used=False)
    connection.execute(rows, [{"seed": seed} for seed in fresh])
    dropped = _drop_oldest(connection, player, is_used=False)
    quota.charge(connection, (len(fresh) - dropped) * BYTES_A_SEED)
    return fresh


def check_issued(connection: Connection, seed: int) -> None:
    if connection.scalar(select(seeds.c.id).filter_by(seed=seed)) is None:
        raise _not_yours(seed)


def use(connection: Connection, player: int, run: Run, now: float) -> None:
    """The caller holds the player's lock."""
    row = connection.execute(select(seeds).filter_by(seed=run.seed, player_id=player)).first()
    if row is None:
        raise _not_yours(run.seed)
    if row.is_used:
        raise ApiError("repeated", f"the seed {run.seed} has been ranked already")
    played, held = run.milliseconds / 1000, now - row.issued_at
    if played > held:
        cause = f"the run took {played:.1f} s, but its seed was issued {held:.1f} s ago"
        raise ApiError("too_fast", cause)
    connection.execute(update(seeds).filter_by(id=row.id).values(is_used=True))
    _drop_oldest(connection, player, is_used=True)


def _drop_oldest(connection: Connection, player: int, is_used: bool) -> int:
    held = select(seeds.c.id).filter_by(player_id=player, is_used=is_used)
    oldest = connection.scalars(held.order_by(seeds.c.id.desc()).offset(MOST_SEEDS)).all()
    if oldest:
        connection.execute(delete(seeds).where(seeds.c.id.in_(oldest)))
    return len(oldest)


def _not_yours(seed: int) -> ApiError:
    return ApiError("not_your_seed", f"the seed {seed} was not issued to this player")
