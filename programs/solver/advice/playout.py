"""Plays a game to its end on one guess at the unseen cards.

Whoever plays never looks at a card before it has shown. The guess only decides which card that is.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import Generic, TypeVar

from programs.cards.position import Position
from programs.solver.outlook import Outlook

Point = TypeVar("Point", bound=Hashable)
"""A moment of a playout, with all that the player knows by then."""


class Playout(ABC, Generic[Point]):
    """A playout remembers its choices, so two games on the same guess share their work once they meet."""

    def __init__(self) -> None:
        self._following: dict[Point, Point | Outlook] = {}

    @abstractmethod
    def point_at(self, position: Position) -> Point:
        """The position has the guessed cards in the places of the unseen ones."""

    @abstractmethod
    def play_on(self, point: Point) -> Point | Outlook:
        """Play up to the next new card. If the game is over, return how it has ended."""

    @abstractmethod
    def cards_to_come(self, point: Point) -> int:
        """Return a figure that falls as the game goes on, so that two games can be kept in step."""

    def ending(self, position: Position) -> Outlook:
        return self._end(self.point_at(position))

    def loss(self, better: Position, played: Position) -> Outlook:
        """Return the ending from the first position, less the ending from the second."""
        first: Point | Outlook = self.point_at(better)
        second: Point | Outlook = self.point_at(played)
        while first != second and not (isinstance(first, Outlook) or isinstance(second, Outlook)):
            if self.cards_to_come(first) >= self.cards_to_come(second):
                first = self._step(first)
            else:
                second = self._step(second)
        if first == second:
            return Outlook(0, 0)
        first, second = self._end(first), self._end(second)
        return Outlook(first.chance - second.chance, first.score - second.score)

    def _step(self, point: Point) -> Point | Outlook:
        if (following := self._following.get(point)) is None:
            following = self._following[point] = self.play_on(point)
        return following

    def _end(self, point: Point | Outlook) -> Outlook:
        while not isinstance(point, Outlook):
            point = self._step(point)
        return point
