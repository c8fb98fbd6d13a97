"""The candy modes' pieces, obstacles and effects, and their jewels on the home screen."""
