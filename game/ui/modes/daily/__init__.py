"""The Daily, which is played on another mode's screen."""
