"""What each sticker is called, by page and then by slot."""

STICKER_NAMES: tuple[tuple[str, ...], ...] = (
    ("Sweetheart", "Cool Slice", "Sleepy Mint", "Bluebelle", "Sir Swirl", "Superstar"),
    ("Zoomer", "Twist", "Party Pop", "Best Friends", "Wrap Wizard", "Prism King"),
    ("Bubbles", "Puffer", "Wobbles", "Captain Fin", "Lantern", "Pearl Queen"),
    ("Jiggles", "Grumpy Choc", "Slowpoke", "Chef Frosty", "Hothead", "Hatchling"),
    ("Home Sweet", "Tea Time", "Busy Bee", "Choo Choo", "Up and Away", "Moon Nap"),
    ("First Try", "Top Marks", "Bullseye", "Strong Cup", "Treasure", "Champion"),
)
