"""The one end panel, and its lines on the best and the online rank."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.messages import _
from game.progress.game import Game
from game.progress.session import Session
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Action
from game.ui.core.geometry import Point, Rect
from game.ui.core.style import Look, Surface, fade, flat
from game.ui.dialogs.sharing import with_replay_button
from game.ui.look import theme
from game.ui.look.confetti import Confetti
from game.ui.look.mascot.acts import Mood
from game.ui.shell.links import HOME, RANKS
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.containers import Row
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.figure import final_score
from game.ui.widgets.mascot import put_mascot_on
from game.ui.widgets.picture import Picture
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_ONLINE_PILL = Surface(fade(0x1F66B8, 0x174C94), flat(0x8FD0FF, 0.9), 999, 1.5)
_LINE_HEIGHT, _GLOBE, _PADDING = 32, 18, 12


class Ending(NamedTuple):
    """The rows are in this order. Those from functions follow the date and the profile."""

    title: str
    pictures: Sequence[Widget] = ()
    in_place_of_score: Widget | None = None
    words: str = ""
    details: Callable[[], Sequence[Widget]] = tuple
    # In place of Play Again and Home.
    buttons: Callable[[], Sequence[Widget]] | None = None
    # In place of Ranks.
    beside_home: Button | None = None
    # Unless it is given, Back leads to the board.
    back: Action | None = None
    # Unless it is given, the scene's.
    look: Look | None = None
    has_confetti: bool = False
    # The mascot's, if it is on the panel.
    mood: Mood | None = None
    sound: str = ""
    most_columns: int = 2
    on_open: Callable[[Dialog], None] | None = None


def home_button(services: Services) -> Button:
    return Button(services.kit, _("Home"), partial(services.stage.go, HOME), "home")


def open_end_panel(
    services: Services, session: Session[Any, Any], ending: Ending, play_again: Action
) -> None:
    kit, game, standing = services.kit, session.game, session.standing()
    look = ending.look or services.stage.scene.look
    score = ending.in_place_of_score or final_score(kit, game.state.score, look)
    result = [*ending.pictures, with_replay_button(services, game, score)]
    if ending.words:
        result.append(words := Paragraph(kit, ending.words, look.body))
        # In two columns, it goes beside a score that would otherwise have a line to itself.
        words.is_wide = bool(ending.pictures)
    if standing and standing.out_of > 1:
        rank = _("Rank {rank} of {total}", rank=standing.rank, total=standing.out_of)
        result.append(Paragraph(kit, rank, look.rank))
    # Translators: The table of high scores. Up to 10 letters.
    home, ranks = home_button(services), Button(kit, _("Ranks"), partial(services.stage.go, RANKS))
    beside = ending.beside_home or (ranks if standing else None)
    again = Button(kit, _("Play Again"), play_again, "restart", theme.PRIMARY_BUTTON)
    usual = again, Row(beside, home) if beside else home

    def rows() -> list[Widget]:
        return [*result, *ending.details(), *(ending.buttons() if ending.buttons else usual)]

    style = {"look": look, "has_close_button": False, "most_columns": ending.most_columns}
    panel = services.stage.open_dialog(ending.title, rows, ending.back, **style)
    if ending.has_confetti:
        panel.confetti = Confetti(kit, look.confetti)
    if ending.mood:
        put_mascot_on(panel, kit, ending.mood)
    if ending.sound:
        kit.play(ending.sound)
    if ending.on_open:
        ending.on_open(panel)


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
    # Translators: The player's best score.
    return AgainstBest(_("Your best is {best}.", best=best))


def online_line(services: Services, game: Game[Any, Any]) -> list[Widget]:
    """How a finished Time Attack run or Daily fares online. Nothing for practice."""

    def words() -> str:
        return services.online.client.status_of(game) if services.online.client else ""

    def paint(canvas: Canvas, rect: Rect) -> None:
        if text := words():
            extras, y = _GLOBE + 2.5 * _PADDING, rect.centre.y
            font = canvas.type.fitted(text, theme.NOTICE, rect.width - extras)
            pill = Rect.around(rect.centre, canvas.type.width(text, font) + extras, _LINE_HEIGHT)
            canvas.surface(pill, _ONLINE_PILL)
            canvas.stamp("icon/globe", pill.x + _PADDING - 2 + _GLOBE / 2, y, _GLOBE)
            canvas.text(text, Point(pill.right - _PADDING - 2, y), font, align=1)

    line = Picture(paint, _LINE_HEIGHT, words, states=(("live", "polite"),))
    line.is_wide = True
    is_counted = services.saves.profile.game(game.mode.name) == game.to_json()
    has_words = words() if services.online.client else services.network.has_server
    return [line] if is_counted and has_words else []
