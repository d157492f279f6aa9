"""Nestor: depth-first over the set of cards that are left.

Shortcuts:
- When every card left of a rank is free, they are matched at once. That only uncovers cards, and takes no
  partner from any other.
- Matching two Hand cards uncovers nothing and the game is won without it, so it is never tried.
"""

from collections.abc import Iterator
from itertools import combinations

from programs.cards.card import Card
from programs.cards.game import Game, Move
from programs.cards.position import SHOWN, Position
from programs.games.nestor import PILES
from programs.solver.registry import Search
from programs.solver.search.best_first import depth_first
from programs.solver.search.budget import Budget
from programs.solver.search.card_sets import CardSet, card_set


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    tableau = card_set(card for key in PILES for card in position[key])
    key_of = {card: key for key in (*PILES, SHOWN) for card in position[key]}
    covered_by = dict.fromkeys(position[SHOWN], 0) | {
        card: card_set(position[key][height:])
        for key in PILES
        for height, card in enumerate(position[key], 1)
    }
    ranks: dict[int, list[Card]] = {}
    for card in key_of:
        ranks.setdefault(card.rank, []).append(card)

    def successors(left: CardSet) -> Iterator[tuple[Move, CardSet]]:
        choices = []
        for cards in ranks.values():
            present = [card for card in cards if left >> card & 1]
            free = [card for card in present if not left & covered_by[card]]
            # The Hand's cards come last, so a pair that starts with one has two of them.
            pairs = [(card, other) for card, other in combinations(free, 2) if key_of[card] != SHOWN]
            if pairs and free == present:
                choices = pairs[:1]
                break
            choices += pairs
        for card, other in choices:
            yield Move(key_of[card], key_of[other]), left ^ card_set((card, other))

    return depth_first(card_set(key_of), successors, lambda left: not left & tableau, budget)


SEARCH: Search = search
