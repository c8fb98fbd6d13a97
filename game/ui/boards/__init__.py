"""The boards on screen, and the timeline that moves their pieces. They decide nothing."""
