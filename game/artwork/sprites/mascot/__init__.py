"""The parts that the mascot is built from."""
