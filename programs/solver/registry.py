"""Which search serves which game. A module is imported when first needed, so start-up pays for none."""

from collections.abc import Callable
from importlib import import_module

from programs.cards.game import Game, Move
from programs.cards.position import Position
from programs.solver import plain
from programs.solver.budget import Budget

Search = Callable[[Game, Position, Budget], list[Move] | None]
"""Takes a position that is not yet won. Returns a winning line, or None after a complete search, or lets the
budget's Exhausted pass."""

SEARCH_MODULES = {
    "accordion": "programs.solver.games.accordion",
    "beleaguered-castle": "programs.solver.games.beleaguered_castle",
    "canfield": "programs.solver.games.canfield",
    "dimaryp": "programs.solver.games.dimaryp",
    "eliminate": "programs.solver.games.eliminate",
    "florentine": "programs.solver.games.florentine",
    "four-kingdoms": "programs.solver.games.four_kingdoms",
    "golf": "programs.solver.games.golf",
    "great-wall": "programs.solver.games.great_wall",
    "klondike": "programs.solver.games.klondike",
    "monte-carlo": "programs.solver.games.monte_carlo",
    "nestor": "programs.solver.games.nestor",
    "pyramid": "programs.solver.games.pyramid",
    "russian-patience": "programs.solver.games.russian_patience",
    "sir-tommy": "programs.solver.games.sir_tommy",
    "stacker": "programs.solver.games.stacker",
    "tower-of-hanoy": "programs.solver.games.tower_of_hanoy",
    "vegas": "programs.solver.games.vegas",
    "weddings": "programs.solver.games.weddings",
}
"""For each game's name, the module that has its `search`. A new game can start with programs.solver.plain."""


def search_for(game: Game) -> Search:
    """The game's own search, or plain search when the rules are off."""
    search: Search = import_module(SEARCH_MODULES[game.name]).search if game.options.rules else plain.search
    return search
