"""The dialog for a level's goals."""

from functools import partial

from game.levels.draft import Draft
from game.messages import _, format_number, sentence_case, with_commas
from game.rules.candy.credits import COLOUR_NAMES, ON_THE_BOARD
from game.rules.candy.obstacles.ingredient import Ingredient
from game.rules.notation import column_name
from game.rules.trail.level import SCORE
from game.rules.trail.level_fields import MOST_CREDITS, MOST_GOALS, stock_of
from game.ui.boards.candy.descriptors import GOALS
from game.ui.screens.workshop.editor.form import Form
from game.ui.screens.workshop.editor.rules import SCORES
from game.ui.screens.workshop.editor.stepper import Stepper
from game.ui.screens.workshop.editor.swatches import Swatch, Swatches
from game.ui.screens.workshop.pictures import goal_name
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_AMOUNTS = (*range(1, 20), *range(20, 100, 5), *range(100, MOST_CREDITS, 25))
_FIRST_AMOUNTS = {SCORE: 10_000, Ingredient.credit: 2, **dict.fromkeys(COLOUR_NAMES, 25)}
_FIRST_AMOUNT = 3
_COLUMNS = "ingredient columns"
# The least width, and the height, of a swatch that shows its name.
_NAMED = 62, 54


def goal_sprite(goal: str) -> str:
    return "candy/target" if goal == SCORE else GOALS[goal].icon


def amounts_of(draft: Draft) -> dict[str, int]:
    board = draft.bare_board()
    return {goal: amount or stock_of(goal, board) for goal, amount in draft.goals.items()}


def goals_in_brief(draft: Draft) -> str:
    amounts = amounts_of(draft).items()
    return with_commas([_("{goal} {amount}", goal=_name_of(goal), amount=n) for goal, n in amounts])


def open_goals(form: Form) -> None:
    def swatch(goal: str) -> Swatch:
        toggle, name = partial(_toggle, form, goal), _name_of(goal)
        return Swatch(
            form.kit, name, goal_sprite(goal), toggle, lambda: goal in form.draft.goals, True
        )

    choices = Swatches([swatch(goal) for goal in (*GOALS, SCORE)], *_NAMED)
    words = Paragraph(form.kit, _("Choose up to {limit} goals.", limit=MOST_GOALS))
    columns = _cherry_columns(form)

    def rows() -> list[Widget]:
        steppers = (_stepper(form, goal) for goal in form.draft.goals)
        return [words, choices, *steppers, *columns * (Ingredient.credit in form.draft.goals)]

    form.open(_("Goals"), rows)


def _cherry_columns(form: Form) -> list[Widget]:
    every = [column_name(column) for column in range(form.draft.size[0])]

    def chosen() -> list[str]:
        return form.draft.names_in(_COLUMNS) or every

    def toggle(letter: str) -> None:
        if letters := [one for one in every if (one in chosen()) != (one == letter)]:
            form.set(_COLUMNS, " ".join(letters) * (letters != every))
        else:
            form.refuse(_("Cherries need at least one column."))

    def swatch(number: int, letter: str) -> Swatch:
        name, sprite = _("Column {number}", number=number), goal_sprite(Ingredient.credit)
        return Swatch(
            form.kit, name, sprite, partial(toggle, letter), lambda: letter in chosen(), True
        )

    return [
        Paragraph(form.kit, _("Cherries fall into these columns, counted from the left.")),
        Swatches([swatch(*one) for one in enumerate(every, 1)], *_NAMED),
    ]


def _name_of(goal: str) -> str:
    return sentence_case(goal_name(goal))


def _stock(form: Form, goal: str) -> int:
    return stock_of(goal, form.draft.bare_board()) if goal in ON_THE_BOARD else 0


def _toggle(form: Form, goal: str) -> None:
    goals = dict(form.draft.goals)
    if goal in goals:
        del goals[goal]
    elif len(goals) >= MOST_GOALS:
        form.refuse(_("A level has at most {limit} goals. Remove one first.", limit=MOST_GOALS))
    else:
        # With none on the board yet, it will count whatever is painted.
        is_all = _stock(form, goal) or (goal in ON_THE_BOARD and goal not in _FIRST_AMOUNTS)
        goals[goal] = None if is_all else _FIRST_AMOUNTS.get(goal, _FIRST_AMOUNT)
    form.change(form.draft.with_goals(goals) if goals != form.draft.goals else form.draft)


def _stepper(form: Form, goal: str) -> Stepper:
    stock = _stock(form, goal)

    def set_amount(amount: int) -> None:
        form.change(
            form.draft.with_goals({**form.draft.goals, goal: None if amount == stock else amount})
        )

    def amount() -> int:
        return form.draft.goals.get(goal) or stock

    def in_words(number: int) -> str:
        is_all = form.draft.goals.get(goal) is None
        return _("All {number}", number=number) if is_all else format_number(number)

    stops = SCORES if goal == SCORE else sorted({*_AMOUNTS, stock} - {0})
    name = _("Goal: {goal}", goal=goal_name(goal))
    return Stepper(form.kit, name, stops, amount, set_amount, in_words, goal_sprite(goal))
