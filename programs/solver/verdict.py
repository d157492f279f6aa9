"""Whether a position can be won."""

import gc
import importlib
import importlib.util
from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from programs.cards.game import Game, Move, Refusal
from programs.cards.position import Position
from programs.solver import plain
from programs.solver.budget import Budget, Exhausted

Search = Callable[[Game, Position, Budget], list[Move] | None]


class Outcome(StrEnum):
    WINNABLE = auto()
    LOST = auto()
    UNKNOWN = auto()


class Verdict(NamedTuple):
    outcome: Outcome
    line: tuple[Move, ...] = ()
    """The moves that win."""


def solve(game: Game, position: Position, budget: Budget) -> Verdict:
    if game.is_won(position):
        return Verdict(Outcome.WINNABLE)
    search = search_for(game)
    gc.disable()  # sweeping a million states for cycles would slow the search, and freeze the screen
    try:
        line = search(game, position, budget)
    except (Exhausted, MemoryError):
        return Verdict(Outcome.UNKNOWN)
    finally:
        gc.enable()
    if line is None:
        return Verdict(Outcome.LOST)
    return Verdict(Outcome.WINNABLE, tuple(line)) if wins(game, position, line) else Verdict(Outcome.UNKNOWN)


def search_for(game: Game) -> Search:
    """The game's tuned search. With the rules off, or for a game that has none yet, the plain one."""
    module = "programs.solver.games." + game.name.replace("-", "_")
    tuned = game.options.rules and importlib.util.find_spec(module)
    search: Search = importlib.import_module(module).search if tuned else plain.search
    return search


def wins(game: Game, position: Position, line: Sequence[Move]) -> bool:
    """Whether the real rules accept each move of `line`, none is a cheat, and the last one wins."""
    for move in line:
        if game.is_won(position) or move.source == game.cheat_key:
            return False
        try:
            position = game.play(position, move)
        except Refusal:
            return False
    return game.is_won(position)
