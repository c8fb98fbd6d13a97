"""The Events screen: the weekend race, the week's event, and the shelf of trophies."""
