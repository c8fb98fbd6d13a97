"""What the reward screens share: their frame, their tabs, and how a prize is shown."""
