"""The colours, fonts and timings that several files share. `palette` has the artwork's colours.

Times are in seconds, buzzes in milliseconds, and lengths in layout pixels.
"""

from game.messages import N_
from game.ui.core.style import ButtonLook, Face, Font, Look, MenuLook, Paint, Surface, fade, flat
from game.ui.look.palette import GEMS, GOLD, NAVY, PINK, PLUM

# Colours and typefaces
WHITE = 0xFFFFFF
BLACK = 0x000000
LAVENDER = 0xB4A9E8
PALE_BLUE = 0xD8E4FF
YELLOW = 0xFFE45E
VIOLET = 0x8A5CFF
INK = 0x1A0B3D
BERRY = 0xC2185B
CREAM, SUN_GOLD, INDIGO, ORANGE_RED, STEEL_BLUE = 0xFDF6E3, 0xFFD700, 0x4B0082, 0xFF4500, 0xB0C4DE
# By a piece's colour number.
GEM_NAMES = tuple(GEMS)

# Input
TOUCH_TARGET = 48
DRAG_DISTANCE = 10
DOUBLE_TAP_TIME = 0.35
LIGHT_BUZZ = 12
HEAVY_BUZZ = 32

# Menus and widgets
HEADING = Font(Face.DISPLAY, 30, WHITE)
BODY = Font(Face.BODY, 16, PALE_BLUE)
BODY_NOTE = Font(Face.BODY, 14, LAVENDER)
BODY_WARNING = Font(Face.BODY, 14, YELLOW)
# A player's name is written in it, and tracking would part joined letters and emoji.
ROW_LABEL = Font(Face.BODY, 17, WHITE)
NOTICE = Font(Face.BODY, 15, WHITE)
FINAL_SCORE = Font(Face.DISPLAY, 54, GOLD)
STANDING = Font(Face.DISPLAY, 22, WHITE)
SKY = fade(NAVY, PLUM)
SCRIM = flat(0x05041A, 0.74)
FOCUS_RING = flat(YELLOW)
HOVER = flat(WHITE, 0.1)
GLOSS = Paint(WHITE, 0.34, WHITE, 0.02)
SCROLL_THUMB = flat(0xA98BE0, 0.7)
GLASS = Surface(Paint(0xB9B0FF, 0.17, 0x8F7BFF, 0.07), Paint(WHITE, 0.3, VIOLET, 0.16), 16)
DIALOG = Surface(fade(0x33217A, 0x1A1247), Paint(0x8FD0FF, 0.9, PINK, 0.8), 28, 2)
ROW = Surface(flat(WHITE, 0.07), flat(WHITE, 0.08), 16)
SWITCH_ON = fade(0x2CF0CE, 0x0FB5A6)
COUNT_BADGE = fade(YELLOW, GOLD)
PAGE_NOTE = Font(Face.BODY, 14, INDIGO)
PRESS_TIME = 0.07
DIALOG_TIME = 0.24
CURTAIN_TIME = 0.18
COUNT_UP_TIME = 0.4
BUMP_TIME = 0.3
BOUNCE_TIME = 0.5
FINAL_COUNT_TIME = 0.85

# Buttons
PRIMARY_BUTTON = ButtonLook(
    Surface(fade(0xFF62AE, 0xDB1F7C), Paint(0xFFD0E8, 0.9, PINK, 0.5), 999, 1.5),
    edge=flat(0x8C0F56),
    # White needs an outline to be read on so bright a face.
    font=Font(Face.DISPLAY, 23, WHITE, outline=0xB0126A),
)
BUTTON = ButtonLook(
    Surface(fade(0x6B55DC, 0x4A35B0), Paint(0xCFC4FF, 0.7, VIOLET, 0.4), 999, 1.5),
    edge=flat(0x241668),
    font=Font(Face.DISPLAY, 20, WHITE),
)
DANGER_BUTTON = BUTTON._replace(
    surface=Surface(fade(0xD92B3F, 0xA8142B), flat(0xFFB3BC, 0.7), 999, 1.5), edge=flat(0x5E0A18)
)
GOLD_BUTTON = ButtonLook(
    Surface(fade(0xFFE873, 0xFFB81F), Paint(0xFFFBD6, 0.9, 0xF08C00, 0.7), 999, 1.5),
    edge=flat(0xB86A00),
    font=Font(Face.DISPLAY, 21, INDIGO),
)
GLASS_BUTTON = ButtonLook(
    Surface(fade(0x483A94, 0x33246F), Paint(0xCFC4FF, 0.6, VIOLET, 0.3), 999, 1.25),
    edge=flat(0x170D40),
    font=Font(Face.SYSTEM_BOLD, 15, WHITE),
)

