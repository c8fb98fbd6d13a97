"""Every colour, font and timing, by screen. The colours shared with the artwork are in `palette`.

Times are in seconds and buzzes in milliseconds, lengths in layout pixels, and speeds in cells
a second.
"""

from game.messages import N_
from game.ui.core.style import ButtonLook, Face, Font, Look, Paint, Surface, fade, flat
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
STEP = Font(Face.BODY, 15, WHITE)
ROW_LABEL = Font(Face.BODY, 17, WHITE)
BUTTON_NOTE = Font(Face.BODY, 12, WHITE)
NOTICE = Font(Face.BODY, 15, WHITE)
LINE_HEIGHT = 1.35
FINAL_SCORE = Font(Face.DISPLAY, 54, GOLD)
COUNT = Font(Face.SYSTEM_BOLD, 12, INK)
STANDING = Font(Face.DISPLAY, 22, WHITE)
SKY = fade(NAVY, PLUM)
CURTAIN = flat(NAVY)
SCRIM = flat(0x05041A, 0.74)
FOCUS_RING = flat(YELLOW)
FOCUS_RING_EDGE = flat(INK)
HOVER = flat(WHITE, 0.1)
GLOSS = Paint(WHITE, 0.34, WHITE, 0.02)
SCROLL_THUMB = flat(LAVENDER, 0.55)
GLASS = Surface(Paint(0xB9B0FF, 0.17, 0x8F7BFF, 0.07), Paint(WHITE, 0.3, VIOLET, 0.16), 16)
CHIP = Surface(flat(GOLD, 0.1), Paint(GOLD, 0.55, GOLD, 0.18), 999)
DIALOG = Surface(fade(0x33217A, 0x1A1247), Paint(0x8FD0FF, 0.9, PINK, 0.8), 28, 2)
ROW = Surface(flat(WHITE, 0.07), flat(WHITE, 0.08), 16)
TOAST = Surface(fade(0x3B2A8C, 0x281B66), flat(GOLD, 0.85), 18, 1.5)
SWITCH_OFF = flat(0x0F0A2E)
SWITCH_ON = fade(0x2CF0CE, 0x0FB5A6)
SWITCH_RIM = flat(WHITE, 0.3)
SWITCH_KNOB = fade(WHITE, 0xD9D3FF)
COUNT_BADGE = fade(YELLOW, GOLD)
PAGE_ARROW = flat(WHITE)
PAGE_DOT, THIS_PAGE_DOT = flat(0xA07C58), flat(BERRY)
PAGE_NOTE = Font(Face.BODY, 14, INDIGO)
PRESS_TIME = 0.07
HOVER_TIME = 0.12
SWITCH_TIME = 0.16
DIALOG_TIME = 0.24
CURTAIN_TIME = 0.18
PATIENCE = 0.7
COUNT_UP_TIME = 0.4
BUMP_TIME = 0.3
STATUS_TIME = 1.6
NOTICE_TIME = 4.0
NOTICE_TIME_PER_LETTER = 0.04
PAGE_TURN_TIME = 0.32
BOUNCE_TIME = 0.5
FINAL_COUNT_TIME = 1.3
CONFETTI_TIME = 4.0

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
JEWEL_NOTE = Font(Face.BODY, 12, GOLD)
# The sky at each hour that it is given for: its top, middle and bottom, and how much of a day
# it is. Hours in between are blended.
_NIGHT = ((NAVY, 0x1D1250, 0x35145F), 0.0)
_DAY = ((0x86AEE0, STEEL_BLUE, CREAM), 1.0)
SKIES = {
    0.0: _NIGHT,
    4.5: _NIGHT,
    6.5: ((0x33418F, 0xC77FB0, 0xFFC48A), 0.45),
    8.5: _DAY,
    16.5: _DAY,
    18.5: ((0x2F2478, 0xB8478C, 0xFF7A3D), 0.4),
    20.5: _NIGHT,
    24.0: _NIGHT,
}
NIGHT_PLAQUE = Surface(flat(0x140C3C, 0.82), Paint(0xCFC4FF, 0.6, VIOLET, 0.4), 18, 1.5)
DAY_PLAQUE = Surface(fade(WHITE, CREAM), flat(SUN_GOLD), 18, 2)
DAY_JEWEL_NAME = JEWEL_NAME._replace(colour=INDIGO)
# Orange-red, darkened until small text in it can be read on cream.
DAY_JEWEL_NOTE = JEWEL_NOTE._replace(colour=0xC53500)
DAY_BUTTON = ButtonLook(
    Surface(fade(0xFF7A2E, ORANGE_RED), flat(SUN_GOLD), 999, 1.5),
    edge=flat(0xA82A00),
    font=PRIMARY_BUTTON.font._replace(outline=0xB83000),
)
JEWEL_POP_TIME = 0.2
HOME_LIVELY_TIME = 10.0

