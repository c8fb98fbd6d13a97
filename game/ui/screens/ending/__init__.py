"""The end of the Trail: a parade through the six worlds, and a party at the palace."""
