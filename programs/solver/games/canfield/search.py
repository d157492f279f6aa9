"""Canfield: Klondike's engine, with the Talon's cards locked. Its modules name the shortcuts."""

from contextlib import suppress

from programs.cards.game import Game, Move
from programs.cards.position import TALON, Position
from programs.games.canfield import builds_on
from programs.games.families.turning import TurningGame
from programs.solver.games.klondike_engine.deadlock import has_deadlock
from programs.solver.games.klondike_engine.harmless_moves import HarmlessMoves
from programs.solver.games.klondike_engine.moves import MoveGenerator, State
from programs.solver.games.klondike_engine.orders import (
    NextMoveCosts,
    Order,
    cards_home,
    cards_out_of_stock,
    cards_unlocked_or_home,
)
from programs.solver.games.klondike_engine.placements import PileTooLong
from programs.solver.games.klondike_engine.runs import ALL, Runs, with_twins
from programs.solver.games.klondike_engine.search import winning_line
from programs.solver.registry import Search
from programs.solver.search import untuned
from programs.solver.search.budget import Budget, Exhausted

RUNS = Runs(builds_on)

_NEXT_MOVES = NextMoveCosts(
    late_rank_cost=1,
    host_home_cost=1,
    both_hosts_home_cost=3,
    playable_top_cost=-2,
    playable_locked_cost=-1.4,
    playable_stock_cost=-0.5,
)

# Different orders seldom go astray in the same deal, so several short searches beat one long one.
# They were picked from random orders, for winning the deals that the others leave unknown.
_ORDERS = (
    Order(
        cards_home, locked_cost=5, deepest_cost=1, early_rank_cost=-0.7, repeat_cost=0.1, front_repeat_cost=1
    ),
    Order(
        cards_home,
        bottom_cost=5,
        locked_cost=3,
        stock_cost=1,
        early_rank_cost=-0.7,
        wrapped_cost=2,
        repeat_cost=0,
        front_repeat_cost=2,
        home_repeat_cost=1,
        next_moves=_NEXT_MOVES._replace(host_home_cost=2, playable_locked_cost=-0.7, playable_stock_cost=-1),
    ),
    Order(
        cards_unlocked_or_home,
        bottom_cost=3,
        home_cost=-0.3,
        locked_cost=3,
        stock_cost=1,
        early_rank_cost=-0.7,
        wrapped_cost=3,
        repeat_cost=0,
        front_repeat_cost=1,
        bottom_repeat_cost=1,
        next_moves=_NEXT_MOVES,
    ),
    Order(
        cards_out_of_stock,
        bottom_cost=2,
        home_cost=-0.3,
        locked_cost=3.5,
        early_rank_cost=-0.7,
        wrapped_cost=2,
        repeat_cost=0,
        front_repeat_cost=1,
    ),
    Order(
        cards_home,
        locked_cost=3.5,
        stock_cost=1,
        deepest_cost=1,
        wrapped_cost=8,
        repeat_cost=0,
        front=12,
        front_repeat_cost=2,
    ),
    Order(
        cards_out_of_stock,
        bottom_cost=3,
        home_cost=0,
        locked_cost=1,
        wrapped_cost=3,
        repeat_cost=0,
        home_repeat_cost=3,
        front_repeat_cost=1,
        bottom_repeat_cost=1,
    ),
)
_DEADLOCK_SHARE = 0.1
"""The hunt for a deadlock comes after the first order, which decides most deals at once."""


def moves_from(game: Game, position: Position) -> MoveGenerator:
    assert isinstance(game, TurningGame)
    return MoveGenerator(game, position, RUNS, fills_space=lambda card: True, talon=position[TALON])


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    moves = moves_from(game, position)
    harmless = HarmlessMoves(moves)

    def is_lost(state: State) -> bool:
        # Later on, the easier game seldom finds a loss unless a run goes round the corner.
        locked, stock, home, bottoms, _ = state
        is_wrapped = moves.foundations.last_rank & ~(locked | stock | home | bottoms)
        return bool(is_wrapped or state is moves.start) and harmless.is_lost(state)

    def may_come_full_circle(state: State) -> bool:
        locked, stock, home, _, _ = state
        return with_twins(ALL & ~(locked | stock | home)) == ALL or is_lost(state)

    for tried, order in enumerate(_ORDERS):
        if tried == 1 and has_deadlock(moves, budget.share(_DEADLOCK_SHARE)):
            return None
        share = budget.share(1 / (len(_ORDERS) - tried))
        with suppress(Exhausted, PileTooLong):
            with suppress(PileTooLong):
                return winning_line(moves, share, is_lost, order)
            # The engine allows such a pile more than the rules do. Shunning them proves no loss.
            if line := winning_line(moves, share, may_come_full_circle, order):
                return line
    budget.check()
    return untuned.search(game, position, budget)


SEARCH: Search = search
