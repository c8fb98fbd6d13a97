"""What each building is called, by chapter and then by stage, and the line under a town."""

from game.levels.chapters import levels_of
from game.progress.rewards.town import District

BUILDING_NAMES: tuple[tuple[str, ...], ...] = (
    ("Star Stall", "Nightcap Cottage", "Moon Inn", "Observatory", "Clock Palace"),
    ("Beach Hut", "Soda Kiosk", "Float Parlour", "Steamer Inn", "Lighthouse"),
    ("Fruit Cart", "Plum House", "Pie Bakery", "Treehouse", "Jam Mill"),
    ("Kiln", "Teapot House", "Workshop", "Factory", "Fountain Hall"),
    ("Honey Pot", "Chalet", "Comb Flats", "Cable Station", "Hive Palace"),
    ("Cupcake Kiosk", "Bonbon Cottage", "Glasshouse", "Carousel", "Cake Palace"),
)


def building_name(chapter: int, stage: int) -> str:
    """Both count from 1."""
    return BUILDING_NAMES[chapter - 1][stage - 1]


def what_comes_next(district: District) -> str:
    levels = levels_of(district.chapter)
    if not district.is_reached:
        return f"Win level {levels[0] - 1} to start building this town."
    if district.next_stage_at is None:
        return f"Complete! Your {district.stars} stars light every window."
    short = district.next_stage_at - district.stars
    stars = "1 more star" if short == 1 else f"{short} more stars"
    building = building_name(district.chapter, district.stage + 1)
    return f"Earn {stars} on levels {levels[0]} to {levels[-1]} to build the {building}."
