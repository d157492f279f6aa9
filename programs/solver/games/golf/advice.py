"""Golf: try each run of cards on guesses at the Hand, playing on by the run that leaves the easiest piles."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial

from programs.cards.game import Move
from programs.cards.position import HAND, TALON, Position
from programs.games.golf import PILES
from programs.solver.advice.interface import Adviser, Tunable
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.lookahead import every_stop
from programs.solver.advice.sampling import best_option
from programs.solver.advice.weights import Weights, weights_of
from programs.solver.games.golf.search import NO_CARD, PLAYS_ON
from programs.solver.search.packed import Piles, ranks, replaced

WEIGHTS = weights_of("golf")
_TRIALS = 900
_WIN_WORTH = 10


def plan(known: Knowledge) -> list[Move]:
    position, turn = known.position, Move(known.game.turns[0])
    showing = position[TALON][-1].rank if position[TALON] else NO_CARD
    runs = every_stop((tuple(ranks(position[key]) for key in PILES), showing), _plays)
    after_best_run = cache(partial(_after_best_run, _pile_cost(WEIGHTS)))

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


def quick_games(known: Knowledge, samples: Iterable[Position], weights: Weights = WEIGHTS) -> Iterator[float]:
    after_best_run = cache(partial(_after_best_run, _pile_cost(weights)))
    start = tuple(ranks(known.position[key]) for key in PILES)
    for sample in samples:
        piles = start
        for rank in ranks((*sample[TALON][-1:], *reversed(sample[HAND]))):
            piles = after_best_run(piles, rank)
        yield sum(map(len, piles))


def _after_best_run(cost: Callable[[bytes], float], piles: Piles, under: int) -> Piles:
    ends = [_after_best_run(cost, *after) for _, after in _plays((piles, under))]
    return min(ends, key=lambda end: sum(map(cost, end))) if len(ends) > 1 else (ends or [piles])[0]


@lru_cache(1)
def _pile_cost(weights: Weights) -> Callable[[bytes], float]:
    @lru_cache(1 << 10)
    def cost(pile: bytes) -> float:
        if not pile:
            return 0
        rank, below = pile[-1], pile[:-1]
        own = weights.get(f"rank {rank}", 0)
        total = 1 + own + len(below) * (weights["deep"] + weights["deep, hard"] * own) / 4
        if below:
            total += weights["runs on"] * (rank in PLAYS_ON[below[-1]]) + weights["twin"] * (rank in below)
        return cost(below) + total + weights["bottom"] * (not below)

    return cost


ADVISER = Adviser(plan, quick_games, tunable=Tunable(WEIGHTS, quick_games), score_slip=0.75)
