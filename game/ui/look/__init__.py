"""The colours, fonts, scenery and particles that several screens share."""
