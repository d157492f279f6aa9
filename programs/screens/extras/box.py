"""The Extras box, and its two further pages. Every key of the three works on each of them."""

from collections.abc import Callable, Sequence

from programs.play.activities.game import GameInPlay
from programs.screens.app import App
from programs.screens.extras.entries import EXTRAS, KEYS_OF_EXTRAS, PEEKS, Extra, applies, extra_for
from programs.screens.extras.options import CLOSE, OptionsBox, option_keys
from programs.screens.menu_box import MenuBox
from programs.screens.table.bars import EXTRAS_KEY

_SHORTCUT_NAMES = {" ": "Space", "Right": "→", "/": "/", **{f"F{n}": f"F{n}" for n in range(2, 11)}}


class Extras:
    def __init__(self, app: App, in_play: GameInPlay, run: Callable[[Extra], None]) -> None:
        self.app, self.in_play, self._run = app, in_play, run

    def open(self) -> None:
        self.app.open(_ExtrasBox(self, f"EXTRAS: {self.in_play.deal_name}", EXTRAS))

    def open_peeks(self) -> None:
        self.app.open(_ExtrasBox(self, "PEEK at the hidden cards", PEEKS))

    def open_options(self) -> OptionsBox:
        self.app.open(box := OptionsBox(self.app, f"key {EXTRAS_KEY}", self.take_key))
        return box

    def take_key(self, box: MenuBox, key: str) -> bool:
        """Return whether the key is one of the Extras, in which case the box has closed."""
        extra = extra_for(key, self.in_play, in_box=key not in KEYS_OF_EXTRAS)
        if not (extra or key in (EXTRAS_KEY, "Q", *option_keys(self.app))):
            return False
        self.app.close(box)
        if extra:
            self._run(extra)
        elif key in option_keys(self.app):
            self.open_options().press(key)
        return True


class _ExtrasBox(MenuBox):
    help_topic = "extras"
    most_in_one_column = 5

    def __init__(self, extras: Extras, heading: str, entries: Sequence[Extra]) -> None:
        self._extras = extras
        self._entries = {entry.label: entry for entry in entries if applies(entry, extras.in_play)}
        super().__init__(extras.app, heading, [*self._entries, CLOSE])

    @property
    def address(self) -> str:
        return f"key {EXTRAS_KEY}"

    def explanation_of(self, label: str) -> str:
        if not (entry := self._entries.get(label)):
            return "Go back to the table."
        shortcut = None if self.app.by_touch else _SHORTCUT_NAMES.get(entry.shortcut)
        return entry.explanation + (f"  At the table: {shortcut}" if shortcut else "")

    def choose(self, label: str) -> None:
        self._extras.take_key(self, self._entries[label].key if label in self._entries else "Q")

    def press(self, key: str) -> None:
        if not self._extras.take_key(self, key):
            super().press(key)
