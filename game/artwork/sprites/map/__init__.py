"""The land that the Trail's map shows: its terrain, and all that stands on it."""
