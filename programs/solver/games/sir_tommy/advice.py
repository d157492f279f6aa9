"""Sir Tommy: send home what can go, and try each pile for the Hand's card on guesses at the rest."""

from functools import lru_cache

from programs.cards.game import Move
from programs.solver.advice.knowledge import Knowledge
from programs.solver.advice.sampling import best_option
from programs.solver.games.sir_tommy.search import State, after_taking, pile_cost, state_of, successors
from programs.solver.search.packed import ranks

_TRIALS = 240
_STEPS = 2_000
_WIN_WORTH = 30


def plan(known: Knowledge) -> list[Move]:
    if not known.unseen and (line := known.winning_line(known.position, _STEPS)):
        return line
    steps = list(successors(state_of(known.game, known.position)))
    options = [(move, state) for move, state in steps if move.target == "F"] or steps
    if not options:
        return []

    def worth(option: tuple[Move, State], unseen: list[int]) -> float:
        _, (piles, hand, wanted) = option
        return _played_out(list(piles), [*unseen, *hand[len(unseen) :]], wanted)

    move, _ = best_option(known, options, ranks(known.unseen), worth, _TRIALS)
    return [move]


def _played_out(piles: list[bytes], hand: list[int], wanted: bytes) -> float:
    wanted = _send_home(piles, wanted)
    for rank in reversed(hand):
        if rank in wanted:
            wanted = _send_home(piles, after_taking(wanted, rank))
        else:
            costs = [_parking_cost(pile, rank) for pile in piles]
            piles[costs.index(min(costs))] += bytes([rank])
    return -sum(map(len, piles)) or _WIN_WORTH


def _send_home(piles: list[bytes], wanted: bytes) -> bytes:
    """Take from the piles all that can go, and say what the Foundations want then."""
    for index, pile in enumerate(piles):
        if pile and pile[-1] in wanted:
            piles[index] = pile[:-1]
            return _send_home(piles, after_taking(wanted, pile[-1]))
    return wanted


@lru_cache(1 << 16)
def _parking_cost(pile: bytes, rank: int) -> float:
    return pile_cost(pile + bytes([rank])) - pile_cost(pile)
