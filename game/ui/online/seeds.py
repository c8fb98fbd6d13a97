"""Keeps issued seeds at hand for Time Attack."""

from game.rules.modes import TIME_ATTACK
from game.ui.online.connection import Connection
from game.ui.play.scene import PlayScene

_FEWEST_SEEDS = 3


class Dealer:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def take_seed(self) -> int | None:
        account = self._connection.store.read()
        seeds = account.fresh_seeds(self._connection.today)
        if not (account.is_on and seeds):
            return None
        self._connection.store.update(lambda account: account.with_dealt(seeds[0]))
        return seeds[0].number

    async def restock(self) -> None:
        api, today = self._connection.api(), self._connection.today
        if len(self._connection.store.latest.fresh_seeds(today)) < _FEWEST_SEEDS:
            seeds = await api.seeds()
            self._connection.keep(api, lambda account: account.with_seeds(seeds, today))
        self.deal_again()

    def deal_again(self) -> None:
        """The run on screen takes an issued seed, if it lacks one and has not been moved in."""
        stage, today = self._connection.services.stage, self._connection.today
        scene, account = stage.scene, self._connection.store.read()
        if not (isinstance(scene, PlayScene) and account.is_on and account.fresh_seeds(today)):
            return
        session = scene.play.session
        if session.table.key != TIME_ATTACK or session.is_practice or session.game.log != "":
            return
        self._connection.services.saves.refresh()
        if not (session.is_superseded or account.has_dealt(session.game.seed, fresh_on=today)):
            if stage.top is scene:
                stage.input.cancel()
            scene.play.interrupt()
            session.restart()
            scene.play.deal()
            stage.refresh()
            self._connection.services.display.request_frame()
