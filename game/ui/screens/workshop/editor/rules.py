"""The dialogs for a level's moves and stars, its new candy, and its size."""

from functools import partial

from game.levels.draft import LONGEST_SIDE, SHORTEST_SIDE
from game.messages import N_, _, format_percent, pgettext
from game.rules.candy.obstacles.countdown import LONGEST_FUSE
from game.rules.candy.obstacles.registry import ARRIVING
from game.rules.match3.terrain import SLIDING_GRAVITY
from game.rules.trail.level import FEWEST_MOVES, MOST_MOVES
from game.rules.trail.level_fields import FEWEST_COLOURS, MOST_COLOURS
from game.ui.screens.workshop.editor.form import Form
from game.ui.screens.workshop.editor.stepper import Stepper
from game.ui.screens.workshop.pictures import brush_sprite
from game.ui.widgets.switch import Switch
from game.ui.widgets.text import Paragraph

SCORES = (
    *range(1000, 30_000, 1000),
    *range(30_000, 100_000, 5000),
    *range(100_000, 1_000_001, 50_000),
)
_SHARES = (0, 2, 4, 6, 8, 10, 15, 20, 30, 40, 50)
_USUAL_MOST = 4
# By the field that brings each: its name, and its brush.
_ARRIVALS = {
    "swirls": (N_("New swirls"), "s"),
    "eggs": (N_("New eggs"), "e"),
    "countdown bombs": (N_("New bombs"), "?!"),
}


def open_moves(form: Form) -> None:
    def set_star(place: int, score: int) -> None:
        """The other gives way, so that they stay in order."""
        two, three = form.number("stars"), form.number("stars", 1)
        stars = (score, max(three, score)) if place == 0 else (min(two, score) or score, score)
        form.set("stars", "{} {}".format(*stars))

    stars = (
        Stepper(
            form.kit, name, SCORES, partial(form.number, "stars", place), partial(set_star, place)
        )
        for place, name in enumerate((_("Score for two stars"), _("Score for three stars")))
    )
    title = pgettext("a level's limit", "Moves")
    rows = (
        form.stepper(title, "moves", range(FEWEST_MOVES, MOST_MOVES + 1)),
        *stars,
        Paragraph(form.kit, _("“How hard?” can set all three for you.")),
    )
    form.open(title, lambda: rows)


def open_colours(form: Form) -> None:
    def set_share(field: str, percent: int) -> None:
        most = form.number(field, 1) or _USUAL_MOST
        form.set(field, f"{percent}% up to {most}" if percent else "")

    def in_words(percent: int) -> str:
        # Translators: No obstacles of that kind fall in.
        return format_percent(percent) if percent else _("None")

    arrivals = (
        Stepper(
            form.kit,
            _(_ARRIVALS[field][0]),
            _SHARES,
            partial(form.number, field),
            partial(set_share, field),
            in_words,
            brush_sprite(_ARRIVALS[field][1]),
        )
        for field in ARRIVING
    )
    rows = (
        form.stepper(_("Colours"), "colours", range(FEWEST_COLOURS, MOST_COLOURS + 1)),
        Paragraph(form.kit, _("More colours make a level harder. Obstacles can fall in too.")),
        *arrivals,
        form.stepper(_("Fuse of new bombs"), "fuse", range(1, LONGEST_FUSE + 1)),
    )
    form.open(_("Colours"), lambda: rows)


def open_size(form: Form) -> None:
    kit, sides = form.kit, range(SHORTEST_SIDE, LONGEST_SIDE + 1)

    def resize(axis: int, length: int) -> None:
        columns, rows = form.draft.size
        form.change(form.draft.resized(*((columns, length) if axis else (length, rows))))

    def slides() -> bool:
        return form.draft.fields.get("gravity", "").lower() == SLIDING_GRAVITY

    rows = (
        Stepper(kit, _("Columns"), sides, lambda: form.draft.size[0], partial(resize, 0)),
        Stepper(kit, _("Rows"), sides, lambda: form.draft.size[1], partial(resize, 1)),
        Switch(
            kit,
            _("Candy slides"),
            "motion",
            slides,
            lambda on: form.set("gravity", SLIDING_GRAVITY * on),
        ),
    )
    form.open(_("Size"), lambda: rows)
