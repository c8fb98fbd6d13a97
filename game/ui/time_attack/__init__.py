"""Time Attack's screen."""
