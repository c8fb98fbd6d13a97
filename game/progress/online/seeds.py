"""Keeps issued seeds at hand for Time Attack."""

from game.progress.online.connection import Connection

_FEWEST_SEEDS = 3


def take_seed(connection: Connection) -> int | None:
    account = connection.store.read()
    seeds = account.fresh_seeds(connection.today)
    if not (account.is_on and seeds):
        return None
    connection.store.update(lambda account: account.with_dealt(seeds[0]))
    return seeds[0].number


async def restock_seeds(connection: Connection) -> None:
    api, today = connection.api(), connection.today
    if len(connection.store.latest.fresh_seeds(today)) < _FEWEST_SEEDS:
        seeds = await api.seeds()
        connection.update_account(api, lambda account: account.with_seeds(seeds, today))
