"""Beleaguered Castle: a search by the number of moves, which prefers empty piles and low cards uncovered.

Shortcuts:
- The piles are alike, so their order makes no difference.
- A King goes anywhere, so one on top of a pile is never in the way, and always at hand for a Queen. The
  search keeps such loose Kings off the piles and only counts them. Their suits do not matter, since they can
  all wait for the end. Their moves are put in afterwards.
- A card goes to its Foundation at once if each card one rank lower is home or could go there too, because
  nothing then needs it to lie on.
"""

from collections.abc import Iterator
from functools import lru_cache

from programs.cards.card import FULL_DECK, KING
from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.games.beleaguered_castle import builds_on
from programs.games.families.building import FOUNDATION_OF
from programs.solver.games.beleaguered_castle.loose_kings import Step, with_king_moves
from programs.solver.registry import Search
from programs.solver.search.budget import Budget
from programs.solver.search.level_search import level_by_level
from programs.solver.search.packed import (
    RANK,
    SUITS,
    Piles,
    Wanted,
    after_taking,
    cards_home,
    in_any_order,
    replaced,
    wanted_cards,
)

State = tuple[Piles, Wanted, int]
"""A state is the piles without their loose Kings, the cards that the Foundations want, and how many Kings are
loose."""

_ANY_KING = next(card for card in FULL_DECK if card.rank == KING)
_KING_BYTE = bytes([_ANY_KING])
_GOES_ON = [{under.rank for under in FULL_DECK if builds_on(card, under)} for card in FULL_DECK]

_STEPS_A_LEVEL = 5
_STATE_WEIGHT = 2

# Each card on a Foundation costs -1. These costs are on the same scale.
_EMPTY_PILE_COST = -3.0
_OUT_OF_SEQUENCE_COST = 1.0
_OVER_LOWER_COST = 1.0
_LOWNESS_COST = 0.15
"""A card costs this for each rank by which the lowest card under it is below a King."""
_STEP_COST = 0.3


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    with_kings = [bytes(min(card, _ANY_KING) for card in position[key]) for key in game.sources]
    piles = tuple(pile.rstrip(_KING_BYTE) for pile in with_kings)
    wanted = wanted_cards(position, tuple(FOUNDATION_OF[suit] for suit in range(SUITS)))
    start = piles, wanted, position.count(game.sources) - sum(map(len, piles))
    steps = level_by_level([start], _successors, _is_won, _appraise, budget, _key, _STATE_WEIGHT)
    return None if steps is None else with_king_moves(game, position, steps)


def _is_won(state: State) -> bool:
    piles, _, _ = state
    return not any(piles)


def _key(state: State) -> bytes:
    piles, _, _ = state
    return in_any_order(piles)


def _lifted(state: State, source: int) -> tuple[Piles, int]:
    """Return the piles without the top card of `source`, and the number of Kings then loose."""
    piles, _, loose = state
    below = piles[source][:-1]
    left = below.rstrip(_KING_BYTE)
    return replaced(piles, source, left), loose + len(below) - len(left)


def _successors(state: State) -> Iterator[tuple[Step, State]]:
    piles, wanted, loose = state
    tops = {index: pile[-1] for index, pile in enumerate(piles) if pile}
    safe_rank = RANK[min(wanted)] + 1
    for source, card in tops.items():
        if card in wanted and RANK[card] <= safe_rank:
            rest, kings = _lifted(state, source)
            yield (source, None, False), (rest, after_taking(wanted, card), kings)
            return
    space = piles.index(b"") if len(tops) < len(piles) else None
    for source, card in tops.items():
        fits = _GOES_ON[card]
        targets = [target for target, top in tops.items() if RANK[top] in fits]
        if space is not None and len(piles[source]) > 1:
            targets.append(space)
        onto_king = loose and KING in fits
        if not (targets or onto_king or card in wanted):
            continue
        rest, kings = _lifted(state, source)
        lifted = piles[source][-1:]
        if card in wanted:
            yield (source, None, False), (rest, after_taking(wanted, card), kings)
        for target in targets:
            yield (source, target, False), (replaced(rest, target, piles[target] + lifted), wanted, kings)
        if onto_king:
            for target, pile in enumerate(piles):
                if target != source:
                    yield (
                        (source, target, True),
                        (replaced(rest, target, pile + _KING_BYTE + lifted), wanted, kings - 1),
                    )


def _appraise(state: State, steps: int) -> tuple[int, float]:
    piles, wanted, _ = state
    return steps // _STEPS_A_LEVEL, sum(map(_pile_cost, piles)) - cards_home(wanted) + _STEP_COST * steps


@lru_cache(1 << 16)
def _pile_cost(pile: bytes) -> float:
    if not pile:
        return _EMPTY_PILE_COST
    cost = 0.0
    for depth, card in enumerate(pile[1:], 1):
        if card != _ANY_KING:
            lowest = RANK[min(pile[:depth])]
            cost += _OUT_OF_SEQUENCE_COST * (RANK[pile[depth - 1]] not in _GOES_ON[card])
            cost += (_OVER_LOWER_COST + _LOWNESS_COST * (KING - lowest)) * (lowest < RANK[card])
    return cost


SEARCH: Search = search
