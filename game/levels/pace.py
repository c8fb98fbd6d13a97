"""Where the campaign introduces each thing. It reads no level, so any screen may import it."""

# Levels whose lesson is a move: a swap, striped, wrapped, fish, colour bomb and a combination.
MOVE_LESSONS = (1, 2, 3, 5, 7, 10)
# By the names that `features_of` gives, which for an obstacle is its kind.
INTRODUCED_AT = {
    "frosting": 4,
    "hole": 6,
    "jelly": 8,
    "ingredient": 12,
    "double jelly": 16,
    "lock": 21,
    "chocolate": 26,
    "portal": 31,
    "making specials": 36,
    "swirl": 41,
    "six colours": 46,
    "egg": 51,
    "dispenser": 56,
    "split board": 56,
    "conveyor": 61,
    "countdown": 71,
    "cake": 81,
    "fountain": 91,
    "dry jelly": 101,
    "locked special": 111,
}


def introduces(number: int) -> bool:
    return number in MOVE_LESSONS or number in INTRODUCED_AT.values()