# Home
JEWEL_NAME = Font(Face.DISPLAY, 21, WHITE)
JEWEL_POP_TIME = 0.2

# Every board
DEAL_TIME = 0.7
FLOAT_TIME = 0.75
BANNER_TIME = 1.1

# Cascade, whose look Drop and Gem 11 share
TITLE = Font(Face.SYSTEM_BOLD, 36, WHITE, tracking=1.5)
FIGURE_LABEL = Font(Face.SYSTEM_BOLD, 11, LAVENDER, tracking=1.6)
FIGURE = Font(Face.SYSTEM_BOLD, 24, WHITE)
FIGURE_RECORD = Font(Face.SYSTEM_BOLD, 24, GOLD)
STATUS = Font(Face.SYSTEM, 16, PALE_BLUE)
STATUS_EVENT = Font(Face.SYSTEM_BOLD, 17, YELLOW)
FOOTNOTE = Font(Face.SYSTEM, 12, LAVENDER)
POINTS = Font(Face.SYSTEM_BOLD, 22, WHITE, outline=INK)
PRAISE = Font(Face.SYSTEM_BOLD, 38, YELLOW, outline=INK)
BOARD = Surface(fade(0x080820, 0x0F0A28), Paint(0x6FB6FF, 0.75, 0xC96BFF, 0.75), 18, 1.5)
BOARD_GLOW = flat(VIOLET, 0.42)
NEON = Look(
    panel=GLASS,
    label=FIGURE_LABEL,
    figure=FIGURE,
    record=FIGURE_RECORD,
    status=STATUS,
    event=STATUS_EVENT,
    note=FOOTNOTE,
    button=GLASS_BUTTON,
    points=POINTS,
    banner=PRAISE,
    # Translators: Praise for a good move, from mild to wild. Up to 14 letters.
    praise=(N_("Sparkling!"), N_("Dazzling!"), N_("Brilliant!"), N_("Radiant!"), N_("Legendary!")),
    dialog=DIALOG,
    heading=HEADING,
    body=BODY,
    final_score=FINAL_SCORE,
    rank=STANDING,
    confetti=tuple(f"shard/{name}/0" for name in GEM_NAMES),
)
DROP_AIM = Paint(WHITE, 0.03, 0xC9B0FF, 0.2)

