"""Reasons to come back, as pure functions of the profile, the local date and move recordings."""
