"""Picks deals: at random, from the winnable ones, or by the date."""

import random

from programs.cards.deal import LAST_DEAL, Chosen, Deal, numbered_deal
from programs.cards.game import Game
from programs.solver.winnable import winnable_deals

_DAY_SECONDS = 86_400
_STRIDE = 191
"""The stride is a prime, so that the days go through a whole list of deals before one comes again."""


def todays_deal(game: Game, now: float) -> Deal:
    """The deal goes by the date in Greenwich, so that it is the same for everyone."""
    deals = winnable_deals(game) or range(1, LAST_DEAL)
    return numbered_deal(deals[int(now // _DAY_SECONDS) * _STRIDE % len(deals)])


class Dealer:
    def __init__(self, seed: float | None) -> None:
        self._random = random.Random(seed)

    def shuffle(self, game: Game, winnable_only: bool, last: Deal | None) -> tuple[Deal, Chosen]:
        """A game that has no list of winnable deals gets any deal."""
        if winnable_only and (deals := [n for n in winnable_deals(game) if not last or n != last.number]):
            return numbered_deal(self._random.choice(deals)), Chosen.WINNABLE
        return numbered_deal(self._random.randint(1, LAST_DEAL)), Chosen.SHUFFLE
