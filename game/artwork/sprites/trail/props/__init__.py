"""The map's landmarks, a file for each chapter."""
