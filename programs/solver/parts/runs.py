"""A Tableau built down in alternating colours, as in Klondike and Canfield, without its arrangement.

Two cards of one rank and colour are twins. A run can always move from one twin to the other while that one
is bare, so it never matters which of them it lies on. It is enough to know which cards are face up, and which
of those are built on another: a pair of twins has a bare card if more of them are face up than are built on.

Cards are numbered so that this takes a few operations for the whole Tableau. Twins have neighbouring bits,
and the twins that they build on have the next two.
"""

from collections.abc import Callable, Iterable

from programs.cards.card import FULL_DECK, Card
from programs.solver.parts.card_sets import CardSet

ALL: CardSet = (1 << len(FULL_DECK)) - 1
_FIRST_TWINS = ALL // 0b11
_ROUND = len(FULL_DECK) - 2
"""How far the last twins are from the first, on which they build in Canfield."""


class Runs:
    def __init__(self, builds_on: Callable[[Card, Card], bool]) -> None:
        self.builds_on = builds_on
        order: list[Card] = []
        while left := [card for card in FULL_DECK if card not in order]:
            parents = [card for card in left if order and builds_on(order[-1], card)]
            order += parents or [
                card for card in left if (card.rank, card.red) == (left[0].rank, left[0].red)
            ]
        self.bit = {card: 1 << index for index, card in enumerate(order)}
        self.card = {bit: card for card, bit in self.bit.items()}
        self.builders = self.set_of(card for card in order if any(builds_on(card, under) for under in order))

    def set_of(self, cards: Iterable[Card]) -> CardSet:
        return sum(self.bit[card.up] for card in cards)

    def children(self, cards: CardSet) -> CardSet:
        """The cards that build on one of these, which must be whole pairs of twins."""
        return (cards >> 2 | cards << _ROUND) & self.builders

    def bare(self, face_up: CardSet, built: CardSet) -> CardSet:
        """The pairs of twins of which one has nothing on it. Either can be made that one."""
        # Each pair's two bits count its cards that are face up, less those that are built on.
        covered = (built << 2 | built >> _ROUND) & ALL
        spare = face_up - (face_up >> 1 & _FIRST_TWINS) - covered + (covered >> 1 & _FIRST_TWINS)
        return ((spare | spare >> 1) & _FIRST_TWINS) * 0b11

    def lacking(self, face_up: CardSet, built: CardSet) -> CardSet:
        """The pairs of twins of which too few are face up to carry the `built` cards."""
        covered = (built << 2 | built >> _ROUND) & ALL
        return with_twins(covered) & ~with_twins(face_up) | _both_twins(covered) & ~_both_twins(face_up)


def with_twins(cards: CardSet) -> CardSet:
    return ((cards | cards >> 1) & _FIRST_TWINS) * 0b11


def one_twin_each(cards: CardSet) -> CardSet:
    return cards & ~(_both_twins(cards) & _FIRST_TWINS)


def _both_twins(cards: CardSet) -> CardSet:
    return (cards & cards >> 1 & _FIRST_TWINS) * 0b11
