"""The card under a sticker fresh from its pack, which says if it is new or what it paid."""

from game.progress.rewards.packs import Card
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.screens.rewards.album.mount import draw_caption, draw_new_tag, name_of, split_mount
from game.ui.screens.rewards.items import bundle_in_words, draw_bundle

CARD_FOOT = 50
_ICON = 28
# Words that would be any smaller on one line take two.
_SMALLEST = 13


def card_in_words(card: Card) -> str:
    outcome = "new" if card.is_new else f"duplicate, paid {bundle_in_words(card.reward)}"
    return f"{name_of(card.sticker)}, {card.sticker.rarity}, {outcome}"


def draw_card(canvas: Canvas, kit: Kit, card: Card, slot: Rect) -> None:
    mount = slot.band(0, slot.height - CARD_FOOT)
    foot = slot.inset(5, 0).band(mount.height, CARD_FOOT - 4)
    canvas.surface(slot, theme.MOUNTS[card.sticker.rarity])
    draw_caption(canvas, kit, card.sticker, split_mount(kit, mount)[1])
    if card.is_new:
        draw_new_tag(canvas, kit, foot.centre, 20)
    else:
        _draw_payment(canvas, kit, card, foot)


def _draw_payment(canvas: Canvas, kit: Kit, card: Card, foot: Rect) -> None:
    font = kit.type.fitted("Duplicate", theme.PAGE_NOTE, foot.width)
    canvas.text("Duplicate", Point(foot.centre.x, foot.y + 8), font)
    words, room = f"+{bundle_in_words(card.reward)}", foot.width - _ICON
    font, lines = kit.type.fitted(words, theme.STICKER_NAME, room), [words]
    if font.size < _SMALLEST and " " in words:
        lines = words.rsplit(" ", 1)
        font = font.sized(min(_SMALLEST, kit.type.fitted(lines[0], theme.STICKER_NAME, room).size))
    left = foot.centre.x - (_ICON + max(kit.type.width(line, font) for line in lines)) / 2
    icon = Rect(left, foot.bottom - _ICON, _ICON, _ICON)
    draw_bundle(canvas, card.reward, icon)
    for line, row in zip(lines, icon.rows(len(lines), 0), strict=True):
        canvas.text(line, Point(icon.right, row.centre.y), font, align=0)
