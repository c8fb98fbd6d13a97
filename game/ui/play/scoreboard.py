"""Counts the score up as a move is shown, and the best with it once that is passed."""

from game.messages import _, english_of, pgettext
from game.ui.boards.clip import Scored
from game.ui.play.listener import Listener, State
from game.ui.play.state_machine import Play


def moves_name(play: Play) -> str:
    if play.session.moves_left is not None:
        # Translators: Over a number, often on a small disc. Up to 7 letters.
        return pgettext("moves left", "Moves")
    # Translators: Over the number of moves made so far. Up to 7 letters.
    return _("Moves")


def beside_score(play: Play, may_show_moves: bool = False) -> tuple[str, int]:
    """The name and value of the figure that is usually the best."""
    if may_show_moves and play.session.moves_left is not None:
        return moves_name(play), play.session.moves_left
    # Translators: Over the best score. Up to 8 letters.
    return play.context.target or (_("Best"), play.session.best)


class Scoreboard(Listener):
    def __init__(self, play: Play) -> None:
        self._play, self._look = play, play.look
        self._score, self._best = play.mode.hud.score, play.mode.hud.best

    @property
    def _follows_score(self) -> bool:
        return not (self._play.session.is_practice or self._play.context.session)

    def on_deal(self) -> None:
        self._show(is_counted=False)

    def on_state(self, state: State) -> None:
        if state is State.PAUSED:
            self._show(is_counted=False)

    def on_rest(self) -> None:
        self._show(is_counted=True)

    def on_cue(self, event: object) -> None:
        if not isinstance(event, Scored):
            return
        best, score = self._best, self._score.value + event.points
        self._score.count_to(score)
        if best and score > best.value and self._follows_score:
            if best.font is best.look.figure and best.value:
                self._play.kit.play("best")
                self._play.effects.sparkle(best.rect.inset(-6), count=10, size=28)
            best.font = best.look.record
            best.count_to(score)

    def on_refresh(self) -> None:
        best, stored = self._best, self._play.session.best
        if best and self._follows_score and stored > max(best.value, self._play.position.score):
            best.set(stored)

    def warm_up(self) -> None:
        play, preferred = self._play, self._play.kit.type.preferred
        fonts = [preferred(self._look.points), self._score.number_font()]
        fonts += [self._best.fitted(self._best.look.record)] if self._best else []
        lines = [(some, font) for font in fonts for some in ("+,01", "2345", "6789")]
        lines.append((_("New board"), preferred(self._look.event)))
        play.effects.warm_up_text(lines, over=play.mode.controller.board.rect)

    def _show(self, is_counted: bool) -> None:
        score, best = self._play.position.score, self._best
        (self._score.count_to if is_counted else self._score.set)(score)
        if best:
            value = beside_score(self._play, english_of(best.name) == "Moves")[1]
            (best.count_to if is_counted else best.set)(value)
            holds_record = score == value > 0 and self._follows_score
            best.font = best.look.record if holds_record else best.look.figure
