"""Opens a level's card over a new board, for a player who has gifts to choose from."""

from game.progress.trail.session import TrailSession
from game.ui.modes.trail.level_card import LevelCard
from game.ui.play.listener import Listener
from game.ui.play.state_machine import Play


class GiftOffer(Listener):
    def __init__(self, play: Play, session: TrailSession) -> None:
        self._play, self._session, self._stage = play, session, play.services.stage
        self._is_due = False
        # The screen that led here is still on the stage. On the map's card the player has chosen.
        self._has_chosen = isinstance(self._stage.top, LevelCard)

    def on_deal(self) -> None:
        self._is_due, self._has_chosen = not self._has_chosen, False

    def update(self) -> None:
        if self._is_due and not self._stage.dialogs and self._stage.destination is None:
            self._is_due = False
            if self._session.can_take_gifts:
                number = self._play.position.number
                self._stage.open(LevelCard(self._play.services, number, self._stage.close))

    def on_resume(self) -> None:
        if self._session.renew_head_start():
            self._has_chosen = True
            self._play.deal()
            self._play.show_prompt(at_once=True)
