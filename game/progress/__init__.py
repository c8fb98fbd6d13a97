"""The game in play, the player's profile, and how both are kept."""
