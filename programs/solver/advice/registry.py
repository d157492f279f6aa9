"""Which adviser serves which game. A module is imported when first needed."""

from collections.abc import Callable, Sequence
from importlib import import_module

from programs.cards.game import Game, Move
from programs.solver.advice.gains import nearest_gain
from programs.solver.advice.knowledge import Knowledge

Adviser = Callable[[Knowledge], Sequence[Move]]
"""Takes a game that is not yet won, and gives moves that are legal in `known.position`, without Cheat.

They are followed until one shows a new card, or to their end, and then it is asked again. So they must end in
a gain, or at least never lead back. If there are none, the nearest gain is advised.
"""

ADVISER_MODULES = {
    "accordion": "programs.solver.advice.games.accordion",
    "beleaguered-castle": "programs.solver.advice.games.open_cards",
    "canfield": "programs.solver.advice.games.canfield",
    "dimaryp": "programs.solver.advice.games.dimaryp",
    "eliminate": "programs.solver.advice.games.eliminate",
    "florentine": "programs.solver.advice.games.florentine",
    "four-kingdoms": "programs.solver.advice.games.four_kingdoms",
    "golf": "programs.solver.advice.games.golf",
    "great-wall": "programs.solver.advice.games.great_wall",
    "klondike": "programs.solver.advice.games.klondike",
    "monte-carlo": "programs.solver.advice.games.monte_carlo",
    "nestor": "programs.solver.advice.games.open_cards",
    "pyramid": "programs.solver.advice.games.pyramid",
    "russian-patience": "programs.solver.advice.games.russian_patience",
    "sir-tommy": "programs.solver.advice.games.sir_tommy",
    "stacker": "programs.solver.advice.games.stacker",
    "tower-of-hanoy": "programs.solver.advice.games.open_cards",
    "vegas": "programs.solver.advice.games.vegas",
    "weddings": "programs.solver.advice.games.weddings",
}
"""For each game's name, the module that has its `plan`."""


def adviser_for(game: Game) -> Adviser:
    """With the rules off, the nearest gain is all that it takes."""
    adviser: Adviser = import_module(ADVISER_MODULES[game.name]).plan if game.options.rules else nearest_gain
    return adviser
