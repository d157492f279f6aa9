"""What System SetUp sets, and the lasting options of the Extras box."""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

from programs.cards.deal import LEVELS


class Paint(Enum):
    """Each colour that a player can set. The order is the file's, so a new one goes at the end."""

    FELT = auto()
    OUTLINE = auto()
    LABEL = auto()
    LABEL_KEY = auto()
    FACE = auto()
    RED_SUITS = auto()
    BLACK_SUITS = auto()
    EDGE = auto()
    BACK = auto()
    BACK_PATTERN = auto()
    CHOSEN = auto()
    CHOSEN_EDGE = auto()
    BACKDROP = auto()
    BACKDROP_PATTERN = auto()
    TITLE = auto()
    TITLE_TEXT = auto()
    BST_TITLE = auto()
    BST_TITLE_TEXT = auto()
    MENU = auto()
    MENU_TEXT = auto()
    MENU_KEY = auto()
    HIGHLIGHT = auto()
    HIGHLIGHT_TEXT = auto()
    BOX = auto()
    BOX_TEXT = auto()
    BOX_KEY = auto()
    BAR = auto()
    BAR_TEXT = auto()
    BAR_KEY = auto()
    MESSAGE = auto()
    MESSAGE_TEXT = auto()
    COMMANDS = auto()
    COMMAND_TEXT = auto()
    COMMAND_KEY = auto()
    BLOCK = auto()


class Switch(Enum):
    """Each option that is on or off, by its bit in the file."""

    SOUND = 1
    BST = 2
    ERRORS = 4
    HOT_KEYS = 8
    MOUSE = 16
    RULES = 32
    FLOAT = 64


FLOAT_RATES = range(1, 21)


class Settings(NamedTuple):
    colours: Mapping[Paint, int]
    switches: frozenset[Switch]
    """The switches that are on."""
    float_rate: int
    right_button: str
    middle_button: str
    cues: bool = False
    """What colour tells is told by reverse video and double lines too."""

    def toggled(self, switch: Switch) -> "Settings":
        return self._replace(switches=self.switches ^ {switch})

    def painted(self, paint: Paint, colour: int) -> "Settings":
        return self._replace(colours={**self.colours, paint: colour})

    def with_changes(self, before: "Settings", after: "Settings") -> "Settings":
        """Make in these settings each change that leads from `before` to `after`."""
        colours = {
            paint: colour for paint, colour in after.colours.items() if colour != before.colours[paint]
        }
        switches = (self.switches | (after.switches - before.switches)) - (before.switches - after.switches)
        fields = zip(self, before, after, strict=True)
        merged = Settings._make(mine if old == new else new for mine, old, new in fields)
        return merged._replace(colours={**self.colours, **colours}, switches=switches)


class Style(StrEnum):
    OF_1993 = "1993"
    STANDARD = "standard"
    MODERN = "modern"


_COMFORTS = ("fans_turned_cards", "no_move_message", "lights_places", "one_click_moves")
"""The options that the modern style switches on."""
_NOT_OF_1993 = (*_COMFORTS, "turns_one", "undoes_to_deal", "winnable_only")
OF_A_STYLE = ("style", *_NOT_OF_1993)


class Preferences(NamedTuple):
    """Both programs share these, except for the last name and the lessons."""

    style: str = Style.STANDARD.value
    winnable_only: bool = False
    no_move_message: bool = False
    last_name: str = ""
    one_click_moves: bool = False
    undoes_to_deal: bool = False
    fans_turned_cards: bool = False
    lights_places: bool = False
    turns_one: bool = False
    """Klondike turns one card at a time."""
    floats_anyway: bool = False
    """Cards float even on a device that asks for less motion."""
    level: str = ""
    """The level of the winnable deals, or any if this is empty."""
    lessons_done: str = ""
    """The games' names, with spaces between."""
    window_width: int = 0
    """The width and the height are 0 until the window has been resized."""
    window_height: int = 0
    fullscreen: bool = False

    @property
    def level_in_force(self) -> str:
        return self.level if self.winnable_only and self.level in LEVELS else ""

    @property
    def is_1993(self) -> bool:
        """Whether only what the manuals have is to be shown."""
        return self.style == Style.OF_1993

    @property
    def shared(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if name not in OF_ONE_PROGRAM}

    def changes_for(self, style: Style) -> dict[str, Any]:
        """Return what choosing a style changes. Choosing it again leaves the single options as they are."""
        options = _NOT_OF_1993 if style is Style.OF_1993 else _COMFORTS
        changes = dict.fromkeys(options, style is Style.MODERN) if style != self.style else {}
        return {"style": style.value, **changes}


OF_ONE_PROGRAM = ("last_name", "lessons_done")
