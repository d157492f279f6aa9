"""The Great Wall: a search by the number of cards on the Foundation, which prefers piles in sequence.

Shortcuts:
- No rule looks at a suit or tells one pile from another, so a state holds ranks, and piles in any order.
- The last card to go is a King, alone in its pile. An empty pile is never filled, so that King has lain at
  the bottom all along: a state with no King at the bottom of a pile is lost.
"""

from collections.abc import Iterator
from functools import lru_cache

from programs.cards.card import ACE, FULL_DECK, KING, next_rank
from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.games.great_wall import CAPACITY, PILES, builds_on
from programs.solver.registry import Search
from programs.solver.search.budget import Budget
from programs.solver.search.level_search import DEAD_END, level_by_level
from programs.solver.search.packed import Piles, in_any_order, ranks

State = tuple[Piles, int]
"""The piles as ranks, and the number of cards on the Foundation."""

_GOES_ON = {card.rank: {under.rank for under in FULL_DECK if builds_on(card, under)} for card in FULL_DECK}
_SENDS_HOME = [Move(key, "F") for key in PILES]
_SHIFTS = [[Move(source, target) for target in PILES] for source in PILES]

_STATE_WEIGHT = 2

# Each card over the least buried card that the Foundation wants costs 1. These costs are on the same scale.
_OVER_NEXT_COST = 0.5
_OUT_OF_SEQUENCE_COST = 1.0
_OVER_LOWER_COST = 0.3
_EMPTY_PILE_COST = 1.0
_MOVE_COST = 0.4


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    start = tuple(ranks(position[key]) for key in PILES), len(position["F"])
    return level_by_level([start], successors, is_won, _appraise, budget, state_key, _STATE_WEIGHT)


def _rank_wanted(home: int) -> int:
    return ACE + home % KING


def successors(state: State) -> Iterator[tuple[Move, State]]:
    piles, home = state
    wanted = _rank_wanted(home)
    open_piles: dict[int, list[int]] = {}  # These are the piles with room, by their top card's rank.
    for index, pile in enumerate(piles):
        if 0 < len(pile) < CAPACITY:
            open_piles.setdefault(pile[-1], []).append(index)
    for source, pile in enumerate(piles):
        if not pile:
            continue
        rest = list(piles)
        rest[source] = pile[:-1]
        if pile[-1] == wanted:
            yield _SENDS_HOME[source], (tuple(rest), home + 1)
        for rank in _GOES_ON[pile[-1]]:
            for target in open_piles.get(rank, ()):
                after = rest.copy()
                after[target] += pile[-1:]
                yield _SHIFTS[source][target], (tuple(after), home)


def is_won(state: State) -> bool:
    piles, _ = state
    return not any(piles)


def state_key(state: State) -> bytes:
    piles, _ = state
    return in_any_order(piles)


def _appraise(state: State, moves: int) -> tuple[int, float]:
    piles, home = state
    if KING not in [pile[0] for pile in piles if pile]:
        return home, DEAD_END
    wanted = _rank_wanted(home)
    disorder, over_wanted, over_next = zip(*[_survey(pile, wanted) for pile in piles], strict=True)
    return home, sum(disorder) + min(over_wanted) + _OVER_NEXT_COST * min(over_next) + _MOVE_COST * moves


@lru_cache(1 << 16)
def _survey(pile: bytes, wanted: int) -> tuple[float, int, int]:
    """Return what the pile's disorder costs, and how many cards cover the next two ranks wanted."""

    def covering(rank: int) -> int:
        return pile[::-1].index(rank) if rank in pile else CAPACITY

    disorder = 0 if pile else _EMPTY_PILE_COST
    for depth, rank in enumerate(pile[1:], 1):
        disorder += _OUT_OF_SEQUENCE_COST * (pile[depth - 1] not in _GOES_ON[rank])
        disorder += _OVER_LOWER_COST * (min(pile[:depth]) <= rank)
    return disorder, covering(wanted), covering(next_rank(wanted))


SEARCH: Search = search
