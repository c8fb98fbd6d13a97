"""The parts of the play screen that Drop and Gem 11 share."""
