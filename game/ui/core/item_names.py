"""The sprite and the words for each item that a reward can hold."""

from game.messages import N_, NP_, _, with_commas
from game.progress.rewards.bundle import Bundle, Item

# Each one's sprite and name, and last a name that is short enough to go under the sprite.
# Translators: The name of a booster or gift, as a noun. Smash hits one cell, Swap trades two, and
# Mix shuffles: up to 8 letters. A Shield saves a win streak. A Rescue adds moves after a loss. A
# "start" puts that special candy on the board as a level opens.
ITEMS: dict[Item, tuple[str, ...]] = {
    "smash": ("booster/smash", N_("Smash")),
    "swap": ("booster/swap", N_("Swap")),
    "mix": ("booster/mix", N_("Mix")),
    "shield": ("item/shield", N_("Shield")),
    "rescue": ("booster/rescue", N_("Rescue")),
    "moves": ("item/moves", N_("Extra moves")),
    "striped": ("candy/blue/row", N_("Striped start"), N_("Striped")),
    "wrapped": ("candy/purple/wrapped", N_("Wrapped start"), N_("Wrapped")),
    "colour_bomb": ("candy/bomb", N_("Colour bomb start"), NP_("a short caption", "Colour bomb")),
    "pack": ("item/pack", N_("Sticker pack")),
}


def item_sprite(item: Item) -> str:
    return ITEMS[item][0]


def item_name(item: Item, count: int = 1) -> str:
    name = _(ITEMS[item][1])
    # Translators: Two or more of an item, whose name stays singular. "{item} x{count}" will do.
    return _("{count} {item}", count=count, item=name) if count > 1 else name


def item_caption(item: Item) -> str:
    return _(ITEMS[item][-1])


def bundle_in_words(bundle: Bundle) -> str:
    return with_commas([item_name(item, count) for item, count in bundle.contents])
