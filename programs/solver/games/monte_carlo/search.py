"""Monte Carlo: the grid and the Hand are one queue, whose first cards are in play.

The one shortcut: no rule looks at a suit, so a state is the queue's ranks.
"""

from collections.abc import Iterator

from programs.cards.game import Game, Move
from programs.cards.position import HAND, Position
from programs.games.families.grid import GridGame
from programs.solver.registry import Search
from programs.solver.search.budget import Budget
from programs.solver.search.grid_pairs import Pair, touching_pairs
from programs.solver.search.level_search import level_by_level
from programs.solver.search.packed import ranks


class Queues:
    """The moves from any queue of ranks."""

    def __init__(self, game: Game, position: Position) -> None:
        assert isinstance(game, GridGame)
        self._moves = touching_pairs(game)
        grid = ranks(card for key in game.grid for card in position[key])
        self.start = grid + ranks(reversed(position[HAND]))
        self._pairs_among = [
            [(first, second) for first, second in self._moves if second < cards]
            for cards in range(len(self.start) + 1)
        ]

    def _matches(self, queue: bytes) -> list[Pair]:
        pairs = self._pairs_among[len(queue)]
        return [(first, second) for first, second in pairs if queue[first] == queue[second]]

    def successors(self, queue: bytes) -> Iterator[tuple[Move, bytes]]:
        for first, second in self._matches(queue):
            yield self._moves[first, second], queue[:first] + queue[first + 1 : second] + queue[second + 1 :]

    def cost(self, queue: bytes) -> float:
        """A grid with many matches to choose from is the least likely to jam."""
        return -len(self._matches(queue))


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    queues = Queues(game, position)

    def appraise(queue: bytes, matched: int) -> tuple[int, float]:
        return matched, queues.cost(queue)

    return level_by_level([queues.start], queues.successors, lambda queue: not queue, appraise, budget)


SEARCH: Search = search
