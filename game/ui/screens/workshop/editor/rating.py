"""“How hard is it?”: the bot's games as they come in, and the three grades to set."""

from functools import partial

from game.levels.soundness import verdict_on
from game.messages import _, ngettext
from game.progress.trials import FULL_SAMPLE
from game.progress.workshop.rating import FAIR_SAMPLE, GRADES, HARD, Grade, Tuning, grade_of
from game.rules.trail.level import FEWEST_MOVES, MOST_MOVES, Level
from game.ui.core.style import Font
from game.ui.look import theme
from game.ui.screens.workshop.editor.form import Form
from game.ui.screens.workshop.editor.gauge import GRADE_LOOKS, GRADE_NAMES, Gauge
from game.ui.shell.job import Job
from game.ui.widgets.button import Button
from game.ui.widgets.containers import Column, Row
from game.ui.widgets.text import LiveText


def open_rating(form: Form, level: Level) -> None:
    _RatingDialog(form, level)


class _RatingDialog:
    def __init__(self, form: Form, level: Level) -> None:
        self._form, self._rating = form, form.editing.rating_of(level)
        self._outcome: str = _(
            "Choose how hard it should be, and the bot sets its moves and stars."
        )
        self._buttons = {
            grade: Button(
                form.kit, _(GRADE_NAMES[grade]), partial(self._set, grade), look=GRADE_LOOKS[grade]
            )
            for grade in GRADES
        }
        self._gauge = Gauge(form.kit, self._rating, partial(form.number, "moves"), self._show_moves)
        rows = self._gauge, Column(Row(*self._buttons.values()), LiveText(form.kit, self._words))
        self._dialog = form.open(_("How hard is it?"), lambda: rows)
        self._job = self._resume_trials()

    def _words(self) -> tuple[str, Font]:
        return self._outcome, theme.CANDY.body.sized(15)

    def _resume_trials(self) -> Job:
        is_new = self._rating.games < FULL_SAMPLE

        def announce(_result: None) -> None:
            self._form.kit.announcer.say(self._gauge.words * is_new)

        return Job(self._form.services, self._dialog, self._rating.steps, announce)

    def _show_moves(self) -> None:
        """Not while the figures would still jump about."""
        if self._rating.games >= FAIR_SAMPLE // 2:
            for grade, button in self._buttons.items():
                moves = self._rating.moves_for(grade)
                if grade_of(self._rating.rate_in(moves)) is grade:
                    button.note = ngettext("{count} move", "{count} moves", moves)
                else:
                    # Translators: Under a grade that no limit on moves gives. Up to 10 letters.
                    button.note = _("Out of reach")

    def _set(self, grade: Grade) -> None:
        self._job.stop()
        self._outcome = _("The bot is working out the moves and stars…")
        steps, then = self._rating.tune(grade), partial(self._apply_tuning, grade)
        # The editor's, so that closing this dialog does not lose the choice.
        self._job = Job(self._form.services, self._form.services.stage.scene, steps, then)

    def _apply_tuning(self, grade: Grade, tuning: Tuning) -> None:
        form, (moves, (two, three)) = self._form, tuning
        level = verdict_on(form.draft.text).level
        if not (level and self._rating.holds_for(level)):
            self._report(_("The level has changed, so its moves and stars were not set."))
            return
        reached = grade_of(self._rating.rate_in(moves))
        fields = {"moves": moves, "stars": f"{two} {three}", "hard": "yes" * (reached is HARD)}
        form.change(form.draft.with_fields(fields))
        form.kit.play("switch-on")
        self._report(_in_words(grade, reached, tuning, self._rating.wins_in(moves)))
        self._job = self._resume_trials()

    def _report(self, words: str) -> None:
        self._outcome, stage = words, self._form.services.stage
        if self._dialog not in stage.dialogs:
            stage.notices.reply(words)


def _in_words(asked: Grade, reached: Grade, tuning: Tuning, wins: int) -> str:
    moves, (two, three) = tuning
    if not wins and moves == MOST_MOVES:
        return _(
            "The bot never won, even in {moves} moves. Lower a goal or remove obstacles.",
            moves=moves,
        )
    if reached is asked and wins:
        return _(
            "Set to {moves} moves, with stars at {two} and {three}.",
            moves=moves,
            two=two,
            three=three,
        )
    if reached.aim > asked.aim and moves == FEWEST_MOVES:
        return _(
            "Set to {moves} moves, the fewest, but it is still easier than that."
            " Raise a goal or add obstacles.",
            moves=moves,
        )
    if reached.aim < asked.aim and moves == MOST_MOVES:
        return _(
            "Set to {moves} moves, the most, but it is still harder than that."
            " Lower a goal or remove obstacles.",
            moves=moves,
        )
    return _("Set to {moves} moves, which is as near to that as the bot can get.", moves=moves)
