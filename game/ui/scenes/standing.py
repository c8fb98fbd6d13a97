"""What an end panel shows of Ranks."""

from game.progress.ranks.entries import Standing
from game.ui import theme
from game.ui.kit import Kit
from game.ui.links import RANKS
from game.ui.services import Services
from game.ui.style import Font
from game.ui.widgets.button import Button
from game.ui.widgets.text import Paragraph


def standing_line(kit: Kit, standing: Standing, font: Font = theme.STANDING) -> Paragraph:
    return Paragraph(kit, f"Rank {standing.rank:,} of {standing.out_of:,}", font)


def ranks_button(services: Services) -> Button:
    return Button(services.kit, "Ranks", lambda: services.stage.go(RANKS))
