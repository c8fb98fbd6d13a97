"""A sticker on its mount, with its name and its rarity in words."""

from game.progress.rewards.album import Sticker
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.screens.rewards.album.names import STICKER_NAMES

_PADDING = 5


def name_of(sticker: Sticker) -> str:
    return STICKER_NAMES[sticker.page - 1][sticker.slot]


def sprite_of(sticker: Sticker) -> str:
    return f"sticker/{sticker.page}/{sticker.slot}"


def split_mount(kit: Kit, mount: Rect) -> tuple[Rect, Rect]:
    """The picture's square and the caption, which goes beside it on a flat mount."""
    room, caption = mount.inset(_PADDING), kit.type.preferred(theme.STICKER_NAME).size * 2.3
    if room.width > room.height * 1.7:
        side = round(min(room.height, room.width * 0.42))
        picture = Rect.around(Point(room.x + side / 2, room.centre.y), side, side)
        words = Rect(picture.right, room.centre.y - caption / 2, room.width - side, caption)
        return picture, words
    above = room.band(0, room.height - caption)
    side = round(max(1, min(above.width, above.height + _PADDING)))
    return Rect.around(above.centre, side, side), room.band(above.height, caption)


def draw_mount(canvas: Canvas, kit: Kit, sticker: Sticker, mount: Rect, is_owned: bool) -> None:
    picture, caption = split_mount(kit, mount)
    canvas.surface(mount, theme.MOUNTS[sticker.rarity] if is_owned else theme.EMPTY_MOUNT)
    if is_owned:
        canvas.stamp(sprite_of(sticker), *picture.centre, picture.width)
    else:
        canvas.stamp(f"{sprite_of(sticker)}/missing", *picture.centre, picture.width)
        canvas.text("?", picture.centre, theme.MISSING_STICKER.sized(picture.width // 2.5))
    draw_caption(canvas, kit, sticker, caption)


def draw_caption(canvas: Canvas, kit: Kit, sticker: Sticker, caption: Rect) -> None:
    upper, lower = caption.rows(2, 0)
    name, rarity = name_of(sticker), sticker.rarity.capitalize()
    canvas.text(name, upper.centre, kit.type.fitted(name, theme.STICKER_NAME, upper.width))
    font = kit.type.fitted(rarity, theme.STICKER_TAG, lower.width - 10)
    tag = Rect.around(lower.centre, kit.type.width(rarity, font) + 12, font.size + 5)
    canvas.fill(tag, theme.RARITY_TAGS[sticker.rarity], tag.height)
    canvas.text(rarity, tag.centre, font)


def draw_new_tag(canvas: Canvas, kit: Kit, centre: Point, size: int) -> None:
    font = theme.HARD_TAG.sized(size)
    tag = Rect.around(centre, kit.type.width("NEW", font) + size, size * 1.5)
    canvas.surface(tag, theme.NEW_TAG)
    canvas.text("NEW", centre, font)
