"""Monte Carlo and Weddings."""

from collections.abc import Iterator
from itertools import combinations

from programs.cards.game import Move
from programs.cards.position import HAND, Position
from programs.games.families.grid import WIDTH, GridGame
from programs.plain.describing.piles import Piles, top
from programs.play.wording import listed


class Grid(Piles):
    game: GridGame

    def tableau(self, position: Position) -> Iterator[str]:
        grid = self.game.grid
        for row, start in enumerate(range(0, len(grid), WIDTH), 1):
            if position.count(keys := grid[start : start + WIDTH]):
                yield f"Row {row}. {'; '.join(_place(position, key) for key in keys)}"
        yield self._pairs(position)

    def pile(self, position: Position, key: str) -> str:
        around = [other for other in self.keys if other != key and self.game.touch(key, other)]
        cards = "; ".join(_place(position, other) for other in around if position[other])
        return f"{_place(position, key)}. It touches {cards or 'no card'}"

    def hand_tops(self, position: Position) -> dict[str, str]:
        return {}

    def tableau_tops(self, position: Position) -> dict[str, str]:
        return {key: _place(position, key) for key in self.keys if position[key]}

    def news(self, before: Position, after: Position, move: Move | None) -> Iterator[str]:
        """Most cards may have shifted. What the player needs is the new ones, and which pairs touch now."""
        old = {card for key in self.keys for card in before[key]}
        if new := [_place(after, key) for key in self.keys if not old.issuperset(after[key])]:
            yield f"{'New' if move else 'Back'} at {'; '.join(new)}"
        yield self._pairs(after)
        if before[HAND] and not after[HAND]:
            yield "The Hand is empty"

    def _pairs(self, position: Position) -> str:
        pairs = [
            f"{first} with {second}"
            for first, second in combinations(filter(position.__getitem__, self.keys), 2)
            if position[first][0].rank == position[second][0].rank and self.game.touch(first, second)
        ]
        return f"Touching pairs: {listed(pairs)}" if pairs else "No pair touches"


def _place(position: Position, key: str) -> str:
    return f"{key}: {top(position[key])}"
