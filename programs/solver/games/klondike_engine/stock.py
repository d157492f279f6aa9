"""The stock as one row of cards, from which a move takes any card that turning can show.

Shortcut: turning never changes the order of the row, so it is enough to know which cards are left, and how
many of them are turned. Turns then need no states of their own.

Take the row a b c d e f g h, turned in threes, with two cards turned. Then b is showing, turning on shows e
and h, and the next pass shows c, f and h.
"""

from functools import lru_cache
from typing import NamedTuple

from programs.cards.position import HAND, SHOWN, Position
from programs.games.families.turning import TurningGame
from programs.solver.games.klondike_engine.runs import Runs
from programs.solver.search.card_sets import CardSet


class Reach(NamedTuple):
    cards: CardSet
    """The cards that turning can show."""
    nearest_first: tuple[CardSet, ...]
    """The same cards, in the order in which they show."""
    harmless: CardSet
    """Cards that can be drawn without putting any other out of reach, now or later. There may be none."""


class StockRow:
    """A stock that is gone through either once or without limit."""

    def __init__(self, game: TurningGame, position: Position, runs: Runs) -> None:
        self.row = [runs.bit[card.up] for card in (*position[SHOWN], *reversed(position[HAND]))]
        self._before = {card: sum(self.row[:index]) for index, card in enumerate(self.row)}
        self._per_turn = game.cards_per_turn
        self._endless = game.redeals is None
        self.reach = lru_cache(50_000)(self._reach)

    def _reach(self, left: CardSet, turned: int) -> Reach:
        """Return what turning can show, given the cards that are `left` in the stock and how many of them are
        `turned`.
        """
        row = [card for card in self.row if card & left]
        per_turn = self._per_turn
        shown = row[(turned or per_turn) - 1 :: per_turn] + row[-1:]
        harmless = 0
        if self._endless and per_turn == 1:
            shown, harmless = shown + row, sum(row)
        elif self._endless:
            shown += row[per_turn - 1 :: per_turn]
            # Turning to the last card ends the pass, and a part-turned pass shows cards of its own.
            if row and not turned:
                harmless = row[-1]
        elif turned and per_turn == 1:
            harmless = row[turned - 1]
        cards = tuple(dict.fromkeys(shown))
        return Reach(sum(cards), cards, harmless)

    def turned_after(self, card: CardSet, left: CardSet) -> int:
        """Return how many cards are turned once `card` is drawn.

        It is 0 if a fresh pass shows the same cards.
        """
        before = left & self._before[card]
        turned = before.bit_count()
        return 0 if self._endless and (turned % self._per_turn == 0 or before | card == left) else turned
