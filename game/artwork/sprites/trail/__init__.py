"""The art around Candy Trail: its backdrop, its rewards and boosters, and its map."""
