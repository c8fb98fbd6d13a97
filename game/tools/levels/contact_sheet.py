"""Many levels as one picture, each as it is dealt, in the game's own art."""

from collections.abc import Sequence
from functools import cache
from math import degrees
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from game.rules.trail.play import begin
from game.tools.assets import painted_sheets
from game.tools.levels.files import LevelFile
from game.ui.boards.candy.picture import picture_of
from game.ui.boards.candy.placed import Placed

_ACROSS, _WIDTH, _HEIGHT, _CAPTION = 5, 380, 430, 60
_PAPER, _CELLS, _RING = "#1d1145", ("#3a2779", "#45308a"), "#ffd75e"


def draw_contact_sheet(files: Sequence[LevelFile], picture: Path) -> None:
    rows = -(-len(files) // _ACROSS)
    sheet = Image.new("RGB", (min(_ACROSS, len(files)) * _WIDTH, rows * _HEIGHT), _PAPER)
    for index, file in enumerate(files):
        sheet.paste(_card(file), (index % _ACROSS * _WIDTH, index // _ACROSS * _HEIGHT))
    sheet.save(picture)


def _card(file: LevelFile) -> Image.Image:
    number, _, level = file
    card = Image.new("RGBA", (_WIDTH, _HEIGHT), _PAPER)
    pen, board = ImageDraw.Draw(card), begin(number, level, seed=0).board
    goals = ", ".join(f"{name} {amount}" for name, amount in level.goals.items())
    caption = f"{number}. {level.name}{' (hard)' * level.is_hard}\n{level.moves} moves: {goals}"
    pen.text((10, 8), caption, font=ImageFont.load_default(16 if len(goals) < 36 else 13))
    size = min(40, (_WIDTH - 20) // max(board.width, board.height))
    for cell in board.open_cells:
        x, y = 10 + cell.column * size, _CAPTION + cell.row * size
        ring = _RING if cell in level.ring else None
        pen.rectangle((x, y, x + size - 1, y + size - 1), _CELLS[sum(cell) % 2], ring, 2)
    for placed in picture_of(board):
        image = _sprite(placed._replace(row=0, column=0), size)
        left = 10 + (placed.column + 0.5) * size - image.width / 2
        top = _CAPTION + (placed.row + 0.5) * size - image.height / 2
        card.alpha_composite(image, (round(left), round(top)))
    return card


@cache
def _sprite(placed: Placed, size: int) -> Image.Image:
    atlas, (x, y, width, height) = _sprites()[placed.sprite]
    sides = round(placed.width * size), round(placed.height * size)
    image = atlas.resize(sides, Image.Resampling.LANCZOS, (x, y, x + width, y + height))
    image.putalpha(image.getchannel("A").point(lambda alpha: round(alpha * placed.alpha)))
    return image.rotate(-round(degrees(placed.angle)), expand=True)


@cache
def _sprites() -> dict[str, tuple[Image.Image, list[int]]]:
    """Each one's sheet, and its box there."""
    found: dict[str, tuple[Image.Image, list[int]]] = {}
    for folder, sheet in (*painted_sheets("candy"), *painted_sheets("terrain")):
        atlas = Image.open(folder / sheet["file"]).convert("RGBA")
        found |= {name: (atlas, box) for name, box in sheet["sprites"].items()}
    return found
