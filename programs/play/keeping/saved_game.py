"""An unfinished game that has been found in the data folder."""

from typing import NamedTuple

from programs.cards.deal import Deal
from programs.cards.game import Game
from programs.files.saves.format import Saved
from programs.files.saves.names import SaveName


class SavedGame(NamedTuple):
    """It may have moved on, or ended, by the time that the player answers."""

    name: SaveName
    saved: Saved
    others: tuple[SaveName, ...] = ()
    """The other unfinished deals of the same game."""
    asked_for: Deal | None = None
    """The deal that a new game is to have, in place of a shuffle."""
    asked_game: type[Game] | None = None
    """The game that a new one is to be, if this one is its variant or the other way round."""
