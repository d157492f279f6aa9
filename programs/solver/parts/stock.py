"""The Hand and its waste pile as one row of cards, from which a move takes any that turning can show.

Turning never changes the order of the row, so it is enough to know which cards are left, and how many of
them are turned. Turns then need no states of their own.
"""

from functools import lru_cache
from typing import NamedTuple

from programs.cards.position import HAND, SHOWN, Position
from programs.games.families.turning import TurningGame
from programs.solver.parts.card_sets import CardSet
from programs.solver.parts.runs import Runs


class Reach(NamedTuple):
    cards: CardSet
    """The cards that turning can show."""
    nearest_first: tuple[CardSet, ...]
    spare: CardSet
    """One of them, or none, whose going puts no other card out of reach, now or later."""


class Stock:
    """For a Hand that is gone through either once or without limit."""

    def __init__(self, game: TurningGame, position: Position, runs: Runs) -> None:
        self.row = [runs.bit[card.up] for card in (*position[SHOWN], *reversed(position[HAND]))]
        self._before = {card: sum(self.row[:index]) for index, card in enumerate(self.row)}
        self._per_turn = game.cards_per_turn
        self._endless = game.redeals is None
        self.reach = lru_cache(50_000)(self._reach)

    def _reach(self, left: CardSet, turned: int) -> Reach:
        row = [card for card in self.row if card & left]
        step = self._per_turn
        shown = row[(turned or step) - 1 :: step] + row[-1:]
        spare = 0
        if self._endless:
            shown += row[step - 1 :: step]
            if row and not turned:
                spare = row[-1]
        elif turned and step == 1:
            spare = row[turned - 1]
        cards = tuple(dict.fromkeys(shown))
        return Reach(sum(cards), cards, spare)

    def turned_after(self, card: CardSet, left: CardSet) -> int:
        """How many cards are turned once `card` is played, or 0 if that reaches the same cards."""
        before = left & self._before[card]
        turned = before.bit_count()
        return 0 if self._endless and (turned % self._per_turn == 0 or before | card == left) else turned
