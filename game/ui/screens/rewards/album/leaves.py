"""What is drawn inside the album: a page of six mounts, or the cover."""

from collections.abc import Collection

from game.progress.rewards.album import Page, Sticker
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.screens.rewards.album.mount import draw_mount, draw_new_tag, name_of

# Of the pack's and the cover's sprites.
ASPECT = 7 / 9
_GAP = 6


def mounts_in(window: Rect) -> list[Rect]:
    columns, rows = (2, 3) if window.height > window.width * 1.1 else (3, 2)
    return [mount for row in window.rows(rows, _GAP) for mount in row.columns(columns, _GAP)]


def draw_leaf(
    canvas: Canvas, kit: Kit, page: Page, window: Rect, fresh: Collection[Sticker]
) -> None:
    for slot, mount in enumerate(mounts_in(window)):
        sticker = Sticker(page.number, slot)
        draw_mount(canvas, kit, sticker, mount, page.owned[slot])
        if sticker in fresh:
            draw_new_tag(canvas, kit, Point(mount.x + 22, mount.y + 11), 12)


def sticker_in_words(page: Page, slot: int) -> str:
    sticker = Sticker(page.number, slot)
    return f"{name_of(sticker)}, {sticker.rarity}, {'collected' if page.owned[slot] else 'missing'}"


def draw_cover(canvas: Canvas, room: Rect, is_golden: bool, time: float = 0) -> None:
    height = round(min(room.height, room.width / ASPECT, 300))
    if is_golden:
        canvas.sprite("glow/yellow", *room.centre, height * 1.3)
        canvas.sprite("rays", *room.centre, height * 1.4, angle=time * 0.25)
    sprite = "album/golden" if is_golden else "album/cover"
    canvas.stamp(sprite, *room.centre, round(height * ASPECT), height)
