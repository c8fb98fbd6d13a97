"""Soda Bay: a beach on a sea of fizzing soda."""
