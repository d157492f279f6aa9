"""Monte Carlo: the grid and the Hand are one queue, whose first cards are in play.

The one shortcut: no rule looks at a suit, so a state is the queue's ranks.
"""

from collections.abc import Iterator

from programs.cards.game import Game, Move
from programs.cards.position import HAND, Position
from programs.games.families.grid import GridGame
from programs.solver.budget import Budget
from programs.solver.level_search import level_by_level
from programs.solver.parts.grid_pairs import Pair, touching_pairs
from programs.solver.parts.packed import ranks


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    assert isinstance(game, GridGame)
    moves = touching_pairs(game)
    start = ranks(card for key in game.grid for card in position[key]) + ranks(reversed(position[HAND]))
    pairs_among = [
        [(first, second) for first, second in moves if second < cards] for cards in range(len(start) + 1)
    ]

    def matches(queue: bytes) -> list[Pair]:
        return [(first, second) for first, second in pairs_among[len(queue)] if queue[first] == queue[second]]

    def successors(queue: bytes) -> Iterator[tuple[Move, bytes]]:
        for first, second in matches(queue):
            yield moves[first, second], queue[:first] + queue[first + 1 : second] + queue[second + 1 :]

    def appraise(queue: bytes, matched: int) -> tuple[int, float]:
        # A grid with many matches to choose from is the least likely to jam.
        return matched, -len(matches(queue))

    return level_by_level([start], successors, lambda queue: not queue, appraise, budget)
