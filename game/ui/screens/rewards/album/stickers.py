"""A sticker in words and in pictures: in its slot in the album, and on a card fresh from a pack."""

from game.messages import N_, _
from game.progress.rewards.album import Page, Sticker
from game.progress.rewards.packs import Card
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.item_names import bundle_in_words
from game.ui.core.style import Face, Font, Surface, fade, flat
from game.ui.look import theme
from game.ui.look.palette import PINK
from game.ui.screens.rewards.album.names import STICKER_NAMES
from game.ui.screens.rewards.items import draw_bundle

_STICKER_NAME = Font(Face.DISPLAY, 15, theme.INDIGO)
_MISSING_STICKER = Font(Face.DISPLAY, 30, theme.YELLOW, outline=theme.INK)
_EMPTY_SLOTS = {
    "common": Surface(fade(0xFF9CCB, 0xFFDCEC), flat(0xF070AC), 14, 2),
    "uncommon": Surface(fade(0x6CC4FF, 0xCCECFF), flat(0x4A9CEC), 14, 2),
    "rare": Surface(fade(0xFFC83A, 0xFFF0B0), flat(0xE8A010), 14, 2.5),
    "legendary": Surface(fade(0xB884FF, 0xF0DCFF), fade(PINK, theme.VIOLET), 14, 3),
}
_SLOTS = {
    "common": Surface(fade(theme.WHITE, 0xFFEAF3), flat(0xF5A9CB), 14, 2),
    "uncommon": Surface(fade(theme.WHITE, 0xD5ECFF), flat(0x6FB0EE), 14, 2),
    "rare": Surface(fade(0xFFFBE0, 0xFFE08A), flat(0xE8A010), 14, 2.5),
    "legendary": Surface(fade(0xFFE3F6, 0xD3BCFF), fade(PINK, theme.VIOLET), 14, 3),
}
_RARITY_TAGS = {
    "common": flat(0x75608F),
    "uncommon": flat(0x1F66B8),
    "rare": flat(0xA35400),
    "legendary": fade(theme.BERRY, 0x6A2BD0),
}
_STICKER_TAG = Font(Face.BODY, 11, theme.WHITE)
_NEW_TAG = Surface(fade(0x14873F, 0x0B6B30), flat(theme.WHITE), 999, 1.5)
# Of the sticker pack's and the cover's sprites.
ASPECT = 7 / 9
CARD_FOOT = 50
_PADDING, _ICON = 5, 28
# Words that would be any smaller on one line take two.
_SMALLEST = 13
# As a tag, and within a sentence.
# Translators: How rare a sticker is. Lower case is spoken.
_RARITIES = {
    "common": (N_("Common"), N_("common")),
    "uncommon": (N_("Uncommon"), N_("uncommon")),
    "rare": (N_("Rare"), N_("rare")),
    "legendary": (N_("Legendary"), N_("legendary")),
}


def name_of(sticker: Sticker) -> str:
    return _(STICKER_NAMES[sticker.page - 1][sticker.slot])


def sprite_of(sticker: Sticker) -> str:
    return f"sticker/{sticker.page}/{sticker.slot}"


def sticker_in_words(page: Page, slot: int) -> str:
    return _in_words(
        # Translators: Spoken of a sticker.
        Sticker(page.number, slot),
        _("collected") if page.owned[slot] else _("missing"),
    )


def card_in_words(card: Card) -> str:
    duplicate = _("duplicate, paid {reward}", reward=bundle_in_words(card.reward))
    return _in_words(card.sticker, _("new") if card.is_new else duplicate)


def split_slot(canvas: Canvas, slot: Rect) -> tuple[Rect, Rect]:
    """The picture's square and the caption, which goes beside it in a flat slot."""
    room, caption = slot.inset(_PADDING), canvas.type.preferred(_STICKER_NAME).size * 2.3
    if room.width > room.height * 1.7:
        side = round(min(room.height, room.width * 0.42))
        picture = Rect.around(Point(room.x + side / 2, room.centre.y), side, side)
        return picture, Rect(picture.right, room.centre.y - caption / 2, room.width - side, caption)
    above = room.band(0, room.height - caption)
    side = round(max(1, min(above.width, above.height + _PADDING)))
    return Rect.around(above.centre, side, side), room.band(above.height, caption)


