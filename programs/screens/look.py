"""What makes one program's screens differ from the other's."""

from enum import Enum, auto
from typing import NamedTuple

from programs.records.settings import Switch
from programs.screens.canvas import Border


class SetupStyle(Enum):
    BY_GROUPS = auto()
    """Colours are reached through Cards, Menus, Backdrop and Text, and options through Other."""
    ONE_PAGE = auto()


class Look(NamedTuple):
    emblem: str
    hot_keys: dict[str, Switch]
    prompts: tuple[str, str]
    """The prompts for a move's two commands, unless the game has its own."""
    block_width: int
    """The width of the block before a command on the bottom line, unless the screen has its own."""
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
    setup: SetupStyle


LOOKS = {
    "PATIENCE": Look(
        emblem="♠",
        hot_keys={"S": Switch.SOUND, "B": Switch.BST, "E": Switch.ERRORS},
        prompts=("From:", "To:"),
        block_width=7,
        corner_signs=True,
        lights_up=False,
        acts_on_release=False,
        menu_runs_highlight=True,
        menu_border=Border.DOUBLE,
        look_at_all="&Look At All",
        confirms_reset=False,
        setup=SetupStyle.BY_GROUPS,
    ),
    "ABROAD": Look(
        emblem="♦",
        hot_keys={"S": Switch.SOUND, "E": Switch.ERRORS},
        prompts=("From:", "to:"),
        block_width=6,
        corner_signs=False,
        lights_up=True,
        acts_on_release=True,
        menu_runs_highlight=False,
        menu_border=Border.SINGLE,
        look_at_all="&Look at all",
        confirms_reset=True,
        setup=SetupStyle.ONE_PAGE,
    ),
}
