"""Eliminate: take every pile that can go, until few enough cards are left to work out the odds exactly.

Near the end it can pay to leave a pile, so that it soaks up cards or shifts the last row.
"""

from functools import cache

from programs.cards.card import pips
from programs.cards.game import Move
from programs.cards.position import HAND
from programs.games.eliminate import DIVISOR, PILES
from programs.solver.advice.knowledge import Knowledge

Remainders = tuple[int, ...]

_MOST_IN_HAND = 10
_MOST_PILES = 5
_ROUNDING = 1e-9


def plan(known: Knowledge) -> list[Move]:
    position = known.position
    keys = [key for key in PILES if position[key]]
    piles = tuple(sum(map(pips, position[key])) % DIVISOR for key in keys)
    takes = [index for index, remainder in enumerate(piles) if not remainder]
    deal = [Move(known.game.turns[0])] if position[HAND] else []
    if takes and deal and len(position[HAND]) <= _MOST_IN_HAND and len(piles) <= _MOST_PILES:
        hand = tuple(sorted(pips(card) % DIVISOR for card in position[HAND]))
        odds = _Odds(known)
        best = odds.with_best_play(piles, hand)
        takes = [i for i in takes if odds.with_best_play(_without(piles, i), hand) > best - _ROUNDING]
    return [Move(keys[takes[0]])] if takes else deal


def _without(remainders: Remainders, index: int) -> Remainders:
    return remainders[:index] + remainders[index + 1 :]


class _Odds:
    """Chances of winning, where `hand` is sorted and may come in any order."""

    def __init__(self, known: Knowledge) -> None:
        self._known = known
        self.with_best_play = cache(self._with_best_play)
        self._while_dealing = cache(self._find_while_dealing)

    def _with_best_play(self, piles: Remainders, hand: Remainders) -> float:
        self._known.check()
        if not hand or len(piles) <= 1:
            return not any(piles) if not hand else (sum(piles) + sum(hand)) % DIVISOR == 0
        taken = (_without(piles, index) for index, remainder in enumerate(piles) if not remainder)
        return max([self._while_dealing(piles, hand, 0), *(self.with_best_play(t, hand) for t in taken)])

    def _find_while_dealing(self, piles: Remainders, hand: Remainders, served: int) -> float:
        if served == len(piles) or not hand:
            return self.with_best_play(piles, hand)
        total = 0.0
        for card in set(hand):
            grown = (*piles[:served], (piles[served] + card) % DIVISOR, *piles[served + 1 :])
            total += hand.count(card) * self._while_dealing(
                grown, _without(hand, hand.index(card)), served + 1
            )
        return total / len(hand)
