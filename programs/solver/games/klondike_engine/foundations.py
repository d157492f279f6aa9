"""Which cards the Foundations want, and which of those the Tableau can do without."""

from functools import cache, lru_cache

from programs.cards.card import FULL_DECK, KING, next_rank
from programs.solver.games.klondike_engine.runs import Runs, hosts_of, next_in_suit, with_twins
from programs.solver.search.card_sets import CardSet


class Foundations:
    def __init__(self, runs: Runs, base_rank: int) -> None:
        self._runs = runs
        self._first_rank = runs.set_of(card for card in FULL_DECK if card.rank == base_rank)
        self.last_rank = runs.set_of(card for card in FULL_DECK if next_rank(card.rank) == base_rank)
        self.early_ranks, self.late_ranks = (
            runs.set_of(card for card in FULL_DECK if (card.rank - base_rank) % KING in turns)
            for turns in (range(4), range(10, KING))
        )
        """The first four ranks to go home, and the last three."""
        self.wants = cache(self._wants)

    def _wants(self, home: CardSet) -> tuple[CardSet, CardSet]:
        """Return the cards that can go home next, and those of them that are safe there.

        A card is safe if each card that could be built on it is home, or can go home safely instead.
        """
        wanted = (self._first_rank | next_in_suit(home)) & ~home
        staying, safe = self._runs.builders & ~home, 0
        while (now_safe := wanted & ~with_twins(hosts_of(staying & ~safe))) != safe:
            safe = now_safe
        return wanted, safe


foundations_for = lru_cache(2)(Foundations)
"""Playouts make hundreds of move generators for one game, and they can all share this."""
