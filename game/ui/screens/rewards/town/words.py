"""What each building is called, by chapter and then by stage, and a town in words."""

from game.levels.chapters import levels_of
from game.messages import N_, NP_, _, ngettext, with_commas
from game.progress.rewards.town import STAGE_STARS, District

# Translators: A building in Candy Town. It follows "the" in two messages: word those so that any
# gender fits.
BUILDING_NAMES: tuple[tuple[str, ...], ...] = (
    (N_("Star Stall"), N_("Nightcap Cottage"), N_("Moon Inn"),
     N_("Observatory"), N_("Clock Palace")),
    (N_("Beach Hut"), N_("Soda Kiosk"), N_("Float Parlour"),
     N_("Steamer Inn"), N_("Lighthouse")),
    (N_("Fruit Cart"), N_("Plum House"), N_("Pie Bakery"),
     N_("Treehouse"), N_("Jam Mill")),
    (N_("Kiln"), N_("Teapot House"), NP_("building", "Workshop"),
     N_("Factory"), N_("Fountain Hall")),
    (N_("Honey Pot"), N_("Chalet"), N_("Comb Flats"),
     N_("Cable Station"), N_("Hive Palace")),
    (N_("Cupcake Kiosk"), N_("Bonbon Cottage"), N_("Glasshouse"),
     N_("Carousel"), N_("Cake Palace")),
)  # fmt: skip


def building_name(chapter: int, stage: int) -> str:
    """Both count from 1."""
    return _(BUILDING_NAMES[chapter - 1][stage - 1])


def buildings_in_words(district: District) -> str:
    def plot(stage: int, stars: int) -> str:
        name = building_name(district.chapter, stage)
        if stage <= district.stage:
            # Translators: Spoken. The building may have any gender, so a colon may help.
            return _("{building} built", building=name)
        return _("{building} at {stars} stars", building=name, stars=stars)

    return with_commas([plot(stage, stars) for stage, stars in enumerate(STAGE_STARS, 1)])


def what_comes_next(district: District) -> str:
    levels = levels_of(district.chapter)
    if not district.is_reached:
        return _("Win level {level} to start building this town.", level=levels[0] - 1)
    if district.next_stage_at is None:
        return _("Complete! Your {stars} stars light every window.", stars=district.stars)
    return ngettext(
        "Earn {count} more star on levels {first} to {last} to build the {building}.",
        "Earn {count} more stars on levels {first} to {last} to build the {building}.",
        district.next_stage_at - district.stars,
        first=levels[0],
        last=levels[-1],
        building=building_name(district.chapter, district.stage + 1),
    )
