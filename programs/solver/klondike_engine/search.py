"""The engine's search: level by level, where a level is usually the number of draws.

Shortcut: of states that are alike but for how far the Hand is turned, one is dropped if the earlier ones
between them reach every card of the stock that it reaches.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain
from math import log2
from typing import NamedTuple

from programs.cards.game import Move
from programs.solver.budget import Budget
from programs.solver.klondike_engine.moves import MoveGenerator, State
from programs.solver.klondike_engine.plans import Plan, line_for
from programs.solver.klondike_engine.runs import ALL
from programs.solver.level_search import level_by_level
from programs.solver.parts.card_sets import CardSet

_WON: State = (0, 0, ALL, 0, 0)
_STATE_WEIGHT = 2

_WASTED_COST = 2
"""For each card in a waste pile that is never turned back over."""
_DEEPEST_CARDS = 3


class Order(NamedTuple):
    """Which states are tried first. It never changes a verdict. Each cost is for one card, unless it says."""

    level: Callable[[State], int]
    bottom_cost: float = 1
    home_cost: float = -1
    locked_cost: float = 2
    stock_cost: float = 0
    deepest_cost: float = 0
    """For each of the stock's first three, which are the hardest to reach."""
    early_rank_cost: float = 0
    """For each card of the first few ranks that is built on another."""
    wrapped_cost: float = 4
    """For each card of the last rank that is built on one of the first, which it may bury for good."""
    repeat_cost: float = 0.2
    """For each earlier state with the same cards locked and home, so that no dead end crowds out the rest."""
    front: int = 9
    front_repeat_cost: float = 0
    """Likewise for each doubling of the states with the same cards locked, and in the stock's `front`."""


def cards_drawn(state: State) -> int:
    locked, stock, _, _, _ = state
    return (ALL ^ locked ^ stock).bit_count()


def cards_out_of_stock(state: State) -> int:
    _, stock, _, _, _ = state
    return (ALL ^ stock).bit_count()


def cards_home(state: State) -> int:
    _, _, home, _, _ = state
    return home.bit_count()


_USUAL_ORDER = Order(cards_drawn)


def winning_line(
    moves: MoveGenerator, budget: Budget, is_lost: Callable[[State], bool], order: Order = _USUAL_ORDER
) -> list[Move] | None:
    reached_before: dict[tuple[CardSet, ...], CardSet] = {}
    repeats: Counter[tuple[CardSet, CardSet]] = Counter()
    wasted_cost = 0 if moves.game.redeals is None else _WASTED_COST
    front_repeats: Counter[tuple[CardSet, CardSet]] = Counter()
    deepest, front = sum(moves.stock.row[:_DEEPEST_CARDS]), sum(moves.stock.row[: order.front])
    early_ranks = moves.foundations.early_ranks
    wrappers = moves.foundations.last_rank & moves.runs.builders

    def successors(state: State) -> Iterator[tuple[Plan, State]]:
        # Most states never get their turn, so it is cheaper to judge them now than when they are found.
        if is_lost(state):
            return
        for plan, after in moves.steps(state):
            locked, stock, home, bottoms, turned = after
            arrangement = locked, stock, home, bottoms
            reachable = moves.stock.reach(stock, turned).cards
            earlier = reached_before.get(arrangement)
            if earlier is None or reachable & ~earlier:
                reached_before[arrangement] = reachable | (earlier or 0)
                yield plan, after

    def appraise(state: State, _: int) -> tuple[int, float]:
        locked, stock, home, bottoms, turned = state
        repeats[locked, home] += 1
        alike = front_repeats[locked, stock & front] = front_repeats[locked, stock & front] + 1
        built = ALL & ~(locked | stock | home | bottoms)
        return order.level(state), (
            order.bottom_cost * bottoms.bit_count()
            + order.home_cost * home.bit_count()
            + order.locked_cost * locked.bit_count()
            + order.stock_cost * stock.bit_count()
            + order.deepest_cost * (deepest & stock).bit_count()
            + order.early_rank_cost * (early_ranks & built).bit_count()
            + order.wrapped_cost * (wrappers & built).bit_count()
            + order.repeat_cost * repeats[locked, home]
            + order.front_repeat_cost * log2(alike)
            + wasted_cost * turned
        )

    steps = level_by_level([moves.start], successors, _WON.__eq__, appraise, budget, weight=_STATE_WEIGHT)
    if steps is None:
        return None
    return line_for(tuple(chain(*steps)), moves.game, moves.position, moves.piles, moves.runs)
