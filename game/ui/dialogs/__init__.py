"""The dialogs that open over any screen."""