# Every board
BANNER_BAND = flat(0x14062E, 0.72)
DEAL_TIME = 0.7
FLOAT_TIME = 0.75
BANNER_TIME = 1.1

# Match-3 boards

# Cascade, whose look Drop and Gem 11 share
TITLE = Font(Face.SYSTEM_BOLD, 36, WHITE, tracking=1.5)
TAGLINE = Font(Face.SYSTEM, 12, LAVENDER, tracking=2.6)
FIGURE_LABEL = Font(Face.SYSTEM_BOLD, 11, LAVENDER, tracking=1.6)
FIGURE = Font(Face.SYSTEM_BOLD, 24, WHITE)
FIGURE_RECORD = Font(Face.SYSTEM_BOLD, 24, GOLD)
STATUS = Font(Face.SYSTEM, 16, PALE_BLUE)
STATUS_EVENT = Font(Face.SYSTEM_BOLD, 17, YELLOW)
CHAIN = Font(Face.SYSTEM_BOLD, 13, GOLD, tracking=1.2)
FOOTNOTE = Font(Face.SYSTEM, 12, LAVENDER)
POINTS = Font(Face.SYSTEM_BOLD, 22, WHITE, outline=INK)
PRAISE = Font(Face.SYSTEM_BOLD, 38, YELLOW, outline=INK)
BOARD = Surface(fade(0x080820, 0x0F0A28), Paint(0x6FB6FF, 0.75, 0xC96BFF, 0.75), 18, 1.5)
BOARD_GLOW = flat(VIOLET, 0.42)
BOARD_SHADOW = flat(BLACK, 0.55)
CELLS = (flat(0x9D9BFF, 0.085), flat(0x9D9BFF, 0.05))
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
    praise=(N_("Sparkling!"), N_("Dazzling!"), N_("Brilliant!"), N_("Radiant!"), N_("Legendary!")),
    dialog=DIALOG,
    heading=HEADING,
    body=BODY,
    final_score=FINAL_SCORE,
    rank=STANDING,
    confetti=tuple(f"shard/{name}/0" for name in GEM_NAMES),
)

# Drop and Gem 11
DROP_SKY = fade(0x0D0A2E, 0x1D1250)
DROP_WELL = fade(0x0B0828, 0x17113F)
DROP_BEZEL = fade(0xC98BFF, 0x7A3BFF)
DROP_BEZEL_LIGHT = flat(WHITE, 0.55)
DROP_BEZEL_GLOW = flat(0x9B4DFF, 0.8)
DROP_LANES = (Paint(0x9D9BFF, 0.02, 0x9D9BFF, 0.08), Paint(0x9D9BFF, 0.0, 0x9D9BFF, 0.035))
DROP_BRIM = flat(0xC98BFF, 0.35)
DROP_AIM = Paint(WHITE, 0.03, 0xC9B0FF, 0.2)
DROP_DANGER = Paint(0xFF2447, 0.4, 0xFF2447, 0.05)
VOID = fade(0x04040A, 0x0C0C1C)
LADDER = Surface(flat(WHITE, 0.06), flat(WHITE, 0.1), 20)

