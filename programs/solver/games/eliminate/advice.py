"""Eliminate: the nearest gain is the best play, so it needs no plan of its own."""

from collections.abc import Iterable, Iterator

from programs.cards.card import pips
from programs.cards.game import Move
from programs.cards.position import HAND, Position
from programs.games.eliminate import DIVISOR, PILES
from programs.solver.advice.interface import Adviser
from programs.solver.advice.knowledge import Knowledge


def plan(known: Knowledge) -> list[Move]:
    return []


def quick_games(known: Knowledge, samples: Iterable[Position]) -> Iterator[float]:
    for sample in samples:
        piles = [[pips(card) for card in sample[key]] for key in PILES]
        hand = [pips(card) for card in sample[HAND]]
        while (piles := [pile for pile in piles if sum(pile) % DIVISOR]) and hand:
            for pile in piles[: len(hand)]:
                pile.append(hand.pop())
        yield sum(map(len, piles))


ADVISER = Adviser(plan, quick_games)
