"""Drop's screen."""
