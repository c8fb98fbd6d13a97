"""The music: one file for each track's score, played by the `parts` they share."""
