"""ABROAD's setup: a highlight that moves over the sample, and a list of options."""

from programs.play.commands import Prefer
from programs.records.settings import FLOAT_RATES, Switch
from programs.screens.app import App
from programs.screens.boxes import Box
from programs.screens.canvas import Canvas, Spot
from programs.screens.inks import Ink
from programs.screens.labels import key_of
from programs.screens.layer import Cell
from programs.screens.menu_box import MenuBox
from programs.screens.mode import Rect
from programs.screens.screen import HELP_KEY, as_command
from programs.screens.setup.base import PANEL, PRESETS_LABEL, Setup
from programs.screens.setup.sample import AREA_NAMED, AREAS, Area
from vga import Button, from_cp437, to_cp437

_SWITCHES = {
    "bs&T": Switch.BST,
    "&Errors": Switch.ERRORS,
    "&Hot keys": Switch.HOT_KEYS,
    "s&Ound": Switch.SOUND,
    "r&Ules": Switch.RULES,
    "flo&At": Switch.FLOAT,
    "&Mouse": Switch.MOUSE,
}
_RATE, _RIGHT, _MIDDLE = "float &Rate", "ri&Ght button", "m&Iddle button"
_OPTIONS = (*list(_SWITCHES)[:-1], _RATE, "&Mouse", _RIGHT, _MIDDLE)
_BUTTON_FIELDS = {_RIGHT: "right_button", _MIDDLE: "middle_button"}
_COMMANDS, _BLOCK_WIDTHS = ("&Foreground", "&Background", "&Load", "&Default", "&Save"), (4, 5)
_QUIT_AREA = Rect(56, PANEL.y + 4, 9)
"""Quit goes under the options, since the manual's commands fill the bottom line."""
_ANY_KEY = "<&Key>"
_DIRECTIONS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


class AbroadSetup(Setup):
    def draw_controls(self, canvas: Canvas) -> None:
        for index, label in enumerate(_OPTIONS):
            column, row = divmod(index, 4)
            text = label + f"[{self._value_of(label)}]".rjust(21 - len(label))
            canvas.option(4 + 26 * column, PANEL.y + 1 + row, text, Ink.COMMAND, key_of(label))
        if self.app.shows_additions:
            canvas.option(_QUIT_AREA.x, PANEL.y + 3, PRESETS_LABEL, Ink.COMMAND)
        x, y = self.area.marker
        canvas.text(x, y, "►", Ink.HIGHLIGHT)
        canvas.text(x + 1 + self.area.rect.width, y, "◄", Ink.HIGHLIGHT)
        colours = f"{self.colour_name(False)} on {self.colour_name(True)}"
        self.draw_message_line(canvas, f"{self.area.name.capitalize()}: {colours}.  The arrow keys move on.")
        self.draw_command_line(canvas, _COMMANDS, _BLOCK_WIDTHS)
        canvas.commands(_QUIT_AREA, ["&Quit"], block_widths=_BLOCK_WIDTHS[-1:])

    def controls(self) -> dict[str, str]:
        options = {label: self._value_of(label) for label in _OPTIONS}
        return options | dict.fromkeys((PRESETS_LABEL, *_COMMANDS[2:]), "")

    def _value_of(self, label: str) -> str:
        if _SWITCHES.get(label) is Switch.FLOAT and self.app.is_still:
            return "off"
        if label in _SWITCHES:
            return "on" if self.app.is_on(_SWITCHES[label]) else "off"
        if label == _RATE:
            return str(self.app.settings.float_rate) if self.app.is_on(Switch.FLOAT) else "--"
        return str(getattr(self.app.settings, _BUTTON_FIELDS[label]))

    def press(self, key: str) -> None:
        label = next((label for label in _OPTIONS if key_of(label) == key), "")
        if _SWITCHES.get(label) is Switch.FLOAT and self.app.is_still:
            self.app.send(Prefer({"floats_anyway": True}))
            self.app.settings = self.app.settings._replace(
                switches=self.app.settings.switches | {Switch.FLOAT}
            )
        elif label in _SWITCHES:
            self.app.toggle(_SWITCHES[label])
        elif label == _RATE:
            self._step_rate(1)
        elif label:
            self.app.open(_ButtonMenu(self.app, label))
        elif key in _DIRECTIONS:
            self.area = _neighbour(self.area, *_DIRECTIONS[key])
        elif key in ("F", "B"):
            self.next_colour(background=key == "B")
        elif key in ("Q", "Esc"):
            self.app.close(self)
            self.app.message = (
                "The changes are not saved, and last until the program ends" if self.unsaved else ""
            )
        elif command := {"L": self.load, "D": self.reset, "S": self.save, "P": self.offer_presets}.get(key):
            command()

    def hover(self, spot: Spot) -> None:
        self.area = AREA_NAMED.get(spot.key, self.area)

    def click(self, spot: Spot | None, button: Button, cell: Cell) -> None:
        if spot and spot.key in AREA_NAMED and button is not Button.MIDDLE:
            self.hover(spot)
            self.next_colour(background=button is Button.RIGHT)
        elif spot and spot.key == key_of(_RATE) and button is Button.RIGHT:
            self._step_rate(-1)
        else:
            super().click(spot, button, cell)

    def _step_rate(self, step: int) -> None:
        settings = self.app.settings
        if self.app.is_on(Switch.FLOAT):
            rate = FLOAT_RATES[(FLOAT_RATES.index(settings.float_rate) + step) % len(FLOAT_RATES)]
            self.app.settings = settings._replace(float_rate=rate)
        else:
            self.app.message = "Float is off, so it has no rate"


def _neighbour(area: Area, across: int, down: int) -> Area:
    """Return the nearest area in that direction, or this one at the edge."""

    def offsets(other: Area) -> tuple[float, float]:
        """Return how far ahead an area is, and how far off to the side. A row counts as two columns."""
        x, y = other.marker[0] - area.marker[0], 2 * (other.marker[1] - area.marker[1])
        return x * across + y * down, abs(x * down) + abs(y * across)

    ahead = [other for other in AREAS if offsets(other)[0] > 0]
    return min(ahead, key=lambda other: offsets(other)[0] + 3 * offsets(other)[1], default=area)


class _ButtonMenu(MenuBox):
    def __init__(self, app: App, option: str) -> None:
        labels = ("&Hand", "&Next", "&Foundation", "&Talon", "&Undo", "&Quit", _ANY_KEY)
        super().__init__(app, option.replace("&", "").capitalize(), labels)
        self._field = _BUTTON_FIELDS[option]

    def choose(self, label: str) -> None:
        self.app.close(self)
        if label == _ANY_KEY:
            self.app.open(_KeyPrompt(self.app, self._field))
        else:
            _assign(self.app, self._field, key_of(label))


class _KeyPrompt(Box):
    takes_text = True

    def __init__(self, app: App, field: str) -> None:
        super().__init__(app, ["Press the key that this button shall send"], {"<Esc>": None})
        self._field = field

    def press(self, key: str) -> None:
        key = as_command(key)
        is_in_font = len(key) == 1 and key.isprintable() and from_cp437(to_cp437(key)) == key
        if is_in_font and key not in ("&", HELP_KEY):  # No table takes those two.
            self.app.close(self)
            _assign(self.app, self._field, key)
        elif key == "Esc":
            self.app.close(self)


def _assign(app: App, field: str, key: str) -> None:
    settings = app.settings
    app.settings = (
        settings._replace(right_button=key)
        if field == "right_button"
        else settings._replace(middle_button=key)
    )
