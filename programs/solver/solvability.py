"""Whether a position can be won."""

import gc
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from programs.cards.game import Game, Move, Refusal
from programs.cards.position import Position
from programs.solver.registry import search_for
from programs.solver.search.budget import Budget, Exhausted


class Outcome(StrEnum):
    WINNABLE = auto()
    LOST = auto()
    UNKNOWN = auto()


class Solvability(NamedTuple):
    outcome: Outcome
    line: tuple[Move, ...] = ()
    """The moves that win."""


_UNKNOWN = Solvability(Outcome.UNKNOWN)


class FalseWin(Exception):
    """A search claimed a win that the rules do not bear out. That is a bug in the search."""


def solve(game: Game, position: Position, budget: Budget) -> Solvability:
    """The verdict is unknown when time or memory runs out. Raises FalseWin if a line fails its replay."""
    gc.disable()  # Sweeping a million states for cycles would slow the search, and freeze the screen.
    try:
        return _verdict(game, position, budget)
    except Exhausted:
        return _UNKNOWN
    except MemoryError:
        # Nothing may be allocated here, since the traceback keeps all the states alive until this block ends.
        pass
    finally:
        gc.enable()
    gc.collect()  # A search's caches refer to their owners, so only the collector frees them.
    return _UNKNOWN


def _verdict(game: Game, position: Position, budget: Budget) -> Solvability:
    if game.is_won(position):
        return Solvability(Outcome.WINNABLE)
    try:
        line = search_for(game)(game, position, budget)
    except Refusal as refusal:  # Some searches play their line to find its keys.
        raise FalseWin(f"the search for {game.name} made a move that the rules refuse") from refusal
    if line is None:
        return Solvability(Outcome.LOST)
    if not wins(game, position, line):
        raise FalseWin(f"the search for {game.name} gave a line that does not win")
    return Solvability(Outcome.WINNABLE, tuple(line))


def wins(game: Game, position: Position, line: Sequence[Move]) -> bool:
    """Return whether the real rules accept each move of `line`, none is a cheat, and the last one wins."""
    for move in line:
        if game.is_won(position) or move.source == game.cheat_key:
            return False
        try:
            position = game.play(position, move)
        except Refusal:
            return False
    return game.is_won(position)
