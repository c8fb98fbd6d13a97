"""Starlight Lane: sweets that glow in the night."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.trail import forms, sweets, trimmings
from game.artwork.sprites.trail.studio import Studio
from game.artwork.sprites.trail.sweets import Sweet


def lamps(studio: Studio) -> None:
    _lamp(studio, 0.48 + 0.76j, 0.68, 0.25, sweets.SKY)
    _lamp(studio, -0.2 + 0.82j, 1.16, 0.41, sweets.PINK)
    trimmings.gumdrop(studio, -0.6 + 0.84j, 0.13, sweets.MINT)
    trimmings.gumdrop(studio, 0.16 + 0.88j, 0.1, sweets.ORANGE)
    for place, radius in ((0.5 - 0.6j, 0.12), (-0.74 + 0.2j, 0.08), (0.8 - 0.3j, 0.06)):
        studio.sparkle(place, radius, 0xFFF2B0)


def _lamp(studio: Studio, foot: complex, height: float, radius: float, sweet: Sweet) -> None:
    centre = foot - 1j * height
    studio.glow(centre, 1.65 * radius, 0xFFD890, 1.5)
    studio.rod(
        [foot, centre], 0.14 * radius, sweets.SUGAR, (sweet, forms.twist(studio.points, 0.18))
    )
    trimmings.drum(studio, foot, (0.42 * radius, 0.2 * radius), 0.3 * radius, sweets.GOLD)
    head = studio.at(centre, radius)
    distance = np.abs(head.points)
    spiral = np.angle(head.points) / np.pi + 2.3 * distance
    ridges = 0.1 * np.abs(np.sin(2 * np.pi * spiral)) + 0.3 * bell(distance, 0.6)
    head.solid(
        distance - 1, sweet, 0.45, coat=(sweets.LEMON, forms.stripes(spiral, 1)), relief=ridges
    )
    bow = studio.at(centre + 1.12j * radius, 0.5 * radius)
    loops = shapes.polygon(shapes.mirrored(bow.points), [0, 0.8 - 0.35j, 0.8 + 0.4j]) - 0.17
    bow.solid(loops, sweets.MINT)
    bow.ball(0, 0.3, sweets.MINT)


def mushrooms(studio: Studio) -> None:
    _mushroom(studio.at(-0.08 - 0.04j, 0.68, -5), sweets.SKY)
    _mushroom(studio.at(0.54 + 0.44j, 0.34, 12), sweets.PINK)
    _mushroom(studio.at(-0.56 + 0.54j, 0.26, -14), sweets.MINT)
    trimmings.window(studio, -0.04 + 0.42j, 0.12)
    trimmings.tuft(studio, 0.24 + 0.87j)
    trimmings.tuft(studio, -0.3 + 0.88j, 0.16)
    for place, radius in ((0.68 - 0.56j, 0.11), (-0.76 - 0.5j, 0.08), (0.84 - 0.08j, 0.06)):
        studio.sparkle(place, radius, 0xC8FFF4)


def _mushroom(studio: Studio, sweet: Sweet) -> None:
    points = studio.points
    studio.glow(-0.2j, 1.28, sweet.body, 1.1)
    gills = 0.13 * np.cos(26 * np.angle(points.real + 3j * points.imag))
    studio.solid(forms.oval(points - 0.06j, 0.88, 0.25), sweets.LEMON, relief=gills + 0.15)
    flared = points + points.real * (1 / (0.7 + 0.4 * np.abs(points.imag)) - 1)
    stalk = shapes.box(flared - 0.62j, 0.33, 0.62, 0.24)
    studio.solid(stalk, sweets.CREAM)
    cap = shapes.without(
        forms.oval(points, 1, 0.92), 0.02 + 0.14 * points.real**2 - points.imag, 0.2
    )
    spots = ((-0.55 - 0.26j, 0.17), (0.02 - 0.6j, 0.19), (0.56 - 0.36j, 0.15), (0.1 - 0.17j, 0.1))
    dots = shapes.union(*(forms.oval(points - at, size, 0.8 * size) for at, size in spots))
    studio.solid(
        cap, sweet, coat=(sweets.SUGAR, studio.cover(dots)), relief=0.12 + 0.2 * bell(dots, 0.1)
    )


def cottage(studio: Studio) -> None:
    points = studio.points
    trimmings.billows(
        studio, ((0.52 - 0.76j, 0.08), (0.64 - 0.83j, 0.1), (0.76 - 0.8j, 0.06)), sweets.LILAC
    )
    trimmings.drum(
        studio,
        0.43 - 0.2j,
        (0.11, 0.11),
        0.38,
        sweets.RED,
        coat=(sweets.SUGAR, forms.twist(points, 0.16)),
    )
    walls = shapes.blend(
        shapes.box(points - 0.42j, 0.63, 0.42, 0.17), shapes.circle(points, 0.42), 0.1
    )
    studio.solid(walls, sweets.SUGAR, 0.2, relief=-0.25 * fade(points.imag, 0.3, -0.3))
    _roof(studio)
    for place, size in ((-0.39 + 0.42j, 0.15), (0.39 + 0.42j, 0.15), (0.02j, 0.12)):
        studio.glow(place, 1.8 * size, 0xFFC840, 0.9)
        trimmings.window(studio, place, size)
    trimmings.door(studio, 0.84j, 0.46, sweets.PINK)
    trimmings.gumdrop(studio, -0.68 + 0.86j, 0.14, sweets.MINT)
    trimmings.gumdrop(studio, 0.68 + 0.86j, 0.12, sweets.ORANGE)


def _roof(studio: Studio) -> None:
    eaves = forms.bend(-0.5j, 0.3 - 0.4j, 0.66 + 0.03j, 5)
    slope = shapes.stroke(shapes.mirrored(studio.points), eaves, 0.18)
    roof = slope
    for top, length in (
        (-0.58, 0.22),
        (-0.42 - 0.2j, 0.34),
        (-0.23 - 0.3j, 0.25),
        (0.25 - 0.3j, 0.34),
        (0.43 - 0.2j, 0.3),
        (0.6, 0.28),
    ):
        roof = shapes.blend(
            roof, shapes.stroke(studio.points, [top, top + length * 1j], 0.052), 0.07
        )
    studio.solid(roof, sweets.PINK, 0.13)
    trimmings.sprinkles(studio, slope + 0.03)
    trimmings.cherry(studio, -0.72j, 0.1)


def moon_sign(studio: Studio) -> None:
    points = studio.points
    studio.glow(-0.36j, 0.66, 0xFFE8A0, 0.8)
    studio.rod([0.8j, 0], 0.06, sweets.SUGAR, (sweets.GRAPE, forms.twist(points, 0.2)))
    board = studio.at(0.04 + 0.4j, 0.5, -6)
    arrow = shapes.polygon(
        board.points, [-0.85 - 0.24j, 0.65 - 0.24j, 1, 0.65 + 0.24j, -0.85 + 0.24j]
    )
    board.solid(arrow - 0.08, sweets.BISCUIT, 0.12)
    board.ink(0xFFFAF0, shapes.outline(arrow + 0.04, 0.022))
    for x in (-0.48, -0.02, 0.44):
        trimmings.star(board, x, 0.18, sweets.PINK)
    _moon(studio.at(-0.36j, 0.53))
    trimmings.star(studio, 0.36 - 0.56j, 0.17)
    trimmings.star(studio, 0.7 - 0.22j, 0.1)
    studio.sparkle(-0.72 - 0.66j, 0.1, 0xFFF2B0)
    trimmings.tuft(studio, 0.87j, 0.26)
    trimmings.gumdrop(studio, -0.34 + 0.86j, 0.11, sweets.PINK)
    trimmings.gumdrop(studio, 0.34 + 0.86j, 0.09, sweets.SKY)


def _moon(studio: Studio) -> None:
    points = studio.points
    crimped = shapes.circle(points, 0.98) - 0.025 * np.cos(22 * np.angle(points))
    crescent = shapes.without(crimped, shapes.circle(points - 0.58 + 0.32j, 0.72), 0.12)
    studio.solid(crescent, sweets.BISCUIT, 0.16)
    iced = shapes.without(
        shapes.circle(points, 0.83), shapes.circle(points - 0.58 + 0.32j, 0.82), 0.1
    )
    studio.solid(iced, sweets.LEMON, 0.18, relief=0.08)
    studio.glow(-0.5 + 0.3j, 0.22, 0xFF7890, 0.9)
    for arc in (
        shapes.curve(-0.5 - 0.1j, 0.14, 110, 250),
        shapes.curve(-0.12 + 0.34j, 0.17, 140, 245),
    ):
        studio.ink(0x7A3414, shapes.stroke(points, arc[::4], 0.03))
