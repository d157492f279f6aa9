"""What makes one program's play differ from the other's."""

from importlib import import_module
from typing import NamedTuple

from programs.cards.game import Game


class Program(NamedTuple):
    name: str
    """The command, and the stem of its files' names."""
    title: str
    games: tuple[type[Game], ...]
    """The games of its menu and of its Best Scores Tables."""
    undo_depth: int
    dates_scores: bool
    variants: tuple[type[Game], ...] = ()
    own_options: tuple[str, ...] = ()
    """The lasting options that only this program has a use for, by their names in Preferences."""

    @property
    def all_games(self) -> tuple[type[Game], ...]:
        return *self.games, *self.variants

    def family_of(self, game: type[Game]) -> tuple[type[Game], ...]:
        """Return the game of 1993 that this one is or varies, and then its variants."""
        usual = game.variant_of or game
        return usual, *(each for each in self.variants if each.variant_of is usual)


def program_named(name: str) -> Program:
    """A program's games are imported only when it is wanted."""
    program: Program = getattr(import_module(f"programs.{name.lower()}"), name)
    return program
