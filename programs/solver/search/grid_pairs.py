"""The places that touch, for the searches of Monte Carlo and Weddings."""

from itertools import combinations

from programs.cards.game import Move
from programs.games.families.grid import GridGame

Pair = tuple[int, int]
"""Two places, by their number in reading order, the earlier first."""


def touching_pairs(game: GridGame) -> dict[Pair, Move]:
    """Return each two places that touch, with the move that matches their cards."""
    return {
        (first, second): Move(source, target)
        for (first, source), (second, target) in combinations(enumerate(game.grid), 2)
        if game.touch(source, target)
    }
