"""The Missions screen."""
