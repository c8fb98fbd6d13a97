"""State + move -> new state + recording. Pure: no clock, storage or global randomness."""
