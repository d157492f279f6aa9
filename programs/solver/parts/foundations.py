"""Which cards the Foundations want, and which of those the Tableau can do without."""

from functools import cache

from programs.cards.card import FULL_DECK, next_rank
from programs.solver.parts.card_sets import CardSet, members
from programs.solver.parts.runs import Runs, with_twins


class Foundations:
    def __init__(self, runs: Runs, base_rank: int) -> None:
        self._runs = runs
        self._firsts = runs.set_of(card for card in FULL_DECK if card.rank == base_rank)
        self._next = {
            bit: runs.set_of(c for c in FULL_DECK if (c.rank, c.suit) == (next_rank(card.rank), card.suit))
            for card, bit in runs.bit.items()
        }
        self.lasts = runs.set_of(card for card in FULL_DECK if next_rank(card.rank) == base_rank)
        self.wants = cache(self._wants)

    def _wants(self, home: CardSet) -> tuple[CardSet, CardSet]:
        """The cards that can go home next, and those of them that are safe there.

        A card is safe if each card that could be built on it is home, or can go home safely instead.
        """
        wanted = self._firsts
        for card in members(home):
            wanted |= self._next[card]
        wanted &= ~home
        safe = 0
        while True:
            needy = ~home & ~safe
            more = sum(card for card in members(wanted) if not self._runs.children(with_twins(card)) & needy)
            if more == safe:
                return wanted, safe
            safe = more
