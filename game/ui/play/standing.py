"""What an end panel shows of the player's best, and of the online rank."""

from typing import Any, NamedTuple

from game.messages import _
from game.progress.game import Game
from game.progress.session import Session
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.shell.services import Services
from game.ui.widgets.widget import Widget

_LINE_HEIGHT, _GLOBE, _PADDING = 32, 18, 12


class AgainstBest(NamedTuple):
    words: str = ""
    is_record: bool = False


def against_best(services: Services, session: Session[Any, Any]) -> AgainstBest:
    """It agrees with the rank beside it, where the earlier of equal scores is ahead."""
    table, seed, score = session.table.key, session.game.seed, session.game.state.score
    entries = services.saves.ranks.read()
    others = [one.score for one in entries if one.table == table and one.seed != seed]
    best = max([session.best, *others])
    if session.is_practice or not best:
        return AgainstBest()
    if score == best:
        is_tie = best in others
        return AgainstBest(
            _("That equals your best.") if is_tie else _("Your best yet!"), not is_tie
        )
    if others and score > max(others):
        return AgainstBest(_("Your best, {best}, is not in Ranks.", best=best))
    return AgainstBest(_("Your best is {best}.", best=best))


def online_line(services: Services, game: Game[Any, Any]) -> list[Widget]:
    """How a finished Time Attack run or Daily fares online. Nothing for practice."""
    is_counted = services.saves.profile.game(game.mode.name) == game.to_json()
    client = services.online.client
    has_word = client.status_of(game) if client else services.network.has_server
    return [_OnlineLine(services, game)] if is_counted and has_word else []


class _OnlineLine(Widget):
    """Its words follow the result on its way to the server."""

    fixed_height = _LINE_HEIGHT
    is_wide = True

    def __init__(self, services: Services, game: Game[Any, Any]) -> None:
        super().__init__()
        self._services = services
        self._game = game

    def describe(self) -> tuple[Node, ...]:
        states = (("live", "polite"),)
        return (Node(self.id, "text", "", self.rect, self._words(), states),)

    def draw(self, canvas: Canvas) -> None:
        if not (words := self._words()):
            return
        typesetter, centre = self._services.kit.type, self.rect.centre
        extras = _GLOBE + 2.5 * _PADDING
        font = typesetter.fitted(words, theme.NOTICE, self.rect.width - extras)
        pill = Rect.around(centre, typesetter.width(words, font) + extras, _LINE_HEIGHT)
        canvas.surface(pill, theme.ONLINE_PILL)
        canvas.stamp("icon/globe", pill.x + _PADDING - 2 + _GLOBE / 2, centre.y, _GLOBE)
        canvas.text(words, Point(pill.right - _PADDING - 2, centre.y), font, align=1)

    def _words(self) -> str:
        client = self._services.online.client
        return client.status_of(self._game) if client else ""
