"""Whole sets of colours for players who see little, or see colours otherwise. All come with cues."""

from typing import NamedTuple

from programs.records.settings import Paint, Settings
from vga import Colour


class Preset(NamedTuple):
    label: str
    paints: dict[Colour, str]
    """The names of the paints that get each colour."""

    def applied_to(self, settings: Settings) -> Settings:
        colours = {Paint[name]: colour for colour, names in self.paints.items() for name in names.split()}
        return settings._replace(colours=colours, cues=True)


HIGH_CONTRAST = Preset(
    "&High contrast",
    {
        Colour.BLACK: "FELT BLACK_SUITS EDGE CHOSEN_EDGE BACKDROP BACKDROP_PATTERN TITLE BST_TITLE MENU"
        " HIGHLIGHT_TEXT MESSAGE_TEXT COMMANDS",
        Colour.WHITE: "OUTLINE LABEL FACE BACK_PATTERN TITLE_TEXT MENU_TEXT HIGHLIGHT BOX_TEXT BAR_TEXT"
        " COMMAND_TEXT",
        Colour.YELLOW: "LABEL_KEY CHOSEN BST_TITLE_TEXT MENU_KEY BOX_KEY BAR_KEY MESSAGE COMMAND_KEY",
        Colour.BLUE: "BACK BOX BAR BLOCK",
        Colour.RED: "RED_SUITS",
    },
)
MONOCHROME = Preset(
    "&Monochrome",
    {
        Colour.BLACK: "FELT RED_SUITS BLACK_SUITS EDGE BACK CHOSEN_EDGE BACKDROP TITLE_TEXT BST_TITLE MENU"
        " HIGHLIGHT_TEXT BOX BAR MESSAGE_TEXT COMMANDS",
        Colour.LIGHT_GREY: "OUTLINE LABEL FACE BACK_PATTERN BACKDROP_PATTERN TITLE MENU_TEXT HIGHLIGHT"
        " BAR_TEXT MESSAGE COMMAND_TEXT BLOCK",
        Colour.WHITE: "LABEL_KEY CHOSEN BST_TITLE_TEXT MENU_KEY BOX_TEXT BOX_KEY BAR_KEY COMMAND_KEY",
    },
)
# Magenta is red enough to others, and a clear blue to an eye that has no red.
RED_BLIND = Preset(
    "&Red-blind",
    {
        Colour.BLACK: "BLACK_SUITS CHOSEN_EDGE MENU_TEXT BAR MESSAGE_TEXT COMMANDS",
        Colour.BLUE: "FELT BACKDROP TITLE_TEXT BST_TITLE_TEXT MENU_KEY HIGHLIGHT BOX_TEXT BOX_KEY",
        Colour.WHITE: "LABEL FACE TITLE MENU HIGHLIGHT_TEXT BAR_KEY COMMAND_TEXT",
        Colour.YELLOW: "LABEL_KEY BACK_PATTERN CHOSEN BST_TITLE BOX MESSAGE COMMAND_KEY",
        Colour.LIGHT_CYAN: "OUTLINE BAR_TEXT",
        Colour.LIGHT_BLUE: "BACKDROP_PATTERN BLOCK",
        Colour.DARK_GREY: "EDGE BACK",
        Colour.MAGENTA: "RED_SUITS",
    },
)
PRESETS = (HIGH_CONTRAST, MONOCHROME, RED_BLIND)
