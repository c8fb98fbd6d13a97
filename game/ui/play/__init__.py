"""The one play screen, and the parts that modes compose it from."""
