"""The home screen: a jewel for each mode, floating in a sky that follows the time of day."""
