"""The Trail's map: a winding road of levels."""
