"""What both setup screens do: change colours, and load, reset and save the settings."""

from abc import abstractmethod

from programs.play.commands import SettingsAction
from programs.records.settings import Paint
from programs.screens.app import App
from programs.screens.canvas import Canvas
from programs.screens.flow import flowed
from programs.screens.inks import Ink
from programs.screens.menu_box import MenuBox
from programs.screens.mode import BUTTON_HEIGHT, Rect
from programs.screens.presets import PRESETS
from programs.screens.screen import Screen
from programs.screens.setup.sample import AREAS, draw_sample
from vga import COLUMNS, Colour

PRESETS_LABEL, _QUIT = "&Presets", "&Quit"
PANEL = Rect(0, 16, COLUMNS, 7)
_NEEDS_WIDTH = (
    "Single colors are set in 80 columns, as on a phone held sideways. The presets and the options work here."
)


class Setup(Screen):
    help_topic = "setup"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.area = AREAS[0]
        self._settled = app.settings

    @property
    def unsaved(self) -> bool:
        return self.app.settings != self._settled

    @property
    def address(self) -> str:
        return "key U"

    @abstractmethod
    def draw_controls(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def controls(self) -> dict[str, str]:
        """Return the label and the value of each command that needs no sample."""

    def draw(self, canvas: Canvas) -> None:
        if canvas.mode.columns < PANEL.width:
            with canvas.themed(self.app.safe_theme):
                self._draw_without_sample(canvas)
            return
        draw_sample(canvas, self.app.look.prompts)
        # No choice of colours may hide the way back.
        with canvas.themed(self.app.safe_theme):
            self.draw_title_bar(canvas, "System SetUp")
            canvas.clear(PANEL, Ink.COMMAND)
            self.draw_controls(canvas)

    def _draw_without_sample(self, canvas: Canvas) -> None:
        body, controls = canvas.mode.body, self.controls()
        self.draw_title_bar(canvas, "System SetUp")
        canvas.clear(body, Ink.MENU)
        for y, line in enumerate(flowed(_NEEDS_WIDTH, body.width - 2), body.y + 1):
            canvas.centred(y, line, Ink.MENU)
        areas = Rect(0, body.y + 5, body.width, BUTTON_HEIGHT).in_columns(2, len(controls))
        for (label, value), area in zip(controls.items(), areas, strict=True):
            canvas.button(area, label, Ink.MENU, value and f"[{value}]")
        self.draw_message_line(canvas, "Save keeps the changes" if self.unsaved else "")
        self.draw_command_line(canvas, ["&Quit"])

    def paint_for(self, background: bool) -> Paint:
        return self.area.ink.background if background else self.area.ink.foreground

    def colour_name(self, background: bool) -> str:
        colour = Colour(self.app.settings.colours[self.paint_for(background)])
        return colour.name.lower().replace("_", " ")

    def next_colour(self, background: bool) -> None:
        settings, paint = self.app.settings, self.paint_for(background)
        self.app.settings = settings.painted(paint, (settings.colours[paint] + 1) % len(Colour))

    def offer_presets(self) -> None:
        self.app.open(_PresetMenu(self.app))

    def load(self) -> None:
        self._exchange_with_file(SettingsAction.LOAD)

    def reset(self) -> None:
        self.app.settings = self.app.sitting.factory_settings
        self.app.message = "The standard settings are back; Save keeps them"

    def save(self) -> None:
        self._exchange_with_file(SettingsAction.SAVE)

    def _exchange_with_file(self, action: SettingsAction) -> None:
        self.app.send(action)
        if self.app.settings == self.app.sitting.saved_settings:
            self._settled = self.app.settings


class _PresetMenu(MenuBox):
    def __init__(self, app: App) -> None:
        standard = app.settings._replace(colours=app.sitting.factory_settings.colours, cues=False)
        self._choices = {preset.label: preset.applied_to(app.settings) for preset in PRESETS}
        self._choices["&Standard"] = standard
        super().__init__(app, "Color presets", (*self._choices, _QUIT))

    def draw(self, canvas: Canvas) -> None:
        with canvas.themed(self.app.safe_theme):
            super().draw(canvas)

    def choose(self, label: str) -> None:
        app = self.app
        app.close(self)
        if label == _QUIT:
            return
        app.settings = self._choices[label]
        app.message = (
            "Save keeps these colors" if app.has_colour else "They will show on a display with colors"
        )
