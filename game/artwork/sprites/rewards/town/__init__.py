"""Candy Town: a module of five buildings for each chapter, and the parts they share."""
