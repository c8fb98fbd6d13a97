"""What each sticker is called, by page and then by slot."""

from game.messages import N_, NP_

# Translators: A sticker's playful name, in up to 14 letters. Six each are candies, special candies,
# fish, blockers, things from town and trophies.
STICKER_NAMES: tuple[tuple[str, ...], ...] = (
    (N_("Sweetheart"), N_("Cool Slice"), N_("Sleepy Mint"),
     N_("Bluebelle"), N_("Sir Swirl"), N_("Superstar")),
    (N_("Zoomer"), N_("Twist"), N_("Party Pop"),
     N_("Best Friends"), N_("Wrap Wizard"), N_("Prism King")),
    (N_("Bubbles"), N_("Puffer"), N_("Wobbles"),
     N_("Captain Fin"), N_("Lantern"), N_("Pearl Queen")),
    (N_("Jiggles"), N_("Grumpy Choc"), N_("Slowpoke"),
     N_("Chef Frosty"), N_("Hothead"), N_("Hatchling")),
    (N_("Home Sweet"), N_("Tea Time"), N_("Busy Bee"),
     N_("Choo Choo"), N_("Up and Away"), N_("Moon Nap")),
    (N_("First Try"), N_("Top Marks"), N_("Bullseye"),
     N_("Strong Cup"), N_("Treasure"), NP_("sticker", "Champion")),
)  # fmt: skip