def draw_slot(canvas: Canvas, sticker: Sticker, slot: Rect, is_owned: bool) -> None:
    picture, caption = split_slot(canvas, slot)
    canvas.surface(slot, (_SLOTS if is_owned else _EMPTY_SLOTS)[sticker.rarity])
    if is_owned:
        canvas.stamp(sprite_of(sticker), *picture.centre, picture.width)
    else:
        canvas.stamp("showcase/sunburst", *picture.centre, round(picture.width * 1.3))
        canvas.stamp(f"{sprite_of(sticker)}/missing", *picture.centre, picture.width)
        canvas.text("?", picture.centre, _MISSING_STICKER.sized(picture.width // 3))
    _draw_caption(canvas, sticker, caption)


def draw_card(canvas: Canvas, card: Card, rect: Rect) -> None:
    """All but the sticker's picture, which flies onto it."""
    slot = rect.band(0, rect.height - CARD_FOOT)
    foot = rect.inset(5, 0).band(slot.height, CARD_FOOT - 4)
    canvas.surface(rect, _SLOTS[card.sticker.rarity])
    _draw_caption(canvas, card.sticker, split_slot(canvas, slot)[1])
    if card.is_new:
        draw_new_tag(canvas, foot.centre, 20)
    else:
        _draw_payment(canvas, card, foot)


def draw_new_tag(canvas: Canvas, centre: Point, size: int) -> None:
    # Translators: A tag on a sticker. Up to 6 letters.
    words, font = _("NEW"), theme.HARD_TAG.sized(size)
    tag = Rect.around(centre, canvas.type.width(words, font) + size, size * 1.5)
    canvas.surface(tag, _NEW_TAG)
    canvas.text(words, centre, font)


def _in_words(sticker: Sticker, state: str) -> str:
    rarity = _(_RARITIES[sticker.rarity][1])
    return _("{name}, {rarity}, {state}", name=name_of(sticker), rarity=rarity, state=state)


def _draw_caption(canvas: Canvas, sticker: Sticker, caption: Rect) -> None:
    (upper, lower), rarity = caption.rows(2, 0), _(_RARITIES[sticker.rarity][0])
    canvas.text(name_of(sticker), upper.centre, _STICKER_NAME, room=upper.width)
    font = canvas.type.fitted(rarity, _STICKER_TAG, lower.width - 10)
    tag = Rect.around(lower.centre, canvas.type.width(rarity, font) + 12, font.size + 5)
    canvas.fill(tag, _RARITY_TAGS[sticker.rarity], tag.height)
    canvas.text(rarity, tag.centre, font)


def _draw_payment(canvas: Canvas, card: Card, foot: Rect) -> None:
    # Translators: A noun: a sticker that the player already has. Up to 10 letters.
    canvas.text(_("Duplicate"), Point(foot.centre.x, foot.y + 8), theme.PAGE_NOTE, room=foot.width)
    words, room, fitted = f"+{bundle_in_words(card.reward)}", foot.width - _ICON, canvas.type.fitted
    font, lines = fitted(words, _STICKER_NAME, room), [words]
    if font.size < _SMALLEST and " " in words:
        lines = words.rsplit(" ", 1)
        font = font.sized(min(_SMALLEST, fitted(lines[0], _STICKER_NAME, room).size))
    left = foot.centre.x - (_ICON + max(canvas.type.width(line, font) for line in lines)) / 2
    icon = Rect(left, foot.bottom - _ICON, _ICON, _ICON)
    draw_bundle(canvas, card.reward, icon)
    for line, row in zip(lines, icon.rows(len(lines), 0), strict=True):
        canvas.text(line, Point(icon.right, row.centre.y), font, align=0)
