"""What the merge modes share: boards of tiers, recordings, and the report of a step."""
