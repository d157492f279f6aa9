"""Finds a game's own search and advice by its name. Each is imported when first needed."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import cast

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.solver.search import untuned
from programs.solver.search.budget import Budget

Search = Callable[[Game, Position, Budget], list[Move] | None]
"""A search takes a position that is not yet won. It returns a winning line, or None after a complete search,
or lets the budget's Exhausted pass."""


def declared_by(game: Game, module: str, name: str) -> object:
    """Return what a module of the game's folder declares. With the rules off, no such module applies.

    A variant shares the folder of its game.
    """
    package = f"programs.solver.games.{(game.variant_of or game).name.replace('-', '_')}"
    return _declared(package, module, name) if game.options.rules else None


@cache
def _declared(package: str, module: str, name: str) -> object:
    exists = find_spec(package) and find_spec(f"{package}.{module}")
    return vars(import_module(f"{package}.{module}"))[name] if exists else None


def search_for(game: Game) -> Search:
    """A game's search.py declares `SEARCH: Search`."""
    return cast(Search, declared_by(game, "search", "SEARCH") or untuned.search)
