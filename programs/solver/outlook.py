"""What a game is expected to come to."""

from typing import NamedTuple


class Outlook(NamedTuple):
    """The chance of winning, and the score to expect, for a player who follows advice from here on."""

    chance: float
    score: float
