"""What the screens share: the settings, the files, the speaker, the clock and each other."""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from programs.cards.deal import LAST_DEAL, Deal, numbered_deal
from programs.cards.game import STANDARD, Game
from programs.cards.round import Round
from programs.files.disk import FileError
from programs.files.folder import Folder
from programs.files.preferences import Preferences, load_preferences, save_preference
from programs.files.saves import SavedGames
from programs.files.score_file import ScoreFile
from programs.files.settings import Settings, Switch, factory_settings, load_settings
from programs.files.statistics import StatisticsFile
from programs.screens.inks import theme_of
from programs.screens.program import Program
from programs.screens.screen import Screen
from programs.solver.winnable import winnable_deals
from vga import Speaker

_SWITCH_NAMES = {
    Switch.SOUND: "Sound has",
    Switch.BST: "BST has",
    Switch.ERRORS: "Error checking has",
    Switch.HOT_KEYS: "Hot Keys have",
    Switch.MOUSE: "The mouse has",
    Switch.RULES: "The rules have",
    Switch.FLOAT: "Float has",
}


class App:
    def __init__(
        self,
        program: Program,
        folder: Folder,
        speaker: Speaker | None = None,
        live: bool = False,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.program = program
        self.folder = folder
        self.live = live
        """Someone is watching. If not, nothing is animated and the solver answers before the next key."""
        self.now = now
        self.random = random.Random()
        self._speaker = speaker

        self.screens: list[Screen] = []
        """The last one has the keyboard. With none left, the program ends."""
        self.message = ""
        """Shown until the next command."""
        self.title_bar_shows = True
        self.last_round: Round | None = None
        self.first_deal: Deal | None = None
        """From the command line, for the first game that is started."""
        self.rows = STANDARD.rows

        self.scores = ScoreFile(folder, program.name)
        self.statistics = StatisticsFile(folder, program.name)
        self.saves = SavedGames(folder, program.undo_depth, now)
        self.factory_settings = factory_settings(program.name)
        self.factory_theme = theme_of(self.factory_settings)
        self.settings = self.factory_settings
        self.preferences = Preferences()
        with self.telling_trouble():
            self.preferences = load_preferences(folder, program.name)
        with self.telling_trouble():
            self.settings = load_settings(folder, program.name) or self.settings

    @property
    def settings(self) -> Settings:
        return self._settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self._settings = settings
        self.theme = theme_of(settings)

    def is_on(self, switch: Switch) -> bool:
        return switch in self.settings.switches

    def toggle(self, switch: Switch) -> None:
        self.settings = self.settings.toggled(switch)
        self.message = f"{_SWITCH_NAMES[switch]} been turned {'ON' if self.is_on(switch) else 'OFF'}"

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)

    def close(self, screen: Screen) -> None:
        self.screens.remove(screen)

    def sound(self, tune: Sequence[tuple[int, int]]) -> None:
        if self._speaker and self.is_on(Switch.SOUND):
            self._speaker.play(tune)

    @contextmanager
    def telling_trouble(self) -> Iterator[None]:
        """A file that can't be used gives a message, and play goes on."""
        try:
            yield
        except FileError as error:
            self.message = str(error)

    def prefer(self, field: str, value: object, deliberate: bool = True) -> None:
        self.preferences = Preferences(**{**self.preferences._asdict(), field: value})
        with self.telling_trouble():
            save_preference(self.folder, self.program.name, field, value, deliberate)

    def shuffle(self, game: Game) -> Deal:
        if self.preferences.winnable_only:
            last = self.last_round and self.last_round.deal.number
            return numbered_deal(self.random.choice([n for n in winnable_deals(game) if n != last]))
        return numbered_deal(self.random.randint(1, LAST_DEAL))
