"""The pairs of colours that the screens draw with."""

from enum import Enum
from typing import cast

from programs.records.settings import Paint, Settings
from vga import attribute


class Ink(Enum):
    """A foreground and a background. Inks share paints, so that labels follow the felt under them."""

    RED_CARD = (Paint.RED_SUITS, Paint.FACE)
    BLACK_CARD = (Paint.BLACK_SUITS, Paint.FACE)
    CARD_EDGE = (Paint.EDGE, Paint.FACE)
    CARD_BACK = (Paint.BACK_PATTERN, Paint.BACK)
    CHOSEN_RED = (Paint.RED_SUITS, Paint.CHOSEN)
    CHOSEN_BLACK = (Paint.BLACK_SUITS, Paint.CHOSEN)
    CHOSEN_EDGE = (Paint.CHOSEN_EDGE, Paint.CHOSEN)
    TABLE = (Paint.OUTLINE, Paint.FELT)
    LABEL = (Paint.LABEL, Paint.FELT)
    LABEL_KEY = (Paint.LABEL_KEY, Paint.FELT)
    BACKDROP = (Paint.BACKDROP_PATTERN, Paint.BACKDROP)
    TITLE = (Paint.TITLE_TEXT, Paint.TITLE)
    BST_TITLE = (Paint.BST_TITLE_TEXT, Paint.BST_TITLE)
    MENU = (Paint.MENU_TEXT, Paint.MENU)
    MENU_KEY = (Paint.MENU_KEY, Paint.MENU)
    HIGHLIGHT = (Paint.HIGHLIGHT_TEXT, Paint.HIGHLIGHT)
    BOX = (Paint.BOX_TEXT, Paint.BOX)
    BOX_KEY = (Paint.BOX_KEY, Paint.BOX)
    WIN = (Paint.BLACK_SUITS, Paint.CHOSEN, "box")  # The third item keeps it apart from the chosen card's.
    WIN_KEY = (Paint.RED_SUITS, Paint.CHOSEN, "box")
    BAR = (Paint.BAR_TEXT, Paint.BAR)
    BAR_KEY = (Paint.BAR_KEY, Paint.BAR)
    MESSAGE = (Paint.MESSAGE_TEXT, Paint.MESSAGE)
    COMMAND = (Paint.COMMAND_TEXT, Paint.COMMANDS)
    COMMAND_KEY = (Paint.COMMAND_KEY, Paint.COMMANDS)
    BLOCK = (Paint.BLOCK, Paint.COMMANDS)

    @property
    def foreground(self) -> Paint:
        return cast(Paint, self.value[0])

    @property
    def background(self) -> Paint:
        return cast(Paint, self.value[1])


KEY_INKS = {
    Ink.LABEL: Ink.LABEL_KEY,
    Ink.MENU: Ink.MENU_KEY,
    Ink.BOX: Ink.BOX_KEY,
    Ink.WIN: Ink.WIN_KEY,
    Ink.BAR: Ink.BAR_KEY,
    Ink.COMMAND: Ink.COMMAND_KEY,
}
_REVERSED_AS_CUE = (Ink.RED_CARD, Ink.CHOSEN_RED, Ink.CHOSEN_EDGE)


class Theme(dict[Ink, int]):
    """The attribute for each ink."""

    def __init__(self, settings: Settings) -> None:
        self.cues = settings.cues
        for ink in Ink:
            colours = attribute(settings.colours[ink.foreground], settings.colours[ink.background])
            self[ink] = in_reverse(colours) if self.cues and ink in _REVERSED_AS_CUE else colours
        self.signature = bytes((self.cues, *self.values()))
        """The signature is equal for themes that draw alike, and is quick to hash."""

    def for_key_in(self, ink: Ink) -> int:
        """Return the attribute of a highlighted letter, by the ink of the text around it."""
        colours = self[KEY_INKS.get(ink, ink)]
        return in_reverse(colours) if self.cues else colours


def in_reverse(colours: int) -> int:
    return attribute(colours >> 4, colours & 0xF)
