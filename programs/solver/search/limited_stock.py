"""A Hand and its waste pile that are turned singly for a few passes, as in Florentine and Four Kingdoms."""

from programs.cards.card import FULL_DECK
from programs.cards.game import Game
from programs.cards.position import HAND, SHOWN, Position
from programs.games.families.turning import TurningGame
from programs.solver.search.packed import blockers, numbers

LimitedStock = tuple[bytes, bytes, int]
"""The waste pile with its top card last, the Hand with its next card first, and the redeals left."""


def stock_of(game: Game, position: Position) -> LimitedStock:
    assert isinstance(game, TurningGame) and game.cards_per_turn == 1 and game.redeals is not None
    hand = numbers(reversed(position[HAND]))
    return numbers(position[SHOWN]), hand, game.redeals - position.redeals


def after_turn(stock: LimitedStock) -> LimitedStock | None:
    """Return the stock after one turn of the Hand, or None if it cannot be turned."""
    waste, hand, redeals = stock
    if hand:
        return waste + hand[:1], hand[1:], redeals
    return (b"", waste, redeals - 1) if waste and redeals else None


def last_pass_blockers(stock: LimitedStock) -> int:
    """Return how many cards of the waste pile must be parked, since no redeal will free those below."""
    waste, _, redeals = stock
    return 0 if redeals else blockers(waste)


class Turning:
    """How far the turning has come since `start`, whichever cards were played on the way."""

    def __init__(self, start: LimitedStock) -> None:
        waste, hand, self._redeals = start
        self._place_of_card = [(waste + hand).find(card) for card in FULL_DECK]
        self._end = len(waste + hand)

    def of(self, stock: LimitedStock) -> int:
        _, hand, redeals = stock
        passes = self._redeals - redeals
        return passes * (self._end + 1) + (self._place_of_card[hand[0]] if hand else self._end)
