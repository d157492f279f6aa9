"""Which describer serves which game."""

from programs.cards.game import Game
from programs.plain.describing import grids, others, triangles
from programs.plain.describing.piles import Piles

_DESCRIBERS: dict[str, type[Piles]] = {
    "accordion": others.Accordion,
    "dimaryp": triangles.Dimaryp,
    "eliminate": others.Eliminate,
    "four-kingdoms": others.FourKingdoms,
    "monte-carlo": grids.Grid,
    "nestor": others.Nestor,
    "pyramid": triangles.Pyramid,
    "stacker": others.Stacker,
    "weddings": grids.Grid,
}


def describer_for(game: Game) -> Piles:
    return _DESCRIBERS.get(game.name, Piles)(game)
