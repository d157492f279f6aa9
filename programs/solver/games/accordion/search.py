"""Accordion: beam search, steered by sweepers.

The sweepers are the cards of one rank. Kept to the right and uncovered, they can gather up whatever is left,
since between them they match every suit. Each try takes another rank and a wider beam. A beam that never had
to drop a state has seen everything, and only then is the game lost.

Shortcuts:
- A pile is only its top card.
- The whole Hand is dealt at once, since cards to the right hinder no move. The moves that are given back deal
  each card when it is needed.
"""

import heapq
from collections.abc import Callable, Iterator
from itertools import cycle, pairwise

from programs.cards.card import FULL_DECK, Card
from programs.cards.game import Game, Move
from programs.cards.position import HAND, Position
from programs.games.accordion import REACHES, line_of, match, two_digits
from programs.solver.registry import Search
from programs.solver.search.budget import Budget

State = bytes
"""The piles' top cards from the left, and then the Hand's cards."""

_MATCH = [[match(card, other) for other in FULL_DECK] for card in FULL_DECK]
_NARROWEST = 20
_RANKS_TRIED = 4
_COVERED_COST = len(FULL_DECK)
"""A sweeper costs its distance from the right end. One that is covered costs more than any of those."""


class _TooNarrow(Exception):
    """The beam found no win, but it dropped states on the way."""


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    start = bytes([*(pile[-1] for pile in line_of(position)), *(card.up for card in position[HAND][::-1])])
    ranks = [[card for card in FULL_DECK if card.rank == rank] for rank in {FULL_DECK[n].rank for n in start}]
    best = sorted(ranks, key=lambda sweepers: _sweeping_cost(sweepers)(start))[:_RANKS_TRIED]
    costs = cycle(map(_sweeping_cost, best))
    deal = Move(game.turns[0])
    width = _NARROWEST
    while True:
        try:
            states = _beam(start, width, next(costs), budget)
        except _TooNarrow:
            width += width // 2
        else:
            return None if states is None else _moves_between(states, len(position[HAND]), deal)


def _successors(state: State) -> Iterator[tuple[int, int, State]]:
    """Yield each move's source and target, counted from 0, and the state after it."""
    for reach in REACHES:
        for target, (under, card) in enumerate(zip(state, state[reach:], strict=False)):
            if _MATCH[card][under]:
                source = target + reach
                lifted, passed = state[source : source + 1], state[target + 1 : source]
                yield source, target, state[:target] + lifted + passed + state[source + 1 :]


def _sweeping_cost(sweepers: list[Card]) -> Callable[[State], int]:
    def cost(state: State) -> int:
        return sum(len(state) - state.find(card) if card in state else _COVERED_COST for card in sweepers)

    return cost


def _beam(start: State, width: int, cost: Callable[[State], int], budget: Budget) -> list[State] | None:
    """Return the states from `start` down to one pile, keeping the `width` cheapest of each length."""
    parents: dict[State, State] = {}
    kept = [start]
    complete = True
    while kept and len(kept[0]) > 1:
        reached: dict[State, State] = {}
        cheapest: list[tuple[int, State]] = []
        for state in kept:
            budget.check(len(parents) + len(reached))
            for _, _, after in _successors(state):
                if after not in reached:
                    reached[after] = state
                    keep = heapq.heappush if len(cheapest) < width else heapq.heappushpop
                    keep(cheapest, (-cost(after), after))
        complete &= len(reached) <= width
        kept = [state for _, state in cheapest]
        parents.update((state, reached[state]) for state in kept)
    if not kept:
        if complete:
            return None
        raise _TooNarrow
    states = kept[:1]
    while states[-1] != start:
        states.append(parents[states[-1]])
    return states[::-1]


def _moves_between(states: list[State], in_hand: int, deal: Move) -> list[Move]:
    moves = []
    for state, following in pairwise(states):
        source, target = next(
            (source, target) for source, target, after in _successors(state) if after == following
        )
        while source >= len(state) - in_hand:
            moves.append(deal)
            in_hand -= 1
        moves.append(Move(two_digits(source + 1), two_digits(target + 1)))
    return moves


SEARCH: Search = search
