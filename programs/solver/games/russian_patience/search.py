"""Russian Patience: a search by the number of cards dealt, which prefers few cards and Aces at the bottom.

A discard is not always right: H fills only the empty piles, so a spare card that plugs one changes where
every later card falls. Still, an eager search comes first, which makes every discard that does not empty a
pile. It finds nearly every win, but only the complete search, which may keep any card, calls a position lost.

The complete search has one shortcut: with the Hand empty, a card that can be discarded goes at once. No card
can be covered any more, so the higher card stays on top, and it beats all that the discarded card could.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial

from programs.cards.card import FULL_DECK
from programs.cards.game import Game, Move
from programs.cards.position import HAND, TALON, Position
from programs.games.russian_patience import PILES, RussianPatience, beats
from programs.solver.registry import Search
from programs.solver.search.budget import Budget, Exhausted
from programs.solver.search.level_search import level_by_level
from programs.solver.search.packed import SEPARATOR, Piles, numbers, replaced

State = tuple[Piles, bytes]
"""The piles, and the Hand with its next card first."""

_BEATEN_BY = [frozenset(other for other in FULL_DECK if beats(other, card)) for card in FULL_DECK]
_DEAL = Move(RussianPatience.turns[0])
_DISCARDS = [Move(key, TALON) for key in PILES]
_SHIFTS = [[Move(source, target) for target in PILES] for source in PILES]

_EAGER_SHARE = 0.4
_STATE_WEIGHT = 1.5

# Each card that has yet to be discarded costs 1. These costs are on the same scale.
_UNDER_ACE_COST = 1.0
_OVER_HIGHER_COST = 0.5
_MOVE_COST = 0.05


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    start = tuple(numbers(position[key]) for key in PILES), numbers(reversed(position[HAND]))
    with suppress(Exhausted):
        if line := _search(start, budget.share(_EAGER_SHARE), eager=True):
            return line
    return _search(start, budget, eager=False)


def _search(start: State, budget: Budget, eager: bool) -> list[Move] | None:
    steps = partial(successors, eager=eager)
    return level_by_level([start], steps, _is_won, _appraise, budget, state_key, _STATE_WEIGHT)


def successors(state: State, eager: bool) -> Iterator[tuple[Move, State]]:
    piles, hand = state
    tops = [pile[-1] for pile in piles if pile]
    for source, pile in enumerate(piles):
        if pile and not _BEATEN_BY[pile[-1]].isdisjoint(tops):
            yield _DISCARDS[source], (replaced(piles, source, pile[:-1]), hand)
            if not hand or (eager and len(pile) > 1):
                return
    spaces = [index for index, pile in enumerate(piles) if not pile]
    for target in spaces:
        for source, pile in enumerate(piles):
            if pile:
                yield (
                    _SHIFTS[source][target],
                    (replaced(replaced(piles, source, pile[:-1]), target, pile[-1:]), hand),
                )
    if hand:
        yield _DEAL, dealt(piles, hand)


def dealt(piles: Piles, hand: bytes) -> State:
    targets = [index for index, pile in enumerate(piles) if not pile] or range(len(piles))
    after = list(piles)
    for order, target in enumerate(targets):
        after[target] += hand[order : order + 1]
    return tuple(after), hand[len(targets) :]


def _is_won(state: State) -> bool:
    piles, hand = state
    return len(hand) + sum(map(len, piles)) <= len(PILES)


def state_key(state: State) -> bytes:
    piles, hand = state
    return SEPARATOR.join((*piles, hand[:1]))


def _appraise(state: State, moves: int) -> tuple[int, float]:
    piles, hand = state
    return len(FULL_DECK) - len(hand), sum(map(pile_cost, piles)) + _MOVE_COST * moves


@lru_cache(1 << 15)
def pile_cost(pile: bytes) -> float:
    if not pile:
        return 0
    below, higher = pile[:-1], _BEATEN_BY[pile[-1]]
    if not higher:
        return pile_cost(below) + _UNDER_ACE_COST * len(below)
    return pile_cost(below) + 1 + _OVER_HIGHER_COST * len(higher.intersection(below)) / len(higher)


SEARCH: Search = search
