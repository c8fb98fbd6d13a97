"""Keeps issued seeds at hand for Time Attack."""

from game.rules.modes import TIME_ATTACK
from game.ui.online.connection import Connection
from game.ui.play.scene import PlayScene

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
    reseed_untouched_run(connection)


def reseed_untouched_run(connection: Connection) -> None:
    """The run on screen takes an issued seed, if it lacks one and has not been moved in."""
    services, account, today = connection.services, connection.store.read(), connection.today
    stage, scene = services.stage, services.stage.scene
    if not (isinstance(scene, PlayScene) and account.is_on and account.fresh_seeds(today)):
        return
    session = scene.play.session
    if session.table.key != TIME_ATTACK or session.is_practice or session.game.log != "":
        return
    services.saves.refresh()
    if not (session.is_superseded or account.has_dealt(session.game.seed, fresh_on=today)):
        if stage.top is scene:
            stage.input.pointers.cancel()
        scene.play.interrupt()
        session.restart()
        scene.play.deal()
        stage.refresh()
        services.display.request_frame()
