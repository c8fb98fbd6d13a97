"""Solid stones that turn: a model gives the shape, a material the colour, `jewel` the picture."""
