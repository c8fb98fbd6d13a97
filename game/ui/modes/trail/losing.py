"""Losing an attempt or giving it up: the loss panel, the Rescue, and the questions before."""

from collections.abc import Sequence
from functools import partial

from game.messages import N_, _, ngettext
from game.progress.rewards.forfeit import is_attempt_undecided
from game.progress.rewards.streak import streak
from game.progress.rewards.uncounted import REASONS
from game.progress.trail.news import News, news_of_loss
from game.progress.trail.session import TrailSession
from game.rules.modes import TRAIL
from game.rules.trail.play import RESCUE_MOVES
from game.ui.core.clock import Action
from game.ui.core.geometry import Rect
from game.ui.look import theme
from game.ui.look.mascot.acts import Mood
from game.ui.modes.trail.goals import Goals, shortfall_in_words
from game.ui.modes.trail.news_list import news_list
from game.ui.modes.trail.words import cost_of_leaving
from game.ui.play.end_panel import Ending
from game.ui.play.listener import Listener, State
from game.ui.play.state_machine import Play
from game.ui.shell.links import MAP, Link
from game.ui.widgets.button import Button
from game.ui.widgets.containers import Row
from game.ui.widgets.picture import emblem
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

# The height of screen below which the panel has no heart, and one line of words.
_FLAT = 380
LOSS_TITLES = {
    "out of moves": N_("Out of moves"),
    "bombed": N_("A bomb went off"),
    "stuck": N_("No moves left"),
}
_DECIDE_WIDTH, _DECIDE_HEIGHT = 190, 54


def in_place_of(tray: Rect) -> Rect:
    return Rect.around(tray.centre, min(_DECIDE_WIDTH, tray.width), _DECIDE_HEIGHT)


