"""`python -m tests.tools.colour_vision FOLDER` draws each preset as a red-blind eye sees it."""

import math
import sys
from pathlib import Path

import pygame

from tests.player import Player
from vga import Colour
from vga.window.painter import picture

NORMAL = ((1, 0, 0), (0, 1, 0), (0, 0, 1))
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
RED_BLIND = (
    (0.152286, 1.052583, -0.204868),
    (0.114503, 0.786281, 0.099216),
    (-0.003882, -0.048116, 1.051998),
)
GREEN_BLIND = (
    (0.367322, 0.860646, -0.227968),
    (0.280085, 0.672501, 0.047413),
    (-0.011820, 0.042940, 0.968881),
)
_TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))  # with white at 1


def _times(matrix, vector):
    return [min(1, max(0, sum(a * b for a, b in zip(row, vector, strict=True)))) for row in matrix]


def _seen(colour, eye):
    return _times(
        eye, [((level / 255 + 0.055) / 1.055) ** 2.4 if level else 0 for level in Colour(colour).rgb]
    )


def contrast(one, other, eye=NORMAL):
    """WCAG's ratio, from 1 to 21."""
    dark, light = sorted(_times(_TO_XYZ, _seen(colour, eye))[1] + 0.05 for colour in (one, other))
    return light / dark


def difference(one, other, eye):
    """The distance in CIELAB, where black to white is 100."""

    def lab(colour):
        x, y, z = (
            v ** (1 / 3) if v > 0.008856 else 7.787 * v + 4 / 29 for v in _times(_TO_XYZ, _seen(colour, eye))
        )
        return 116 * y, 500 * (x - y), 200 * (y - z)

    return math.dist(lab(one), lab(other))


def simulated(buffer, eye):
    source = picture(buffer)
    result = source.copy()
    for colour in Colour:
        rgb = [round(255 * level ** (1 / 2.2)) for level in _seen(colour, eye)]
        pygame.mask.from_threshold(source, colour.rgb, (1, 1, 1, 255)).to_surface(
            result, setcolor=rgb, unsetcolor=None
        )
    return result


if __name__ == "__main__":
    for key in "SHMR":
        player = Player("PATIENCE", 1).type(f"UP{key} QY K N 4")
        pygame.image.save(simulated(player.frame, RED_BLIND), Path(sys.argv[1]) / f"{key}.png")
