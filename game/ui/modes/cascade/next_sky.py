"""Shows the score that brings the next sky, and changes the sky when it is passed."""

from game.messages import _, format_number
from game.ui.look.sky_scores import score_for_sky, sky_number_at
from game.ui.modes.cascade.skies import Sky, sky_numbered
from game.ui.play.goal import Aim, Goal
from game.ui.play.state_machine import Play


class NextSky(Goal):
    """It waits for the board to rest, since painting a new backdrop takes a long frame."""

    def __init__(self, play: Play) -> None:
        # Translators: A sky is a backdrop that a score unlocks.
        super().__init__(play.kit, play.effects, _("Next sky"), play.look)
        self._play = play
        self._number = sky_number_at(play.position.score)

    @property
    def sky(self) -> Sky:
        return sky_numbered(self._number)

    def describe_goals(self) -> list[str]:
        name = [_("The sky is {sky}", sky=_(self.sky.name))] if self._number else []
        return [*name, self.bar.aim.words]

    def on_deal(self) -> None:
        self._number = number = sky_number_at(self._play.position.score)
        span, ahead = (score_for_sky(number), score_for_sky(number + 1)), sky_numbered(number + 1)
        words = _("New sky at {score}", score=span[1])
        self.bar.show(Aim(words, format_number(span[1]), span, self.sky.orb, ahead.orb))

    def on_rest(self) -> None:
        play, before = self._play, self._number
        self.on_deal()
        if self._number > before:
            words, board = _("New sky: {sky}", sky=_(self.sky.name)), play.mode.controller.board
            self.celebrate("sky/rays", words, 0.35, board.rect)
            play.kit.play("new-sky")