# The candy modes and the map
CARD_TITLE = Font(Face.DISPLAY, 22, INDIGO)
CANDY = Look(
    panel=Surface(fade(WHITE, 0xFBEBCB), fade(0xFFE3F0, 0xF58FBE), 18, 2.5),
    label=Font(Face.DISPLAY, 13, 0x8A4BA8, tracking=0.8),
    figure=Font(Face.DISPLAY, 30, INDIGO),
    record=Font(Face.DISPLAY, 30, BERRY),
    status=Font(Face.BODY, 16, WHITE, outline=INK),
    event=Font(Face.DISPLAY, 20, YELLOW, outline=INK),
    note=Font(Face.BODY, 12, WHITE, outline=INK),
    button=PRIMARY_BUTTON._replace(font=PRIMARY_BUTTON.font.sized(19)),
    points=Font(Face.DISPLAY, 25, WHITE, outline=INDIGO),
    banner=Font(Face.DISPLAY, 38, YELLOW, outline=0x7A1050),
    praise=(N_("Yummy!"), N_("Juicy!"), N_("Luscious!"), N_("Scrumptious!"), N_("Heavenly!")),
    dialog=Surface(fade(0xFFFDF5, 0xFBEBCB), fade(0xFF9CCB, 0xE8488F), 30, 5),
    heading=Font(Face.DISPLAY, 32, INDIGO),
    body=Font(Face.BODY, 16, INDIGO),
    final_score=Font(Face.DISPLAY, 50, BERRY),
    rank=CARD_TITLE,
    confetti=tuple(f"confetti/{colour}" for colour in range(6)),
)
CANDY_TITLE = Font(Face.DISPLAY, 24, WHITE, outline=INK)
CARD_WARNING = Font(Face.BODY, 14, BERRY)
GOAL_COUNT = Font(Face.DISPLAY, 20, INDIGO)
FUSE = Font(Face.DISPLAY, 20, WHITE, outline=INK)
SHORT_FUSE = Font(Face.DISPLAY, 20, 0xFFB199, outline=INK)
TIME_BONUS = Font(Face.DISPLAY, 26, 0x8CFFB0, outline=INK)
STOCK = Font(Face.DISPLAY, 15, WHITE)
NODE_NUMBER = Font(Face.DISPLAY, 27, WHITE, outline=0x6A1050)
HARD_TAG = Font(Face.DISPLAY, 12, WHITE, tracking=0.8)
CARD_SHADOW = flat(0x1A0533, 0.4)
ALARM = flat(0xFF2447)
CANDY_RIM = flat(0xFFD9EC)
CANDY_WELL = flat(0x271758)
CANDY_CELLS = (flat(0x45308A), flat(0x3A2779))
LESSON_DIM = flat(0x0A0520, 0.56)
LESSON_RING = fade(0xFFF0A0, 0xFFB81F)
LESSON_OUTLINE = flat(0xFFCE3A)
METER_TRACK = Surface(fade(0xDCC3A4, 0xEFDDBD), flat(0xC9A77C, 0.7), 999)
METER_FILL = fade(0xFF8CC4, 0xE8268A)
TIME_LEFT = fade(0x2CD9A8, 0x0B9A78)
GOAL_WELL = Surface(flat(0xE9CFA8, 0.4), flat(0xC9A77C, 0.4), 18)
BOOSTER_DISC = Surface(fade(WHITE, 0xFBEBCB), fade(0xFFE3F0, 0xF58FBE), 999, 2.5)
BOOSTER_IN_HAND = Surface(fade(0xFFFBD6, GOLD), flat(BERRY), 999, 4)
BOOSTER_TAG = Surface(flat(INDIGO), flat(0xFFE3F0), 999, 1.25)
BOOSTER_NAME = Font(Face.DISPLAY, 13, WHITE)
STOCK_BADGE = Surface(fade(0xDB2579, BERRY), flat(WHITE), 999, 1.5)
HARD_BADGE = Surface(fade(0x8A1FB8, 0x55107A), flat(GOLD), 999, 1.5)
CHAPTER_PLAQUE = Surface(fade(0x7A2BC4, 0x45107A), fade(0xFFF0A0, 0xFFB81F), 20, 3)
CHAPTER_WON = Font(Face.DISPLAY, 21, YELLOW)
CHAPTER_TO_COME = Font(Face.BODY, 14, WHITE)
ROAD = (flat(0xD9A066), flat(0xFFEBC2))
# The top and bottom of the sky in the middle of each chapter. Levels between are blended.
AMBIENCES = (
    (0x241566, 0x6438B0),  # purple night
    (0x0A4468, 0x1697A3),  # ocean teal
    (0x48205E, 0x74459A),  # dusk plum
    (0x5E2033, 0xC25A3C),  # warm ember
    (0xA34F32, 0xE3A03C),  # golden dawn
    (0x9A3585, 0xEE7C9C),  # candy garden
)
OPENING_CARD_TIME = 2.2
STAR_TIME = 0.45
HOP_TIME = 0.7

