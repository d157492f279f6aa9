"""Pyramid: depth-first over the cards that are left and how far the Hand is turned.

Shortcuts:
- A free King goes at once, since with fewer cards left no card is harder to reach.
- For the same reason, two free cards that are ever to be matched can be matched now. So once that has been
  tried and has lost, the pair is ruled out for the rest of the line.
- The cards of two ranks must all pair off, without a pair that is ruled out, and a card cannot pair with one
  that it covers. A line ends when there is no such pairing.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from operator import itemgetter

from programs.cards.card import KING
from programs.cards.game import Game, Move
from programs.cards.position import HAND, SHOWN, TALON, Position
from programs.games.families.triangle import BELOW, NUMBER_OF, PLACES
from programs.games.pyramid import WASTE, pair
from programs.solver.registry import Search
from programs.solver.search.best_first import depth_first
from programs.solver.search.budget import Budget
from programs.solver.search.card_sets import CardSet, highest, members

_Pairs = int
"""A set of pairs of cards, with one bit for each pair that adds up to 13."""
State = tuple[CardSet, CardSet, _Pairs]
"""The cards that are left, those of them that are still in the Hand, and the pairs that are ruled out."""


class NumberedCards:
    """A position's cards as bits, from the pyramid's apex on through the waste pile and the Hand.

    Take a pyramid of three cards, two cards in the waste pile and two in the Hand. The pyramid is 0b00_00_111
    and the Hand 0b11_00_000. The Hand's lowest bit is its next card, and the waste pile's highest is its top.
    """

    def __init__(self, position: Position, turn: Move) -> None:
        places = [place for place in PLACES if position[place]]
        cards = [*(position[place][0] for place in places), *position[WASTE], *reversed(position[HAND])]
        bits = {1 << index: card for index, card in enumerate(cards)}
        bit_at = dict(zip(places, bits, strict=False))

        self._turn = turn
        self.pyramid = sum(bit_at.values())
        self._number = {bit: NUMBER_OF[place] for place, bit in bit_at.items()}
        self._kings = sum(bit for bit, card in bits.items() if card.rank == KING)
        self._partners = {a: sum(b for b in bits if pair(bits[a], bits[b])) for a in bits}
        # A card's group is the cards of its own rank and of its partners' rank.
        self._group = {
            a: self._partners[a] | sum(b for b in bits if bits[a].rank == bits[b].rank) for a in bits
        }
        pairs = [a | b for a in bits for b in members(self._partners[a]) if a < b]
        self._pair = {both: 1 << index for index, both in enumerate(pairs)}
        self._pairs_of_group = {
            a: sum(self._pair[both] for both in pairs if both & self._group[a]) for a in bits
        }
        self._covered_by = dict.fromkeys(bits, 0)
        for place in reversed(places):
            for cover in filter(None, map(bit_at.get, BELOW[place])):
                self._covered_by[bit_at[place]] |= cover | self._covered_by[cover]
        self.start: State = sum(bits), sum(list(bits)[len(bits) - len(position[HAND]) :]), 0
        self._uncovered = cache(self._find_uncovered)
        self._pairs_off = cache(self._find_pairing)

    def _find_uncovered(self, pyramid: CardSet) -> dict[CardSet, str]:
        return {card: self._number[card] for card in members(pyramid) if not pyramid & self._covered_by[card]}

    def _find_pairing(self, group: CardSet, ruled_out: _Pairs = 0) -> bool:
        """Return whether these cards can all be paired, none with a card that covers it."""
        first = group & -group  # The lowest bit is nearest the apex, so this card covers none of the others.
        return not group or any(
            self._pairs_off(group ^ first ^ partner, ruled_out)
            for partner in members(group & self._partners[first] & ~self._covered_by[first])
            if not self._pair[first | partner] & ruled_out
        )

    def covers(self, card: CardSet) -> int:
        """Return how many cards wait for this one to go."""
        return sum(bool(card & over) for over in self._covered_by.values())

    def may_pair_off(self) -> bool:
        return all(self._pairs_off(group & ~self._kings) for group in self._group.values())

    def discards(self, left: CardSet, waste: Iterable[CardSet]) -> list[tuple[Move, CardSet]]:
        """Return each discard worth trying, with the cards that it takes. `waste` has its top card first."""
        keys = self._uncovered(left & self.pyramid) | dict(zip(waste, (SHOWN, TALON), strict=False))
        free = sum(keys)
        choices = []
        for card, key in keys.items():
            if card & self._kings:
                return [(Move(key), card)]
            free ^= card
            if partners := free & self._partners[card]:
                for partner in members(partners):
                    group = (left ^ card ^ partner) & self._group[card]
                    if not group:
                        return [(Move(key, keys[partner]), card | partner)]
                    if self._pairs_off(group):
                        choices.append((Move(key, keys[partner]), card | partner))
        return choices

    def is_forced(self, left: CardSet, taken: CardSet) -> bool:
        """Return whether these cards are a King, or the last pair of their ranks."""
        return bool(taken & self._kings) or left & self._group[highest(taken)] == taken

    def successors(self, state: State) -> Iterator[tuple[Move, State]]:
        """This suits depth-first search alone, since asking for the next state marks the last as lost."""
        left, hand, ruled_out = state
        waste = left & ~hand & ~self.pyramid
        top = highest(waste)
        for move, taken in self.discards(left, filter(None, (top, highest(waste ^ top)))):
            if taken & self._kings:
                yield move, (left ^ taken, hand, ruled_out)
                return
            if self._pair[taken] & ruled_out:
                continue
            group, its_pairs = left & self._group[highest(taken)], self._pairs_of_group[highest(taken)]
            if self._pairs_off(group ^ taken, ruled_out & its_pairs):
                yield move, (left ^ taken, hand, ruled_out)
            ruled_out |= self._pair[taken]
            if not self._pairs_off(group, ruled_out & its_pairs):
                return
        if hand:
            yield self._turn, (left, hand & hand - 1, ruled_out)  # This is the Hand without its lowest bit.


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    cards = NumberedCards(position, Move(game.turns[0]))
    if not cards.may_pair_off():
        return None
    # A pair is ruled out only if it cannot win, so the same cards need no second try with other pairs.
    return depth_first(cards.start, cards.successors, _is_won, budget, key=itemgetter(0, 1))


def _is_won(state: State) -> bool:
    left, _, _ = state
    return not left


SEARCH: Search = search