# The candy modes and the map
# Lettering like the logo's. Any bright colour on any deep outline will do.
MODELLED_GOLD = Font(Face.DISPLAY, 38, 0xFFD21F, outline=0x5A18B8, is_modelled=True)
MODELLED_PINK = MODELLED_GOLD._replace(colour=0xFFA8DA, outline=0x4A0E86)
MODELLED_MINT = MODELLED_GOLD._replace(colour=0xA4F53C, outline=0x08626A)
MODELLED_ICE = MODELLED_GOLD._replace(colour=0x6EE6FF, outline=0x2428B8)
MODELLED_FLAME = MODELLED_GOLD._replace(outline=0xB00C48)
CARD_TITLE = Font(Face.DISPLAY, 22, INDIGO)
PLAQUE = Surface(fade(0x35125E, 0x1F0A42, 0.86), fade(0xFFE470, 0xC8740C, 0.9), 15, 1.25)
BLUE_BUTTON = ButtonLook(
    Surface(fade(0x3FA8FF, 0x1562DE), Paint(0xD6F0FF, 0.9, 0x6EC4FF, 0.6), 999, 1.5),
    edge=flat(0x0E3496),
    font=Font(Face.DISPLAY, 20, WHITE, outline=0x1242B0),
)
CANDY_MENU = MenuLook(
    BLUE_BUTTON,
    row=Surface(fade(WHITE, 0xFFF6E4), flat(0xEBCB9C), 16, 1.5),
    inset=Surface(fade(0x4A1C8C, 0x2A0E5C), fade(0xFFE470, 0xE08A14), 16, 2),
    disc=BLUE_BUTTON.surface._replace(rim=fade(0xFFE470, 0xE08A14), rim_width=2),
    inks=((WHITE, INDIGO), (PALE_BLUE, INDIGO), (LAVENDER, 0x74408F), (YELLOW, BERRY)),
)
CANDY = Look(
    panel=Surface(fade(WHITE, 0xFBEBCB), fade(0xFFE3F0, 0xF58FBE), 18, 2.5),
    label=Font(Face.DISPLAY, 13, 0x8A4BA8, tracking=0.8),
    figure=Font(Face.DISPLAY, 30, INDIGO),
    record=Font(Face.DISPLAY, 30, BERRY),
    status=Font(Face.BODY, 15, WHITE),
    event=Font(Face.DISPLAY, 18, YELLOW, outline=INK),
    note=Font(Face.BODY, 11, WHITE),
    button=PRIMARY_BUTTON._replace(font=PRIMARY_BUTTON.font.sized(19)),
    points=Font(Face.DISPLAY, 25, WHITE, outline=INDIGO),
    banner=MODELLED_GOLD,
    # Translators: Praise for a good move with candy. Up to 14 letters.
    praise=(N_("Yummy!"), N_("Zesty!"), N_("Luscious!"), N_("Scrumptious!"), N_("Showstopper!")),
    praise_fonts=(MODELLED_PINK, MODELLED_MINT, MODELLED_ICE, MODELLED_GOLD, MODELLED_FLAME),
    dialog=Surface(fade(0xFFFDF5, 0xFBEBCB), fade(0xFFD95E, 0xE08A14), 26, 5),
    heading=MODELLED_GOLD._replace(size=29, outline=0x18228C),
    ribbon=Surface(fade(0x2F86F2, 0x1742B8), fade(0xFFF0A0, 0xE08A14), 12, 2.5),
    menu=CANDY_MENU,
    body=Font(Face.BODY, 16, INDIGO),
    final_score=Font(Face.DISPLAY, 50, BERRY),
    rank=CARD_TITLE,
    confetti=tuple(f"confetti/{colour}" for colour in range(6)),
    backing=PLAQUE,
)
CANDY_TITLE = Font(Face.DISPLAY, 24, WHITE, outline=INK)
CARD_WARNING = Font(Face.BODY, 14, BERRY)
GOAL_COUNT = Font(Face.DISPLAY, 20, INDIGO)
HARD_TAG = Font(Face.DISPLAY, 12, WHITE, tracking=0.8)
CARD_SHADOW = flat(0x1A0533, 0.4)
METER_FILL = fade(0xFF8CC4, 0xE8268A)
GOAL_WELL = Surface(flat(0xE9CFA8, 0.4), flat(0xC9A77C, 0.4), 18)
BOOSTER_DISC = Surface(fade(WHITE, 0xFBEBCB), fade(0xFFE3F0, 0xF58FBE), 999, 2.5)
BOOSTER_IN_HAND = Surface(fade(0xFFFBD6, GOLD), flat(BERRY), 999, 4)

# The rewards and missions screens, and the cards that they share
GOLD_TRIM = fade(0xFFF0A0, 0xE8960C)
MEDALLION = Surface(fade(WHITE, 0xFFE6C8), GOLD_TRIM, 999, 3)
NAME_PLATE = Surface(fade(0x4A27A0, 0x261064), GOLD_TRIM, 999, 1.5)
PRIZE_NAME = Font(Face.BODY, 12, INDIGO)
CLAIM_BUTTON = CANDY.button._replace(
    surface=CANDY.button.surface._replace(fill=fade(0xE8308A, BERRY))
)
GO_BUTTON = ButtonLook(
    Surface(fade(0x7CE84A, 0x1FA838), fade(WHITE, 0x9BF55A), 999, 2),
    edge=flat(0x0C5A2E),
    font=Font(Face.DISPLAY, 21, WHITE, outline=0x0C5A2E),
)
DAY_TILE = Surface(fade(0xFFF0F7, 0xFFD9EC), flat(0xF5A9CC), 14, 1.5)
TILE_NAME = Font(Face.DISPLAY, 15, INDIGO)
SKY_NOTE = Font(Face.BODY, 14, WHITE, outline=INK)

# Events: the race, the week's event and the trophy shelf
LIVE_CHIP = (Surface(fade(0xD81B72, BERRY), flat(0xFFD0E8), 999), Font(Face.DISPLAY, 15, WHITE))
PLACE_NUMBER = Font(Face.DISPLAY, 15, INDIGO)
TAG_NAME = Font(Face.DISPLAY, 13, INDIGO)
# Gold, silver, bronze, and off the podium.
ROSETTES = (
    Surface(fade(0xFFF0A0, 0xFFBE2E), flat(0xD98E0B), 999, 1.5),
    Surface(fade(0xF7F9FF, 0xB9C6E6), flat(0x8796BF), 999, 1.5),
    Surface(fade(0xFFD2A8, 0xE89A5C), flat(0xB5652B), 999, 1.5),
    Surface(flat(WHITE), flat(0xCDB2E6), 999, 1.5),
)
JOG_TIME = 0.42

# Ranks and replays
RANK_DATE = Font(Face.BODY, 12, 0xCBC3F2)
REPLAY_TRACK = flat(0x3D2F86)