# The rewards and missions screens, and the cards that they share
REWARDS_SKY = fade(0x3B1670, 0xB8478C)
MISSIONS_SKY = fade(0x0A3560, 0x1697A3)
PRIZE_CARD = Surface(fade(0xFFFDF5, 0xFBEBCB), fade(0xFFE3F0, 0xF58FBE), 22, 3)
READY_CARD = Surface(fade(0xFFFDE8, 0xFFE9A0), fade(0xFFE680, 0xF5A300), 22, 3)
CLAIMED_CARD = Surface(fade(0xF4FFF0, 0xD5F2CF), fade(0xC4F0C0, 0x5DBB63), 22, 3)
TASK_WORDS = Font(Face.DISPLAY, 18, INDIGO)
PRIZE_NOTE = Font(Face.BODY, 14, INDIGO)
PRIZE_NAME = Font(Face.BODY, 12, INDIGO)
CLAIMED_WORDS = Font(Face.DISPLAY, 18, 0x17652A)
METER_COUNT = Font(Face.DISPLAY, 16, WHITE, outline=INDIGO)
CLAIM_BUTTON = CANDY.button._replace(
    surface=CANDY.button.surface._replace(fill=fade(0xE8308A, BERRY))
)
DAY_TILE = Surface(fade(0xFFF0F7, 0xFFD9EC), flat(0xF5A9CC), 14, 1.5)
GRAND_TILE = Surface(fade(0xF3E6FF, 0xD9BDFF), flat(0xA877E8), 14, 1.5)
TODAY_TILE = Surface(fade(0xFFFBD6, 0xFFD95E), flat(0xF08C00), 14, 2.5)
CLAIMED_TILE = CLAIMED_CARD._replace(radius=14, rim_width=1.5)
TODAY_GLOW = flat(0xFFB81F)
TILE_NAME = Font(Face.DISPLAY, 15, INDIGO)
SKY_NOTE = Font(Face.BODY, 14, WHITE, outline=INK)
CHEST_SCRIM = flat(0x22094A, 0.9)
CLAIM_TIME = 0.7
GLOW_CYCLE = 1.6
JIGGLE_CYCLE = 1.8
# The sound of the chest bursts at this moment too.
CHEST_SHAKE_TIME = 0.45
CHEST_BURST_TIME = 1.3

# Candy Town and the album
TOWN_SKY = fade(0x080A2A, 0x3A1F78)
ALBUM_SKY = fade(0x48205E, 0x8A45A8)
STAR_BAR_COUNT = Font(Face.DISPLAY, 17, INDIGO)
PLOT_SIGN = Surface(flat(0x140C3C, 0.9), flat(LAVENDER, 0.8), 999, 1.25)
PLOT_STARS = Font(Face.DISPLAY, 15, WHITE)
NEXT_PLOT_STARS = Font(Face.DISPLAY, 15, INDIGO)
STICKER_NAME = Font(Face.DISPLAY, 15, INDIGO)
MISSING_STICKER = Font(Face.DISPLAY, 30, 0x5E4226)
EMPTY_MOUNT = Surface(flat(0xEFDFC2), flat(0xD8BF98), 14, 1.5)
MOUNTS = {
    "common": Surface(fade(WHITE, 0xFFEAF3), flat(0xF5A9CB), 14, 2),
    "uncommon": Surface(fade(WHITE, 0xD5ECFF), flat(0x6FB0EE), 14, 2),
    "rare": Surface(fade(0xFFFBE0, 0xFFE08A), flat(0xE8A010), 14, 2.5),
    "legendary": Surface(fade(0xFFE3F6, 0xD3BCFF), fade(PINK, VIOLET), 14, 3),
}
RARITY_TAGS = {
    "common": flat(0x75608F),
    "uncommon": flat(0x1F66B8),
    "rare": flat(0xA35400),
    "legendary": fade(BERRY, 0x6A2BD0),
}
STICKER_TAG = Font(Face.BODY, 11, WHITE)
NEW_TAG = Surface(fade(0x14873F, 0x0B6B30), flat(WHITE), 999, 1.5)
PACK_BACKDROP = fade(0x1B0E48, 0x5A2590)
RAISING_DELAY = 0.45
RAISING_TIME = 1.1
PACK_WOBBLE_CYCLE = 2.0
PACK_GRIP_TIME = 0.4
PACK_TEAR_TIME = 0.5
STICKER_TIMES = {"common": 0.55, "uncommon": 0.65, "rare": 1.4, "legendary": 2.0}

