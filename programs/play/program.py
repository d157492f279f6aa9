"""What makes one program's play differ from the other's."""

from typing import NamedTuple

from programs.cards.game import Game


class Program(NamedTuple):
    name: str
    """The command, and the stem of its files' names."""
    title: str
    games: tuple[type[Game], ...]
    undo_depth: int
    dates_scores: bool
    options: tuple[str, ...]
    """The lasting options that its games have a use for, by their names in Preferences."""
