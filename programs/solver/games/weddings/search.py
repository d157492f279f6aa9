"""Weddings in Paris: a search by the number of cards wed, which prefers grids whose partners lie close.

Shortcuts:
- No rule looks at a suit, so a state holds ranks.
- A card never leaves its column. So a state is lost if the cards of some rank cannot be paired off such that
  each couple lies in columns that touch, or has a partner still in the Hand.
"""

from collections.abc import Iterator
from functools import lru_cache

from programs.cards.card import ACE, FULL_DECK, KING
from programs.cards.game import Game, Move
from programs.cards.position import HAND, Position
from programs.games.families.grid import WIDTH, GridGame
from programs.solver.registry import Search
from programs.solver.search.budget import Budget
from programs.solver.search.grid_pairs import touching_pairs
from programs.solver.search.level_search import DEAD_END, level_by_level
from programs.solver.search.packed import ranks

State = bytes
"""The grid's ranks in reading order, then the Hand's, next card first."""

_GAP = b"\0"
_FLAG_ONE_RANK = [bytes(byte == rank for byte in range(256)) for rank in range(ACE, KING + 1)]
"""Each rank has a table that translates it to 1, and all else to 0."""

# A couple that touches costs nothing, and any other on the grid costs 1 for each row between its cards.
# These costs are on the same scale.
_PARTNER_IN_HAND_COST = 2
_AT_THE_EDGE_COST = 1


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    grid = Grid(game, position)
    return level_by_level([grid.start], grid.successors, lambda state: not any(state), grid.appraise, budget)


class Grid:
    def __init__(self, game: Game, position: Position) -> None:
        assert isinstance(game, GridGame)
        cards = b"".join(ranks(position[key]) or _GAP for key in game.grid)
        self.start: State = cards + ranks(reversed(position[HAND]))
        self._size = len(game.grid)
        self._matches = touching_pairs(game)
        self._touching_columns = {(first % WIDTH, second % WIDTH) for first, second in self._matches}
        self._deal = Move(game.turns[0])
        self._cost_of_rank = lru_cache(1 << 16)(self._find_cost_of_rank)

    def matches(self, state: State) -> Iterator[tuple[Move, State]]:
        for (first, second), move in self._matches.items():
            if state[first] == state[second] and state[first]:
                yield move, _GAP.join((state[:first], state[first + 1 : second], state[second + 1 :]))

    def successors(self, state: State) -> Iterator[tuple[Move, State]]:
        yield from self.matches(state)
        # A deal that the rules would refuse changes nothing, so the search drops its state as already seen.
        yield self._deal, self.dealt(state)

    def dealt(self, state: State) -> State:
        grid = bytearray(self._size)
        for column in range(WIDTH):
            cards = state[column : self._size : WIDTH].replace(_GAP, b"")
            grid[column : len(cards) * WIDTH : WIDTH] = cards
        hand = state[self._size :]
        gaps = grid.count(_GAP)
        for rank in hand[:gaps]:
            grid[grid.index(_GAP)] = rank
        return bytes(grid) + hand[gaps:]

    def appraise(self, state: State, moves: int) -> tuple[int, float]:
        wed = len(FULL_DECK) - len(state) + state.count(_GAP)
        return wed, sum(map(self._cost_of_rank, map(state.translate, _FLAG_ONE_RANK)))

    def _find_cost_of_rank(self, flags: bytes) -> float:
        """`flags` is a state with 1 for each card of one rank, and 0 for all else."""
        return self._cheapest_pairing([place for place, flag in enumerate(flags) if flag])

    def _cheapest_pairing(self, places: list[int]) -> float:
        if not places:
            return 0
        first, *others = places
        costs = (
            self._couple_cost(first, partner) + self._cheapest_pairing(others[:index] + others[index + 1 :])
            for index, partner in enumerate(others)
        )
        return min(costs, default=DEAD_END)

    def _couple_cost(self, first: int, second: int) -> float:
        if second >= self._size:
            at_the_edge = first < self._size and first % WIDTH in (0, WIDTH - 1)
            return _PARTNER_IN_HAND_COST + _AT_THE_EDGE_COST * at_the_edge
        if (first, second) in self._matches:
            return 0
        if (first % WIDTH, second % WIDTH) not in self._touching_columns:
            return DEAD_END
        return second // WIDTH - first // WIDTH


SEARCH: Search = search
