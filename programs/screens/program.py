"""What makes one program differ from the other."""

from enum import Enum, auto
from typing import NamedTuple

from programs.cards.game import Game
from programs.records.settings import Switch
from programs.screens.canvas import Border


class SetupStyle(Enum):
    BY_GROUPS = auto()
    """Colours are reached through Cards, Menus, Backdrop and Text, and options through Other."""
    ONE_PAGE = auto()


class Program(NamedTuple):
    name: str
    """The command, and the stem of its files' names."""
    title: str
    games: tuple[type[Game], ...]
    emblem: str
    undo_depth: int
    hot_keys: dict[str, Switch]
    prompts: tuple[str, str]
    """For a move's two commands, unless the game has its own."""
    block_width: int
    """Of the block before a command on the bottom line, unless the screen has its own."""
    corner_signs: bool
    """Undo and help are signs in the bottom corners, instead of commands on the command line."""
    lights_up: bool
    """Options light up under the mouse on every screen, and not only in the main menu."""
    acts_on_release: bool
    menu_runs_highlight: bool
    """A click anywhere in the main menu runs what is highlighted."""
    menu_border: Border
    look_at_all: str
    confirms_reset: bool
    lacks_options: tuple[str, ...]
    """The lasting options that none of its games has a use for."""
    setup: SetupStyle
