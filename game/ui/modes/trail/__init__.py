"""A Trail level's screen, and the panels round it."""