# Events: the race, the week's event and the trophy shelf
CONTEST_SKY = fade(0x0A4468, 0x1697A3)
CONTEST_TITLE = Font(Face.DISPLAY, 25, INDIGO)
LIVE_CHIP = (Surface(fade(0xD81B72, BERRY), flat(0xFFD0E8), 999), Font(Face.DISPLAY, 15, WHITE))
WAITING_CHIP = (Surface(flat(0xEBDDF7), flat(0xCDB2E6), 999), Font(Face.DISPLAY, 15, INDIGO))
TURF = Surface(fade(0x1E7F52, 0x3DB572), flat(0x17663F), 12, 1.5)
RACE_LANES = (fade(0x6B3B2C, 0x572D22), fade(0x7C4834, 0x683A2A))
OWN_LANE = fade(0xFFF0A0, 0xFFD95E)
NAME_PLATE = fade(0xFFF6E3, 0xF7E0BC)
TRACK_LINE = flat(WHITE)
CHEQUER = flat(0x3A2779)
BOT_STREAK = flat(0xFFD9B0, 0.4)
FOOT_SHADOW = flat(0x2A0F08, 0.3)
DUST = fade(WHITE, 0xEBD3C0)
BOT_TAG = flat(0x4A5578)
BOT_TAG_TEXT = Font(Face.DISPLAY, 11, WHITE, tracking=0.6)
STEP_NUMBER = Font(Face.DISPLAY, 13, WHITE)
PLACE_NUMBER = Font(Face.DISPLAY, 15, INDIGO)
BOT_NAME = Font(Face.DISPLAY, 13, INDIGO)
OWN_NAME = Font(Face.DISPLAY, 20, BERRY)
# Gold, silver, bronze, and off the podium.
ROSETTES = (
    Surface(fade(0xFFF0A0, 0xFFBE2E), flat(0xD98E0B), 999, 1.5),
    Surface(fade(0xF7F9FF, 0xB9C6E6), flat(0x8796BF), 999, 1.5),
    Surface(fade(0xFFD2A8, 0xE89A5C), flat(0xB5652B), 999, 1.5),
    Surface(flat(WHITE), flat(0xCDB2E6), 999, 1.5),
)
CABINET = Surface(fade(0x3A2779, 0x5B3AA6), fade(0xD9A066, 0xB57A3F), 14, 5)
PLANK = Surface(fade(0xFFEBC2, 0xEDBE82), flat(0xB57A3F), 5, 1.5)
STRIDES_IN_RUN = 13
RUN_TIME = 2.2
JOG_TIME = 0.42
CEREMONY_TIME = 1.8

# Ranks and the name. Tracking would part joined letters and emoji, so a name's font has none.
SCREEN_TITLE = Font(Face.DISPLAY, 36, GOLD, outline=INK)
TAB_NAME = Font(Face.DISPLAY, 14, PALE_BLUE)
CHOSEN_TAB_NAME = Font(Face.DISPLAY, 14, WHITE)
RANK = Font(Face.DISPLAY, 20, LAVENDER)
RANK_DATE = Font(Face.BODY, 12, 0xCBC3F2)
RANK_SCORE = Font(Face.DISPLAY, 22, WHITE)
MEDAL_SCORE = Font(Face.DISPLAY, 24, GOLD)
LATEST_TAG = Font(Face.SYSTEM_BOLD, 10, INK, tracking=0.6)
FIELD_NOTE = Font(Face.BODY, 14, GOLD)
FIELD_WARNING = Font(Face.BODY, 14, PINK)
RANKS_PANEL = Surface(fade(0x261A66, 0x150E3D), Paint(0x8FD0FF, 0.8, PINK, 0.7), 24, 1.5)
TAB = Surface(fade(0x241A60, 0x1A1248), Paint(0xCFC4FF, 0.4, VIOLET, 0.25), 16)
CHOSEN_TAB = Surface(fade(0x8A63F5, 0x5634C4), fade(0xFFF0A0, GOLD), 16, 2.5)
# Opaque and flat, which is far quicker to paint a screenful of.
RANK_ROW = flat(0x31266E)
MEDAL_ROWS = tuple(
    Surface(Paint(metal, 0.26, metal, 0.08), Paint(metal, 0.8, metal, 0.25), 16, 1.25)
    for metal in (0xFFC83D, 0xC9D6F5, 0xF09455)
)
LATEST_ROW = Surface(flat(0x2CF0CE, 0.16), flat(0x2CF0CE), 16, 2)
# The page's input, in page.css, has this fill too.
FIELD = Surface(flat(0x0F0A2E), Paint(VIOLET, 0.4, 0xCFC4FF, 0.5), 16, 1.25)
FIELD_IN_USE = FIELD._replace(rim=flat(YELLOW), rim_width=2)
SELECTION = flat(VIOLET, 0.7)

# Online play
ONLINE_PILL = Surface(fade(0x1F66B8, 0x174C94), flat(0x8FD0FF, 0.9), 999, 1.5)
CODE_TILE = Surface(fade(0x0F0A2E, 0x1D1250), Paint(GOLD, 0.9, GOLD, 0.4), 10, 1.5)
CODE_LETTER = Font(Face.DISPLAY, 44, GOLD)

# The Daily's week, and the replay's controls
DAY_SOCKET = Surface(flat(0x0F0A2E), flat(LAVENDER, 0.3), 999, 1.25)
TODAY_SOCKET = DAY_SOCKET._replace(rim=flat(GOLD), rim_width=2)
TRANSPORT = fade(0x1F1556, 0x120B38)
TRANSPORT_TRACK = flat(0x3D2F86)
REPLAY_REST = 0.35
