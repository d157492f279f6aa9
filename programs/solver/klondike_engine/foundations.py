"""Which cards the Foundations want, and which of those the Tableau can do without."""

from functools import cache

from programs.cards.card import FULL_DECK, KING, next_rank
from programs.solver.klondike_engine.runs import Runs, with_twins
from programs.solver.parts.card_sets import CardSet, members


class Foundations:
    def __init__(self, runs: Runs, base_rank: int) -> None:
        self._runs = runs
        self._first_rank = runs.set_of(card for card in FULL_DECK if card.rank == base_rank)
        self._next = {
            bit: runs.set_of(c for c in FULL_DECK if (c.rank, c.suit) == (next_rank(card.rank), card.suit))
            for card, bit in runs.bit.items()
        }
        self.last_rank = runs.set_of(card for card in FULL_DECK if next_rank(card.rank) == base_rank)
        self.early_ranks, self.late_ranks = (
            runs.set_of(card for card in FULL_DECK if (card.rank - base_rank) % KING in turns)
            for turns in (range(4), range(10, KING))
        )
        """The first four ranks to go home, and the last three."""
        self.wants = cache(self._wants)

    def _wants(self, home: CardSet) -> tuple[CardSet, CardSet]:
        """The cards that can go home next, and those of them that are safe there.

        A card is safe if each card that could be built on it is home, or can go home safely instead.
        """
        wanted = self._first_rank
        for card in members(home):
            wanted |= self._next[card]
        wanted &= ~home
        fitting_on = self._runs.fitting_on
        safe = 0
        while True:
            staying = ~home & ~safe
            now_safe = sum(card for card in members(wanted) if not fitting_on(with_twins(card)) & staying)
            if now_safe == safe:
                return wanted, safe
            safe = now_safe
