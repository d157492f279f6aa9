"""Finds a game's own search and advice by its name. Each is imported when first needed."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.solver.search import untuned
from programs.solver.search.budget import Budget

Search = Callable[[Game, Position, Budget], list[Move] | None]
"""A search takes a position that is not yet won. It returns a winning line, or None after a complete search,
or lets the budget's Exhausted pass."""


def own_module(game: Game, part: str) -> ModuleType | None:
    """Return the game's `search` or `advice`, if it has one. Neither applies with the rules off."""
    return (
        _module(f"programs.solver.games.{game.name.replace('-', '_')}", part) if game.options.rules else None
    )


@cache
def _module(package: str, part: str) -> ModuleType | None:
    return (
        import_module(f"{package}.{part}") if find_spec(package) and find_spec(f"{package}.{part}") else None
    )


def search_for(game: Game) -> Search:
    search: Search = (own_module(game, "search") or untuned).search
    return search
