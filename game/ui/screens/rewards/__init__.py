"""The reward screens, and what they share: their frame, and how a prize is shown."""
