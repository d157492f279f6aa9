"""Sir Tommy: a search by the number of cards dealt, which prefers piles that step gently down.

It takes turns with a search from the end of the game, which finds other wins but proves no loss.

Shortcuts:
- No rule looks at a suit or tells one pile from another, so a state holds ranks, and piles in any order.
- A card that covers one of its own rank or lower goes home first. So it must leave a Foundation behind, still
  short of its rank, for the covered card; and a second one if that card covers another such, and so on. The
  last card of a rank to go home leaves none behind, the last but one leaves one. A state is lost when too
  many cards of a rank have to leave too many behind.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import product

from programs.cards.card import ACE, FULL_DECK, KING
from programs.cards.game import Game, Move
from programs.cards.position import SHOWN, Position
from programs.games.sir_tommy import PILES, SirTommy
from programs.solver.games.sir_tommy.backwards import WAITING_COSTS, find_win
from programs.solver.registry import Search
from programs.solver.search.budget import Budget, Exhausted
from programs.solver.search.level_search import DEAD_END, level_by_level
from programs.solver.search.packed import Piles, in_any_order, ranks, replaced

State = tuple[Piles, bytes, bytes]
"""The piles and the Hand as ranks, top card last, and the ranks that the Foundations want, highest first."""

_SENDS_HOME = [Move(key, "F") for key in PILES]
_PARKS = [Move(SHOWN, key) for key in PILES]
_HAND_HOME = Move(SHOWN, "F")

_FIRST_TRY_SHARE = 0.05
_BACKWARDS_SHARE = 0.45
_STATE_WEIGHT = 1.5

# Each card on a pile costs 1. These costs are on the same scale.
_LEFT_BEHIND_COST = 0.5
_NOT_LOWER_COST = 1.0
_RANK_GAP_COST = 0.15

Counters = int
"""Four-bit counters side by side in one int, so that one addition adds to them all.

There is one for each rank and each number of Foundations. It counts the cards of that rank that must leave
at least that many Foundations behind, and starts so high that one card too many sets its top bit.

Say that all four Foundations still need a 9. Then two 9s at most can each leave two Foundations behind, so
the counter for (9, 2) starts at 7 - 2 = 5. A third such 9 makes it 8, and the state is lost.
"""
_ONE_IN_COUNTER: dict[tuple[int, int], Counters] = {
    counter: 1 << 4 * index
    for index, counter in enumerate(product(range(ACE, KING + 1), range(1, len(SirTommy.foundations) + 1)))
}
_TOP_BIT = 8
_TOP_BITS = _TOP_BIT * sum(_ONE_IN_COUNTER.values())


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    # A short search forwards settles most positions that are easy, or plainly lost.
    with suppress(Exhausted):
        return _search_forwards(game, position, budget.share(_FIRST_TRY_SHARE))
    for waiting_cost in WAITING_COSTS:
        with suppress(Exhausted):
            if line := find_win(game, position, budget.share(_BACKWARDS_SHARE), waiting_cost):
                return line
    return _search_forwards(game, position, budget)


def state_of(game: Game, position: Position) -> State:
    wanted = bytes(sorted((ACE + len(position[name]) for name in game.foundations), reverse=True))
    return tuple(ranks(position[key]) for key in PILES), ranks(position[SHOWN]), wanted


def _search_forwards(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    start = state_of(game, position)
    return level_by_level([start], successors, _is_won, _appraise, budget, state_key, _STATE_WEIGHT)


def successors(state: State) -> Iterator[tuple[Move, State]]:
    piles, hand, wanted = state
    for index, pile in enumerate(piles):
        if pile and pile[-1] in wanted:
            yield (
                _SENDS_HOME[index],
                (replaced(piles, index, pile[:-1]), hand, after_taking(wanted, pile[-1])),
            )
    if hand:
        rest, card = hand[:-1], hand[-1:]
        if card in wanted:
            yield _HAND_HOME, (piles, rest, after_taking(wanted, hand[-1]))
        for index, pile in enumerate(piles):
            yield _PARKS[index], (replaced(piles, index, pile + card), rest, wanted)


def after_taking(wanted: bytes, rank: int) -> bytes:
    return wanted.replace(bytes([rank]), bytes([rank + 1]), 1)


def _is_won(state: State) -> bool:
    _, _, wanted = state
    return min(wanted) > KING


def state_key(state: State) -> bytes:
    piles, hand, _ = state
    return in_any_order(piles) + bytes([len(hand)])


def _appraise(state: State, moves: int) -> tuple[int, float]:
    piles, hand, wanted = state
    dealt = len(FULL_DECK) - len(hand)
    if sum(map(_counted, piles), _counters_at_start(wanted)) & _TOP_BITS:
        return dealt, DEAD_END
    return dealt, sum(map(pile_cost, piles))


@lru_cache(1 << 15)
def _left_behind(pile: bytes) -> int:
    """Return how many Foundations must stay below the rank of the pile's top card when it goes home."""
    lower = (pile[: depth + 1] for depth, rank in enumerate(pile[:-1]) if rank <= pile[-1])
    return 1 + max(map(_left_behind, lower), default=-1)


@lru_cache(1 << 15)
def _counted(pile: bytes) -> Counters:
    """Return what the pile adds to the counters."""
    if not pile:
        return 0
    counters = ((pile[-1], behind) for behind in range(1, _left_behind(pile) + 1))
    return _counted(pile[:-1]) + sum(_ONE_IN_COUNTER.get(counter, 0) for counter in counters)


@cache
def _counters_at_start(wanted: bytes) -> Counters:
    start = 0
    for (rank, left_behind), unit in _ONE_IN_COUNTER.items():
        allowed = max(0, sum(want <= rank for want in wanted) - left_behind)
        start += (_TOP_BIT - 1 - allowed) * unit
    return start


@lru_cache(1 << 15)
def pile_cost(pile: bytes) -> float:
    if not pile:
        return 0
    rank, under = pile[-1], pile[-2] if len(pile) > 1 else KING + 1
    misfit = _NOT_LOWER_COST * (rank >= under) + _RANK_GAP_COST * abs(under - rank)
    return pile_cost(pile[:-1]) + 1 + misfit + _LEFT_BEHIND_COST * _left_behind(pile)


SEARCH: Search = search
