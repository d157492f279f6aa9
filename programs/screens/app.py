"""What the screens share: the middle layer, the colours, the speaker and each other."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from programs.files.store.disk import FileError
from programs.play.profile import Profile
from programs.records.settings import Settings, Switch
from programs.screens.inks import Theme
from programs.screens.layer import Layer
from programs.screens.presets import MONOCHROME, PRESETS
from programs.screens.program import Program
from vga import Clipboard, Speaker

if TYPE_CHECKING:
    from programs.play.dealer import Dealer

_SWITCH_NAMES = {
    Switch.SOUND: "Sound has",
    Switch.BST: "BST has",
    Switch.ERRORS: "Error checking has",
    Switch.HOT_KEYS: "Hot Keys have",
    Switch.MOUSE: "The mouse has",
    Switch.RULES: "The rules have",
    Switch.FLOAT: "Float has",
}


class FileDialogs(Protocol):
    """Where the player's files have no paths, as in a browser."""

    def pick(self) -> None:
        """The file that is picked arrives as if dropped."""

    def download(self, name: str, write: Callable[[Path], object]) -> None:
        """Hand the player what `write` puts at the path that it is given."""


class App:
    def __init__(
        self, program: Program, profile: Profile, speaker: Speaker | None = None, animates: bool = False
    ) -> None:
        self.program = program
        self.profile = profile
        self.animates = animates
        self.now = profile.now
        self._speaker = speaker
        self.screens: list[Layer] = []
        """The last one has the keyboard. With none left, the program ends."""
        self.message = profile.complaint
        """Shown until the next command."""
        self.clipboard: Clipboard | None = None
        self.file_dialogs: FileDialogs | None = None
        self.title_bar_shows = True
        self.visible = True
        """False while the window is minimised, or the terminal is given back or too small."""
        self.has_colour = True
        self._choose_themes()

    def _choose_themes(self) -> None:
        settings = self.settings if self.has_colour else MONOCHROME.applied_to(self.settings)
        is_preset = any(preset.applied_to(settings) == settings for preset in PRESETS)
        safe = MONOCHROME.applied_to(settings) if settings.cues else self.profile.factory_settings
        self.theme = Theme(settings)
        self.safe_theme = self.theme if is_preset else Theme(safe)
        """Legible whatever colours the player has chosen."""

    def do_without_colour(self) -> None:
        """Draw in monochrome, and leave the player's colours in the settings for another day."""
        self.has_colour = False
        self._choose_themes()

    @cached_property
    def dealer(self) -> "Dealer":
        from programs.play.dealer import Dealer  # the menu's first frame does without it

        return Dealer(self.profile)

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self.profile.settings = settings
        self._choose_themes()

    def is_on(self, switch: Switch) -> bool:
        return self.profile.is_on(switch)

    def toggle(self, switch: Switch) -> None:
        self.settings = self.settings.toggled(switch)
        self.message = f"{_SWITCH_NAMES[switch]} been turned {'ON' if self.is_on(switch) else 'OFF'}"

    def open(self, screen: Layer) -> None:
        self.screens.append(screen)

    def close(self, screen: Layer) -> None:
        self.screens.remove(screen)

    def sound(self, tune: Sequence[tuple[int, int]]) -> None:
        if self._speaker and self.is_on(Switch.SOUND):
            self._speaker.play(tune)

    @contextmanager
    def reporting_file_errors(self) -> Iterator[None]:
        """A file that can't be used gives a message, and play goes on."""
        try:
            yield
        except FileError as error:
            self.message = str(error)
