"""The parts of the play screen that the candy modes share."""
