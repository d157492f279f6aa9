"""PATIENCE's setup: a Change command, a happy face on the sample, and two rows of colours."""

from programs.records.settings import Switch
from programs.screens.app import App
from programs.screens.boxes import confirm
from programs.screens.canvas import Canvas, Spot
from programs.screens.inks import Ink, in_reverse
from programs.screens.labels import key_of, unmarked
from programs.screens.layer import Cell
from programs.screens.mode import Rect
from programs.screens.setup.base import PANEL, PRESETS_LABEL, Setup
from programs.screens.setup.sample import AREA_NAMED, AREAS, GROUPS
from vga import Button, Colour, attribute

_OTHER = "Other"
_CHANGE_COMMANDS = {group[0]: group for group in (*GROUPS, _OTHER)}
_OPTIONS = {
    "&Sound": Switch.SOUND,
    "&BST": Switch.BST,
    "&Errors": Switch.ERRORS,
    "&Hot Keys": Switch.HOT_KEYS,
    "&Mouse": Switch.MOUSE,
}
_CLEAR_FACE, _SOLID_FACE = "☺", "☻"
_SWATCHES_LEFT, _SWATCH_WIDTH, _FOREGROUND_ROW = 46, 2, 20
_PRESETS_LEFT = 24
_SWATCHES = {f"swatch {int(back)} {colour}": (back, colour) for back in (False, True) for colour in Colour}


class PatienceSetup(Setup):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._changing = ""
        """The Change command that is chosen, if one is."""
        self._background = False

    @property
    def _colouring(self) -> bool:
        return self._changing in GROUPS

    def draw_controls(self, canvas: Canvas) -> None:
        canvas.text(1, PANEL.y + 1, "Change:", Ink.COMMAND)
        labels = ["&" + name for name in _CHANGE_COMMANDS.values()]
        if self._changing == _OTHER:  # Other's options take over the letters S, B and M.
            canvas.text(10, PANEL.y + 1, "Other. An option in reverse video is on.", Ink.COMMAND_KEY)
            self.draw_command_line(canvas, ["&Quit"])
        else:
            canvas.commands(Rect(8, PANEL.y + 1, 72), labels)
            self.draw_command_line(canvas, ["&Load", "&Reset", "&Save", "&Quit"])
        self._draw_options(canvas)
        if self._changing != _OTHER and self.app.shows_additions:
            canvas.option(_PRESETS_LEFT, _FOREGROUND_ROW + 1, PRESETS_LABEL, Ink.COMMAND)
        self._draw_swatches(canvas)
        if self._colouring:
            face = _SOLID_FACE if self._background else _CLEAR_FACE
            canvas.text(*self.area.marker, face, Ink.COMMAND_KEY)
        self.draw_message_line(canvas, self._instructions())

    def controls(self) -> dict[str, str]:
        if self._changing == _OTHER:
            return {label: "on" if self.app.is_on(switch) else "off" for label, switch in _OPTIONS.items()}
        return dict.fromkeys((f"&{_OTHER} options", PRESETS_LABEL, "&Load", "&Reset", "&Save"), "")

    def _draw_options(self, canvas: Canvas) -> None:
        for index, (label, switch) in enumerate(_OPTIONS.items()):
            row, column = divmod(index, 3)
            area = Rect(1 + 11 * column, _FOREGROUND_ROW - 1 + 2 * row, 10)
            normal = canvas.theme[Ink.COMMAND]
            colours = in_reverse(normal) if self.app.is_on(switch) else normal
            canvas.write(area.x, area.y, unmarked(label).center(area.width), colours)
            canvas.spots.append(Spot(area, key_of(label if self._changing == _OTHER else "&" + _OTHER)))

    def _draw_swatches(self, canvas: Canvas) -> None:
        for key, (background, colour) in _SWATCHES.items():
            area = Rect(_SWATCHES_LEFT + colour * _SWATCH_WIDTH, _FOREGROUND_ROW + background, _SWATCH_WIDTH)
            ground = Colour.DARK_GREY if colour is Colour.BLACK else Colour.BLACK
            canvas.fill(
                *area, *((" ", attribute(0, colour)) if background else ("■", attribute(colour, ground)))
            )
            canvas.spots.append(Spot(area, key))
            if self._colouring and colour == self.app.settings.colours[self.paint_for(background)]:
                arrow, y = ("↑", area.y + 1) if background else ("↓", area.y - 1)
                canvas.text(
                    area.x, y, arrow, Ink.COMMAND_KEY if background == self._background else Ink.COMMAND
                )
        canvas.text(_SWATCHES_LEFT - 5, _FOREGROUND_ROW, "FORE", Ink.COMMAND)
        canvas.text(_SWATCHES_LEFT - 5, _FOREGROUND_ROW + 1, "BACK", Ink.COMMAND)

    def _instructions(self) -> str:
        if self._colouring:
            ground = "BACKground" if self._background else "FOREground"
            return f"{ground} of {self.area.name}.  ←→ part  ↑↓ fore/back  Enter color"
        if self._changing:
            return "Type an option's first letter to turn it on or off, and Q when done"
        return "Select a Change command, or Load, Reset, Save or Quit"

    def press(self, key: str) -> None:
        if key in ("Q", "Esc"):
            self._quit()
        elif self._changing == _OTHER:
            for label, switch in _OPTIONS.items():
                if key == key_of(label):
                    self.app.toggle(switch)
        elif key in _CHANGE_COMMANDS:
            self._changing, self._background = _CHANGE_COMMANDS[key], False
            self.area = next((area for area in AREAS if area.group == self._changing), self.area)
        elif command := {"L": self.load, "R": self.reset, "S": self.save, "P": self.offer_presets}.get(key):
            command()
        elif self._colouring:
            self._colour(key)

    def _colour(self, key: str) -> None:
        if key in ("Left", "Right"):
            areas = [area for area in AREAS if area.group == self._changing]
            self.area = areas[(areas.index(self.area) + (1 if key == "Right" else -1)) % len(areas)]
        elif key in ("Up", "Down"):
            self._background = not self._background
        elif key in ("Enter", " "):
            self.next_colour(self._background)

    def click(self, spot: Spot | None, button: Button, cell: Cell) -> None:
        if spot is None or button is Button.MIDDLE or not (spot.key in AREA_NAMED or spot.key in _SWATCHES):
            super().click(spot, button, cell)
        elif not self._colouring:
            self.app.message = "First select Cards, Menus, Backdrop or Text"
        elif spot.key in _SWATCHES:
            self._background, colour = _SWATCHES[spot.key]
            self.app.settings = self.app.settings.painted(self.paint_for(self._background), colour)
        else:
            self.area, self._background = AREA_NAMED[spot.key], button is Button.RIGHT
            self._changing = self.area.group
            self.next_colour(self._background)

    def _quit(self) -> None:
        if self._changing:
            self._changing = ""
        elif self.unsaved:
            warning = "Changes made to System SetUp have not yet been saved"
            confirm(
                self.app, lambda: self.app.close(self), warning, "Yes keeps them only until the program ends."
            )
        else:
            self.app.close(self)
