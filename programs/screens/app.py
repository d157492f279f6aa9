"""What the screens share: the Sitting, the colours, the speaker and each other."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from programs.play.activities.activity import View
from programs.play.commands import Command, UseSettings
from programs.play.events import Event
from programs.play.program import Program
from programs.play.sitting import Sitting
from programs.records.settings import Settings, Switch
from programs.screens.inks import Ink, Theme
from programs.screens.layer import Layer
from programs.screens.look import LOOKS, Look
from programs.screens.mode import Mode, mode_for
from programs.screens.presets import MONOCHROME, PRESETS
from vga import WIDE, Clipboard, Size, Speaker

_SWITCH_NAMES = {
    Switch.SOUND: "Sound has",
    Switch.BST: "BST has",
    Switch.ERRORS: "Error checking has",
    Switch.HOT_KEYS: "Hot Keys have",
    Switch.MOUSE: "The mouse has",
    Switch.RULES: "The rules have",
    Switch.FLOAT: "Float has",
}


class Guidance(str):
    """A message of this type is not a complaint, so it is not shown in the colours of an error."""


class Device(NamedTuple):
    """Only a browser tells these."""

    has_touch_screen: bool = False
    reduces_motion: bool = False


class App:
    def __init__(
        self,
        sitting: Sitting,
        show: Callable[["App", list[Event]], None],
        speaker: Speaker | None = None,
        animates: bool = False,
    ) -> None:
        """`show` turns events into screens. It is handed in, since those screens need this class."""
        self.sitting = sitting
        self.now = sitting.now
        self.animates = animates
        self._show = show
        self._speaker = speaker
        self.screens: list[Layer] = []
        """The last one has the keyboard. With none left, the program ends."""
        self.message = ""
        """The message is shown until the next command."""
        self.waiting_messages: list[str] = []
        """These came at the same time as another, and are shown as the line becomes free."""
        self.clipboard: Clipboard | None = None
        self.pick_file: Callable[[], object] | None = None
        """Where files have no paths, this lets the player pick one, which then arrives as if dropped."""
        self.device = Device()
        self._size = WIDE
        self.by_touch = False
        """Whether the last input came from a finger."""
        self.title_bar_shows = True
        self.has_colour = True
        self._choose_themes()

    @property
    def program(self) -> Program:
        return self.sitting.program

    @property
    def look(self) -> Look:
        return LOOKS[self.program.name]

    @property
    def mode(self) -> Mode:
        return mode_for(self._size, self.device.has_touch_screen)

    @property
    def shows_additions(self) -> bool:
        """Whether to show what the manuals don't have. Its keys work in any case."""
        return not self.sitting.preferences.is_1993

    @property
    def is_still(self) -> bool:
        """Whether the device asks for less motion, and the player has not overruled it."""
        return self.device.reduces_motion and not self.sitting.preferences.floats_anyway

    @property
    def moves_things(self) -> bool:
        return self.animates and not self.is_still

    @property
    def floats_cards(self) -> bool:
        return self.moves_things and self.is_on(Switch.FLOAT)

    def _choose_themes(self) -> None:
        settings = self.settings if self.has_colour else MONOCHROME.applied_to(self.settings)
        is_preset = any(preset.applied_to(settings) == settings for preset in PRESETS)
        safe = MONOCHROME.applied_to(settings) if settings.cues else self.sitting.factory_settings
        self.theme = Theme(settings)
        self.safe_theme = self.theme if is_preset else Theme(safe)
        """This theme is legible whatever colours the player has chosen."""

    def do_without_colour(self) -> None:
        """Draw in monochrome, and leave the player's colours in the settings for another day."""
        self.has_colour = False
        self._choose_themes()

    def resize(self, size: Size) -> None:
        self._size = size
        self.title_bar_shows |= size != WIDE
        for screen in tuple(self.screens):
            screen.resized()

    def send(self, command: Command) -> None:
        settings = self.settings
        events = self.sitting.command(command)
        if self.settings is not settings:
            self._choose_themes()
        self.show(events)

    def show(self, events: list[Event]) -> None:
        self._show(self, events)

    @property
    def settings(self) -> Settings:
        return self.sitting.settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self.send(UseSettings(settings))

    @property
    def message_ink(self) -> Ink:
        return Ink.MENU if isinstance(self.message, Guidance) else Ink.MESSAGE

    def is_on(self, switch: Switch) -> bool:
        return switch in self.settings.switches

    def toggle(self, switch: Switch) -> None:
        self.settings = self.settings.toggled(switch)
        self.message = f"{_SWITCH_NAMES[switch]} been turned {'ON' if self.is_on(switch) else 'OFF'}"

    def open(self, screen: Layer) -> None:
        screen.activity = screen.activity or self.sitting.top
        self.screens.append(screen)

    def close(self, screen: Layer) -> None:
        self.screens.remove(screen)

    @property
    def view(self) -> View:
        """How well the player can see the top activity."""
        layers = [screen for screen in self.screens if screen.activity is self.sitting.top]
        if len(layers) == 1 and not layers[0].is_dialog:
            return layers[0].view
        return View.HIDDEN if any(each.is_dialog and not each.is_box for each in layers) else View.COVERED

    def sound(self, tune: Sequence[tuple[int, int]]) -> None:
        if self._speaker and self.is_on(Switch.SOUND):
            self._speaker.play(tune)
