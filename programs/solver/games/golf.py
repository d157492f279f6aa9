"""Golf: one sweep through the Hand with every layout at once. It finds the win with the best score.

A layout is the piles' heights, read as the digits of one number, so the cleared Tableau is 0. A set of
layouts is an int with one bit for each, and playing a card in all of them is one mask and one shift.

Shortcuts:
- Only ranks matter, and of the Talon only its top card.
- A layout met again with the same rank on the Talon is not played on again, though more of the Hand has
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
from programs.solver.budget import Budget

Layouts = int
Reached = defaultdict[int, Layouts]
"""The layouts reached with each rank on the Talon."""

_NO_CARD = 0
_PLAYS_ON = {card.rank: {under.rank for under in FULL_DECK if plays_on(card, under)} for card in FULL_DECK}


class _Play(NamedTuple):
    """Playing one particular card of the Tableau."""

    key: str
    rank: int
    on_top_in: Layouts
    step: int
    """How much it takes off a layout's number."""


def search(game: Game, position: Position, budget: Budget) -> list[Move] | None:
    plays, start = _plays(position)
    showing = position[TALON][-1].rank if position[TALON] else _NO_CARD
    dealt = [showing, *(card.rank for card in reversed(position[HAND]))]
    reached: Reached = defaultdict(int)
    history = []
    layouts = 1 << start
    for rank in dealt:
        _play_on(rank, layouts, plays, reached, budget)
        history.append(reached.copy())
        layouts = reduce(or_, reached.values())
        if layouts & 1:
            return _traced_back(history, dealt, plays, start, Move(game.turns[0]))
    return None


def _plays(position: Position) -> tuple[list[_Play], int]:
    """Every card's play, and the number of the position's own layout."""
    plays: list[_Play] = []
    count = 1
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


def _play_on(rank: int, layouts: Layouts, plays: list[_Play], reached: Reached, budget: Budget) -> None:
    """Turn up a card of this rank in all these layouts, and add whatever can follow to `reached`."""
    wave = {rank: layouts}
    while fresh := {under: new for under in wave if (new := wave[under] & ~reached[under])}:
        budget.check()
        wave = defaultdict(int)
        for under, new in fresh.items():
            reached[under] |= new
            for play in plays:
                if under in _PLAYS_ON[play.rank]:
                    wave[play.rank] |= (new & play.on_top_in) >> play.step


def _traced_back(
    history: list[Reached], dealt: list[int], plays: list[_Play], start: int, turn: Move
) -> list[Move]:
    """The line from the start to the cleared Tableau, given what was reached after each turn."""
    line = []
    layout = 0
    for turned in reversed(range(len(history))):
        reached = history[turned]
        earlier = reduce(or_, history[turned - 1].values()) if turned else 1 << start
        ranks = set(reached)
        while not (dealt[turned] in ranks and earlier >> layout & 1):
            play = next(
                play
                for play in plays
                if play.rank in ranks
                and play.on_top_in >> layout + play.step & 1
                and any(reached[under] >> layout + play.step & 1 for under in _PLAYS_ON[play.rank])
            )
            line.append(Move(play.key))
            layout += play.step
            ranks = _PLAYS_ON[play.rank]
        line.append(turn)
    return line[-2::-1]
