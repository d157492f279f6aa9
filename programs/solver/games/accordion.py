"""Accordion: beam search, steered by sweepers.

The sweepers are the cards of one rank. Kept to the right and uncovered, they can gather up whatever is left,
since between them they match every suit. Each try takes another rank and a wider beam. A beam that never had
to drop a line has seen everything, and only then is the game lost.

Shortcuts:
- A pile is only its top card.
- The whole Hand is dealt at once, since cards to the right hinder no move. The line that is given back deals
  each card when it is needed.
"""

import heapq
from collections.abc import Callable, Iterator
from itertools import cycle, pairwise

from programs.cards.card import FULL_DECK, Card
from programs.cards.game import Game, Move
from programs.cards.position import HAND, Position
from programs.games.accordion import REACHES, line_of, match, two_digits
from programs.solver.budget import Budget

Line = bytes
"""The piles' top cards, from the left."""

_MATCH = [[match(card, other) for other in FULL_DECK] for card in FULL_DECK]
_NARROWEST = 20
_RANKS_TRIED = 4
_COVERED_SWEEPER = len(FULL_DECK)
"""A covered sweeper costs more than one at the far left."""


class _TooNarrow(Exception):
    """The beam found no win, but it dropped lines on the way."""


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    start = bytes([*(pile[-1] for pile in line_of(position)), *(card.up for card in position[HAND][::-1])])
    ranks = [[card for card in FULL_DECK if card.rank == rank] for rank in {FULL_DECK[n].rank for n in start}]
    best = sorted(ranks, key=lambda sweepers: _sweeping_cost(sweepers)(start))[:_RANKS_TRIED]
    costs = cycle(map(_sweeping_cost, best))
    width = _NARROWEST
    while True:
        try:
            lines = _beam(start, width, next(costs), budget)
        except _TooNarrow:
            width += width // 2
        else:
            return None if lines is None else _moves_between(lines, len(position[HAND]), Move(game.turns[0]))


def _folds(line: Line) -> Iterator[tuple[int, int, Line]]:
    """Each move's source and target, counted from 0, and the line after it."""
    for reach in REACHES:
        for target, (under, card) in enumerate(zip(line, line[reach:], strict=False)):
            if _MATCH[card][under]:
                source = target + reach
                lifted, passed = line[source : source + 1], line[target + 1 : source]
                yield source, target, line[:target] + lifted + passed + line[source + 1 :]


def _sweeping_cost(sweepers: list[Card]) -> Callable[[Line], int]:
    def cost(line: Line) -> int:
        return sum(len(line) - line.find(card) if card in line else _COVERED_SWEEPER for card in sweepers)

    return cost


def _beam(start: Line, width: int, cost: Callable[[Line], int], budget: Budget) -> list[Line] | None:
    """The lines from `start` down to one pile, keeping the `width` cheapest of each length."""
    parents: dict[Line, Line] = {}
    kept = [start]
    complete = True
    while kept and len(kept[0]) > 1:
        reached: dict[Line, Line] = {}
        cheapest: list[tuple[int, Line]] = []
        for line in kept:
            budget.check(len(parents) + len(reached))
            for _, _, after in _folds(line):
                if after not in reached:
                    reached[after] = line
                    keep = heapq.heappush if len(cheapest) < width else heapq.heappushpop
                    keep(cheapest, (-cost(after), after))
        complete &= len(reached) <= width
        kept = [line for _, line in cheapest]
        parents.update((line, reached[line]) for line in kept)
    if not kept:
        if complete:
            return None
        raise _TooNarrow
    lines = kept[:1]
    while lines[-1] != start:
        lines.append(parents[lines[-1]])
    return lines[::-1]


def _moves_between(lines: list[Line], in_hand: int, deal: Move) -> list[Move]:
    moves = []
    for line, following in pairwise(lines):
        source, target = next(
            (source, target) for source, target, after in _folds(line) if after == following
        )
        while source >= len(line) - in_hand:
            moves.append(deal)
            in_hand -= 1
        moves.append(Move(two_digits(source + 1), two_digits(target + 1)))
    return moves
