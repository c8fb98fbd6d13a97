"""The app: it joins a host to the stage, and opens and loads screens."""

from game.ui.app.app import App

__all__ = ["App"]
