"""Which states the engine's search tries first. An order never changes a verdict."""

from collections import Counter
from collections.abc import Callable
from math import log2
from typing import NamedTuple

from programs.solver.games.klondike_engine.moves import MoveGenerator, State
from programs.solver.games.klondike_engine.runs import ALL, both_twins, with_twins
from programs.solver.search.card_sets import CardSet

_WASTED_COST = 2
"""The cost of each card in a waste pile that is never turned back over."""
_DEEPEST_CARDS = 3


class NextMoveCosts(NamedTuple):
    """Costs for what each card may do next. They take longer to work out than all the others."""

    late_rank_cost: float
    """The cost of each card of the last few ranks that is built on another."""
    host_home_cost: float
    """The cost of each locked card that has a host at home."""
    both_hosts_home_cost: float
    playable_top_cost: float
    """The cost of each locked card that can go home or onto a run."""
    playable_locked_cost: float
    """The cost of each locked card that could be played if it were on top."""
    playable_stock_cost: float
    """The cost of each playable card that turning can show."""


class Order(NamedTuple):
    """States compete within a `level`. Each cost is for one card, unless it says."""

    level: Callable[[State], int]
    bottom_cost: float = 1
    home_cost: float = -1
    locked_cost: float = 2
    stock_cost: float = 0
    deepest_cost: float = 0
    """The cost of each of the stock's first three cards, which are the hardest to reach."""
    early_rank_cost: float = 0
    """The cost of each card of the first few ranks that is built on another."""
    wrapped_cost: float = 4
    """The cost of each card of the last rank that is built on one of the first, and may bury it."""
    repeat_cost: float = 0.2
    """The cost of each earlier state with the same cards locked and home, so no dead end crowds the rest."""
    front: int = 9
    front_repeat_cost: float = 0
    """The cost of each doubling of the states with the same cards locked and in the stock's `front`."""
    bottom_repeat_cost: float = 0
    """The cost of each doubling of the states with the same cards locked, and the same at the bottom."""
    home_repeat_cost: float = 0
    """The cost of each doubling of the states with the same cards locked, and the same at home."""
    next_moves: NextMoveCosts | None = None


def cards_drawn(state: State) -> int:
    locked, stock, _, _, _ = state
    return (ALL ^ locked ^ stock).bit_count()


def cards_out_of_stock(state: State) -> int:
    _, stock, _, _, _ = state
    return (ALL ^ stock).bit_count()


def cards_home(state: State) -> int:
    _, _, home, _, _ = state
    return home.bit_count()


def cards_unlocked_or_home(state: State) -> int:
    """A card that is no longer locked counts three times."""
    locked, _, home, _, _ = state
    return 3 * (ALL ^ locked).bit_count() + home.bit_count()


def cost_function(moves: MoveGenerator, order: Order) -> Callable[[State, int], tuple[int, float]]:
    """Return a function that gives a state's level and cost.

    It counts the states that it sees, so it serves one search.
    """
    repeats: Counter[tuple[CardSet, CardSet]] = Counter()
    front_repeats: Counter[tuple[CardSet, CardSet]] = Counter()
    bottom_repeats: Counter[tuple[CardSet, CardSet]] = Counter()
    wasted_cost = 0 if moves.game.redeals is None else _WASTED_COST
    deepest, front = sum(moves.stock.row[:_DEEPEST_CARDS]), sum(moves.stock.row[: order.front])
    early_ranks = moves.foundations.early_ranks
    wrappers = moves.foundations.last_rank & moves.runs.builders

    def appraise(state: State, _: int) -> tuple[int, float]:
        locked, stock, home, bottoms, turned = state
        same_home = repeats[locked, home] = repeats.get((locked, home), 0) + 1
        built = ALL ^ (locked | stock | home | bottoms)
        cost = (
            order.bottom_cost * bottoms.bit_count()
            + order.home_cost * home.bit_count()
            + order.locked_cost * locked.bit_count()
            + order.stock_cost * stock.bit_count()
            + order.deepest_cost * (deepest & stock).bit_count()
            + order.early_rank_cost * (early_ranks & built).bit_count()
            + order.wrapped_cost * (wrappers & built).bit_count()
            + order.repeat_cost * same_home
            + wasted_cost * turned
        )
        if order.next_moves:
            cost += _next_move_cost(order.next_moves, moves, state, built)
        if order.home_repeat_cost:
            cost += order.home_repeat_cost * log2(same_home)
        if order.front_repeat_cost:
            cost += order.front_repeat_cost * _doublings(front_repeats, (locked, stock & front))
        if order.bottom_repeat_cost:
            cost += order.bottom_repeat_cost * _doublings(bottom_repeats, (locked, bottoms))
        return order.level(state), cost

    return appraise


def _next_move_cost(next_moves: NextMoveCosts, moves: MoveGenerator, state: State, built: CardSet) -> float:
    locked, stock, home, _, turned = state
    fitting_on = moves.runs.fitting_on
    tops, hidden = moves.tops_and_hidden(locked)
    wanted, _ = moves.foundations.wants(home)
    playable = wanted | fitting_on(moves.runs.bare(ALL ^ hidden ^ stock ^ home, built))
    return (
        next_moves.late_rank_cost * (moves.foundations.late_ranks & built).bit_count()
        + next_moves.host_home_cost * (locked & fitting_on(with_twins(home))).bit_count()
        + next_moves.both_hosts_home_cost * (locked & fitting_on(both_twins(home))).bit_count()
        + next_moves.playable_top_cost * (playable & tops).bit_count()
        + next_moves.playable_locked_cost * (playable & locked).bit_count()
        + next_moves.playable_stock_cost * (playable & moves.stock.reach(stock, turned).cards).bit_count()
    )


def _doublings(repeats: Counter[tuple[CardSet, CardSet]], likeness: tuple[CardSet, CardSet]) -> float:
    """Count one more state of this kind."""
    count = repeats[likeness] = repeats.get(likeness, 0) + 1
    return log2(count)
