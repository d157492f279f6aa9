"""Golf: try each run of cards on guesses at the Hand, playing on by the run that leaves the easiest piles."""

from collections.abc import Iterator
from functools import cache, lru_cache

from programs.cards.card import ACE, KING
from programs.cards.game import Move
from programs.cards.position import TALON
from programs.games.golf import PILES
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.lookahead import every_stop
from programs.solver.advice.sampling import best_option
from programs.solver.games.golf.search import NO_CARD, PLAYS_ON
from programs.solver.search.packed import Piles, ranks, replaced

_TRIALS = 900
_WIN_WORTH = 10

# Each card that is left costs 1. These costs are on the same scale.
_EXTRA_COST = {ACE: 0.4, KING - 1: 0.4, KING: 0.4}
"""These ranks can follow only one other."""
_DEPTH_COST = 0.1


def plan(known: Knowledge) -> list[Move]:
    position, turn = known.position, Move(known.game.turns[0])
    showing = position[TALON][-1].rank if position[TALON] else NO_CARD
    runs = every_stop((tuple(ranks(position[key]) for key in PILES), showing), _plays)
    after_best_run = cache(_after_best_run)

    def worth(stop: tuple[Piles, int], hand: list[int]) -> float:
        piles, _ = stop
        for rank in hand:
            piles = after_best_run(piles, rank)
        return -sum(map(len, piles)) or _WIN_WORTH

    longest_first = list(reversed(runs))
    best = best_option(known, longest_first, ranks(known.unseen), worth, _TRIALS)
    return [*runs[best], turn] if known.unseen and any(best[0]) else runs[best]


def _plays(state: tuple[Piles, int]) -> Iterator[tuple[Move, tuple[Piles, int]]]:
    piles, under = state
    for index, pile in enumerate(piles):
        if pile and under in PLAYS_ON[pile[-1]]:
            yield Move(PILES[index]), (replaced(piles, index, pile[:-1]), pile[-1])


def _after_best_run(piles: Piles, under: int) -> Piles:
    ends = [_after_best_run(*after) for _, after in _plays((piles, under))]
    return min(ends, key=lambda end: sum(map(_pile_cost, end))) if len(ends) > 1 else (ends or [piles])[0]


@lru_cache(1 << 10)
def _pile_cost(pile: bytes) -> float:
    return sum(1 + _EXTRA_COST.get(rank, 0) + _DEPTH_COST * depth for depth, rank in enumerate(pile))
