"""Golf: one pass through the Hand with every shape at once. It finds the win with the best score.

A shape is the piles' heights, read as the digits of one number, so the cleared Tableau is 0. A set of
shapes is an int with one bit for each, and playing a card in all of them is one mask and one shift.

Take two piles of two cards each. Heights of a and b make the shape a + 3b, so the start is 8. The second
pile's upper card is on top in the shapes 6, 7 and 8, and playing it takes 3 off the number. In the set of
the shapes 8, 7 and 5, it is played like this, which gives the shapes 5 and 4:

    >>> bin((0b110_100_000 & 0b111_000_000) >> 3)
    '0b110000'

Shortcuts:
- Only ranks matter, and of the Talon only its top card.
- A shape met again with the same rank on the Talon is not played on again, though more of the Hand has
  been turned since: the first visit could have turned those cards too.
"""

from collections import defaultdict
from functools import reduce
from operator import or_
from typing import NamedTuple

from programs.cards.card import FULL_DECK
from programs.cards.game import Game, Move
from programs.cards.position import HAND, TALON, Position
from programs.games.golf import PILES, plays_on
from programs.solver.registry import Search
from programs.solver.search.budget import Budget

ShapeSet = int
Reached = defaultdict[int, ShapeSet]
"""The shapes reached with each rank on the Talon."""

_CLEARED: ShapeSet = 1 << 0
NO_CARD = 0
PLAYS_ON = {card.rank: {under.rank for under in FULL_DECK if plays_on(card, under)} for card in FULL_DECK}


class _Play(NamedTuple):
    """The play of one particular card of the Tableau."""

    key: str
    rank: int
    on_top_in: ShapeSet
    """The shapes in which this card is the top of its pile."""
    shift: int
    """How much this play takes off a shape's number."""


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    plays, start = _plays(position)
    showing = position[TALON][-1].rank if position[TALON] else NO_CARD
    dealt = [showing, *(card.rank for card in reversed(position[HAND]))]
    reached: Reached = defaultdict(int)
    history = []
    shapes = 1 << start
    for rank in dealt:
        _play_on(rank, shapes, plays, reached, budget)
        history.append(reached.copy())
        shapes = reduce(or_, reached.values())
        if shapes & _CLEARED:
            return _traced_back(history, dealt, plays, start, Move(game.turns[0]))
    return None


def _plays(position: Position) -> tuple[list[_Play], int]:
    """Return every card's play, and the number of the position's own shape."""
    plays: list[_Play] = []
    count = 1  # The piles so far can make this many shapes.
    for key in PILES:
        heights = range(len(position[key]) + 1)
        plays = [
            play._replace(on_top_in=sum(play.on_top_in << count * height for height in heights))
            for play in plays
        ]
        for height, card in enumerate(position[key], 1):
            plays.append(_Play(key, card.rank, (1 << count) - 1 << count * height, count))
        count *= len(heights)
    return plays, count - 1


def _play_on(rank: int, shapes: ShapeSet, plays: list[_Play], reached: Reached, budget: Budget) -> None:
    """Turn up a card of this rank in all these shapes, and add whatever can follow to `reached`."""
    wave = {rank: shapes}
    while fresh := {under: new for under in wave if (new := wave[under] & ~reached[under])}:
        budget.check()
        wave = defaultdict(int)
        for under, new in fresh.items():
            reached[under] |= new
            for play in plays:
                if under in PLAYS_ON[play.rank]:
                    wave[play.rank] |= (new & play.on_top_in) >> play.shift


def _traced_back(
    history: list[Reached], dealt: list[int], plays: list[_Play], start: int, turn: Move
) -> list[Move]:
    """Return the line from the start to the cleared Tableau, given what was reached after each turn."""
    line = []
    shape = 0
    for turned in reversed(range(len(history))):
        reached = history[turned]
        earlier = reduce(or_, history[turned - 1].values()) if turned else 1 << start
        ranks = set(reached)
        while not (dealt[turned] in ranks and earlier >> shape & 1):
            play = next(
                play
                for play in plays
                if play.rank in ranks
                and play.on_top_in >> shape + play.shift & 1
                and any(reached[under] >> shape + play.shift & 1 for under in PLAYS_ON[play.rank])
            )
            line.append(Move(play.key))
            shape += play.shift
            ranks = PLAYS_ON[play.rank]
        line.append(turn)
    return line[:-1][::-1]  # The first card of `dealt` was showing already, and needs no turn.


SEARCH: Search = search
