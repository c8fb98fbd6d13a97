"""Every picture in the game, painted from code at build time. Start at `catalogue`."""
