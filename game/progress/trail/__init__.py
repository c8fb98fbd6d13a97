"""A player on the Trail: how far they are, what they own, and the level in play."""