class Losing(Listener):
    def __init__(self, play: Play, session: TrailSession, tray: Widget) -> None:
        self._play, self._session, self._tray = play, session, tray
        self._kit, self._stage = play.kit, play.services.stage
        # In the tray's place while the player looks at a lost board.
        # Translators: A button: go back to the choice between a Rescue and giving up.
        self.decide = Button(self._kit, _("Decide"), self._reopen, "play", theme.PRIMARY_BUTTON)
        self.on_deal()

    def place(self, tray: Rect) -> None:
        self.decide.place(in_place_of(tray))

    def ending(self) -> Ending:
        attempt, is_flat = self._play.position, self._play.scene.rect.height < _FLAT
        goals = Goals(self._kit, attempt.level, attempt.wanted)

        def details() -> list[Widget]:
            words = self._details()
            if not is_flat:
                return [goals, *words]
            # The last matters most. It goes beside the goals, so that every button is in view.
            for row in words:
                row.is_wide = False
            return words[-1:] or [Widget()]

        title, first = _(LOSS_TITLES[attempt.outcome]), goals if is_flat else emblem("broken-heart")
        ending = Ending(title, (), first, details=details, buttons=self._buttons)
        mood = Mood.SLUMP if self._session.rescue is None else Mood.HOPE
        return ending._replace(back=self._leave_unless_costly, mood=mood)

    def allows_move(self) -> bool:
        """A first move ends any attempt at another level, so it asks if that has a cost."""
        other = self._session.displaces
        if not (other and self._session.is_costly_to_leave):
            return True
        level, give_up = other.number, partial(self._play.close_dialog, self._give_up_other)
        self._ask(
            _("Leave level {level}?", level=level),
            _("To play here, you must give up your attempt at level {level}.", level=level),
            (
                _("Resume level {level}", level=level),
                partial(self._stage.go, Link(TRAIL, level=level)),
            ),
            Button(self._kit, _("Give up"), give_up, "close"),
        )
        # It answers a move on the board, so the next one may already be on its way.
        self._stage.input.panel_guard.arm()
        return False

    def restart(self) -> None:
        play = self._play
        if self.decide.is_visible:
            self._reopen()
        elif play.is_ending_due:
            # The player cannot know yet what a restart would throw away.
            play.interrupt()
            play.rest()
        elif self._session.is_untouched or play.is_over:
            self.start_again()
        else:
            again = partial(play.close_dialog, self.start_again)
            self._ask(
                _("Restart level?"),
                _("This attempt will be lost, with any boosters used in it."),
                (_("Keep playing"), self._stage.close),
                Button(self._kit, _("Restart"), again, "restart"),
            )

    def start_again(self) -> None:
        self._play.interrupt()
        if not self._play.is_over:
            self._tell(self._session.news_so_far)
        self._tell_cost_of(self._session.restart)
        self._session.confirm_restart()
        self._kit.play("deal")
        self._play.deal()
        self._kit.announcer.say(_("New board"), *self._play.mode.describe_goals())

    def on_deal(self) -> None:
        self._set_looking(False)

    def on_state(self, state: State) -> None:
        # The player may be leaving, and so never see the panel that says this.
        if state is State.PAUSED and self._play.is_ending_due:
            news = self._session.news
            self._tell(news._replace(lines=()) if self._play.position.outcome == "won" else news)

    def take_back(self) -> bool:
        if is_looking := self.decide.is_visible:
            self._reopen()
        return is_looking

    def _ask(self, title: str, words: str, stay: tuple[str, Action], go: Button) -> None:
        question = Paragraph(self._kit, words, theme.CANDY.body)
        buttons = Button(self._kit, *stay, "play", theme.PRIMARY_BUTTON), go

        def rows() -> list[Widget]:
            return [question, *self._warning(), *buttons]

        self._stage.open_dialog(title, rows, has_close_button=False, look=theme.CANDY)

    def _warning(self) -> list[Widget]:
        cost = cost_of_leaving(streak(self._play.services.saves.profile))
        is_told = cost and not self._session.is_practice
        return [Paragraph(self._kit, cost, theme.CARD_WARNING)] if is_told else []

    def _details(self) -> list[Widget]:
        kit, attempt = self._kit, self._play.position
        rows: list[Widget] = []
        if any(attempt.wanted.values()):
            shortfall = shortfall_in_words(attempt.wanted, attempt.level.goals)
            rows.append(Paragraph(kit, shortfall, theme.CANDY.body))
        lines = self._session.news.lines
        gains = [line for line in lines if line.feature != "streak"]
        rows += [news_list(gains)] if gains else []
        rows += [Paragraph(kit, one.text, theme.CARD_WARNING) for one in lines if one not in gains]
        return rows + self._warning()

    def _buttons(self) -> Sequence[Widget]:
        kit, session, close = self._kit, self._session, self._play.close_dialog
        again = Button(kit, _("Retry"), self._play.play_again, "restart")
        to_map = Button(kit, _("Map"), self._leave, "flag")
        if session.is_costly_to_leave:
            again.note = to_map.note = _("Give up")
        if (rescue := session.rescue) is None:
            again.look = theme.PRIMARY_BUTTON
            return again, to_map
        look, use = theme.PRIMARY_BUTTON, partial(close, self._rescue)
        offer = Button(kit, _("Rescue"), use, None, look, "booster/rescue")
        has_fuses = rescue.renews_fuses or self._play.position.outcome == "bombed"
        offer.note = _offer_in_words(has_fuses, session.stock("rescue"))
        see_board = Button(kit, _("See board"), partial(close, self._see_board), "eye")
        return offer, see_board, Row(again, to_map)

    def _leave(self) -> None:
        self._tell_cost_of(self._session.give_up)
        self._stage.go(MAP)

    def _leave_unless_costly(self) -> None:
        """Back is no answer, so whatever is at stake waits for the player's return."""
        if self._session.is_costly_to_leave:
            self._stage.go(MAP)
        else:
            self._leave()

    def _rescue(self) -> None:
        if (rescue := self._session.rescue) is not None:
            self._play.mode.controller.perform(rescue)
        else:
            self._reopen()

    def _see_board(self) -> None:
        self._set_looking(True)
        self._play.scene.focus = self.decide
        self._play.show_prompt(at_once=True)
        self._kit.announcer.say(self._play.mode.prompt())

    def _reopen(self) -> None:
        self._set_looking(False)
        self._play.show_prompt()
        self._play.open_end_panel(self.ending())

    def _set_looking(self, is_looking: bool) -> None:
        self.decide.is_visible = is_looking
        self._tray.is_visible = not (is_looking or self._session.is_practice)

    def _give_up_other(self) -> None:
        self._tell_cost_of(self._session.give_up_displaced)
        self._play.show_prompt()

    def _tell_cost_of(self, give_up: Action) -> None:
        saves = self._play.services.saves
        before = saves.profile
        give_up()
        if is_attempt_undecided(before) and not is_attempt_undecided(saves.profile):
            self._tell(news_of_loss(before, saves.profile))

    def _tell(self, news: News) -> None:
        for line in news.lines:
            self._stage.notices.add(line.text)
        for reason in news.uncounted:
            self._stage.notices.add(_(REASONS[reason]))


def _offer_in_words(has_fuses: bool, left: int) -> str:
    if has_fuses:
        # Translators: What a Rescue gives, and how many Rescues are left.
        return ngettext(
            "New fuses and {moves} more moves • {count} left",
            "New fuses and {moves} more moves • {count} left",
            left,
            moves=RESCUE_MOVES,
        )
    return ngettext(
        "{moves} more moves • {count} left",
        "{moves} more moves • {count} left",
        left,
        moves=RESCUE_MOVES,
    )
