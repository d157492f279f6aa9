"""Sir Tommy: send home what can go, and try each pile for the Hand's card on guesses at the rest."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from programs.cards.card import KING
from programs.cards.game import Move
from programs.cards.position import Position
from programs.solver.advice.interface import Adviser, Tunable
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.sampling import best_option
from programs.solver.advice.weights import Weights, weights_of
from programs.solver.games.sir_tommy.search import State, after_taking, state_of, successors
from programs.solver.search.packed import ranks

WEIGHTS = weights_of("sir-tommy")
_TRIALS = 240
_STEPS = 2_000
_WIN_WORTH = 30

_ParkingCost = Callable[[bytes, int], float]


def plan(known: Knowledge) -> list[Move]:
    if not known.unseen and (line := known.winning_line(known.position, _STEPS)):
        return line
    steps = list(successors(state_of(known.game, known.position)))
    options = [(move, state) for move, state in steps if move.target == "F"] or steps
    if not options:
        return []
    cost = _parking_cost(WEIGHTS)

    def worth(option: tuple[Move, State], unseen: list[int]) -> float:
        _, (piles, hand, wanted) = option
        return -_cards_left(list(piles), [*unseen, *hand[len(unseen) :]], wanted, cost) or _WIN_WORTH

    move, _ = best_option(known, options, ranks(known.unseen), worth, _TRIALS)
    return [move]


def quick_games(known: Knowledge, samples: Iterable[Position], weights: Weights = WEIGHTS) -> Iterator[float]:
    for sample in samples:
        piles, hand, wanted = state_of(known.game, sample)
        yield _cards_left(list(piles), list(hand), wanted, _parking_cost(weights))


def _cards_left(piles: list[bytes], hand: list[int], wanted: bytes, cost: _ParkingCost) -> int:
    wanted = _send_home(piles, wanted)
    for rank in reversed(hand):
        if rank in wanted:
            wanted = _send_home(piles, after_taking(wanted, rank))
        else:
            costs = [cost(pile, rank) for pile in piles]
            piles[costs.index(min(costs))] += bytes([rank])
    return sum(map(len, piles))


def _send_home(piles: list[bytes], wanted: bytes) -> bytes:
    """Take from the piles all that can go, and say what the Foundations want then."""
    for index, pile in enumerate(piles):
        if pile and pile[-1] in wanted:
            piles[index] = pile[:-1]
            return _send_home(piles, after_taking(wanted, pile[-1]))
    return wanted


@lru_cache(1)
def _parking_cost(weights: Weights) -> _ParkingCost:
    """The cost has a part for the card that is covered, and a part for each lower card that is blocked."""

    def on(under: int, rank: int) -> float:
        height, gap = rank / KING, under - rank
        if gap > 0:
            return weights[f"down {min(gap, 4)}"] + weights["gap"] * gap / 6 + weights["down, high"] * height
        if gap == 0:
            return (
                weights["equal"] + weights["equal, high"] * height + weights["equal, King"] * (rank == KING)
            )
        return weights["up"] + weights["rise"] * -gap / 6 + weights["up, high"] * height

    def over(blocked: int, rank: int) -> float:
        rise = weights["blocked"] + weights["blocked by much"] * (rank - blocked) / 6
        return (rise + weights["blocked, low"] * (1 - blocked / KING)) / 4 if blocked < rank else 0

    def over_lowest(lowest: int, rank: int) -> float:
        height = weights["lowest"] + weights["lowest, low"] * (1 - lowest / KING)
        return height + weights["lowest by much"] * (rank - lowest) / 6 if lowest < rank else 0

    every = range(KING + 1)
    ons, overs, lows = ([[part(a, b) for a in every] for b in every] for part in (on, over, over_lowest))
    spaces = [
        weights["space"] + weights["space, high"] * r / KING + weights["space, King"] * (r == KING)
        for r in every
    ]
    twin, length = weights["twin"], weights["length"] / 6

    @lru_cache(1 << 16)
    def cost(pile: bytes, rank: int) -> float:
        if not pile:
            return spaces[rank]
        blocking = sum(map(overs[rank].__getitem__, pile)) + lows[rank][min(pile)]
        return ons[rank][pile[-1]] + blocking + twin * pile.count(rank) + length * len(pile)

    return cost


ADVISER = Adviser(plan, quick_games, tunable=Tunable(WEIGHTS, quick_games))
