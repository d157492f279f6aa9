"""The Extras box: what can be done now, in groups, and the lasting options on a page of their own."""

from collections.abc import Callable
from typing import NamedTuple

from programs.cards.deal import LEVELS
from programs.play.activities.game import GameInPlay
from programs.play.commands import Prefer
from programs.screens.app import App
from programs.screens.canvas import Border, Canvas, Spot
from programs.screens.extras.entries import GROUPS, KEYS_OF_EXTRAS, OPTIONS, Extra, Option, applies, extra_for
from programs.screens.flow import flowed
from programs.screens.inks import Ink
from programs.screens.mode import BUTTON_HEIGHT, Rect
from programs.screens.screen import Screen
from programs.screens.table.bars import ASIDE_KEY, EXTRAS_KEY, LESSON_KEY

_WIDTH, _COLUMN_WIDTH = 70, 31
_OPTIONS_KEY = "X"
_SHORTCUT_NAMES = {" ": "Space", "Right": "→", ASIDE_KEY: "", LESSON_KEY: ""}


class _Entry(NamedTuple):
    key: str
    name: str
    remark: str
    explanation: str


_CLOSE = _Entry("Q", "Close", "Esc", "Go back to the table.")


class ExtrasBox(Screen):
    """Every key works on either page."""

    is_box = True
    help_topic = "extras"

    def __init__(self, app: App, in_play: GameInPlay, run: Callable[[Extra], None]) -> None:
        super().__init__(app)
        self._in_play, self._run = in_play, run
        self._options = {option.key: option for option in OPTIONS if option.field in app.program.options}
        self._groups = {
            heading: [_entry_of(extra) for extra in extras if applies(extra, in_play)]
            for heading, extras in GROUPS.items()
        }
        self._groups["Options"] = [
            _Entry(
                _OPTIONS_KEY, "Change options", "", "Winnable deals, levels, lit places and other comforts."
            ),
            _CLOSE,
        ]
        self._highlighted = self._entries[0].key

    @property
    def _entries(self) -> list[_Entry]:
        return [entry for group in self._groups.values() for entry in group]

    @property
    def address(self) -> str:
        return f"key {EXTRAS_KEY}"

    def draw(self, canvas: Canvas) -> None:
        mode = canvas.mode
        headings, items, height = self._in_buttons() if mode.has_buttons else self._in_lines()
        foot = 2
        area = mode.centred(_WIDTH, height + foot + 2)
        canvas.dialog(area, Ink.MENU)
        canvas.centred(area.y, f" EXTRAS: {self._in_play.deal_name} "[: area.width - 2], Ink.MENU_KEY)
        for heading, (x, y) in zip(self._groups, headings, strict=True):
            canvas.text(area.x + x, area.y + y, heading, Ink.MENU_KEY)
        for entry, place in zip(self._entries, items, strict=True):
            self._draw_entry(canvas, entry, place._replace(x=area.x + place.x, y=area.y + place.y))
        explanation = next(entry.explanation for entry in self._entries if entry.key == self._highlighted)
        if not mode.has_buttons:
            canvas.rule(area, area.bottom - foot - 1, Border.DOUBLE, Ink.MENU)
        lines = flowed(explanation, area.width - 2)
        for y, line in enumerate(lines, area.bottom - 1 - len(lines)):
            canvas.centred(y, line, Ink.MENU)

    def _in_lines(self) -> tuple[list[tuple[int, int]], list[Rect], int]:
        """The groups lie two to a column. Places are counted from the box's corner."""
        headings, items, sizes = [], [], [len(group) for group in self._groups.values()]
        for index, size in enumerate(sizes):
            column, is_lower = divmod(index, 2)
            x = 3 + column * (_COLUMN_WIDTH + 2) if sizes[1:] else (_WIDTH - _COLUMN_WIDTH) // 2
            y = 2 + is_lower * (max(sizes[::2]) + 2)
            headings.append((x + 1, y))
            items += Rect(x, y + 1, _COLUMN_WIDTH).in_columns(1, size)
        return headings, items, max(item.bottom for item in items)

    def _in_buttons(self) -> tuple[list[tuple[int, int]], list[Rect], int]:
        headings, items, y = [], [], 1
        for group in self._groups.values():
            headings.append((2, y))
            items += Rect(1, y + 1, self.app.mode.columns - 2, BUTTON_HEIGHT).in_columns(2, len(group))
            y = max(item.bottom for item in items)
        return headings, items, y - 1

    def _draw_entry(self, canvas: Canvas, entry: _Entry, area: Rect) -> None:
        ink = Ink.HIGHLIGHT if entry.key == self._highlighted else Ink.MENU
        if area.height == BUTTON_HEIGHT:
            canvas.button(
                area, f"{entry.name}<{entry.key}>", ink, entry.remark if entry.key in self._options else ""
            )
            canvas.label(area.x + 1, area.y, f"&{entry.key}", ink)
            return
        canvas.clear(area, ink)
        canvas.label(area.x + 1, area.y, f"&{entry.key}  {entry.name}", ink)
        canvas.text(area.right - len(entry.remark) - 1, area.y, entry.remark, ink)
        canvas.spots.append(Spot(area, entry.key))

    def hover(self, spot: Spot) -> None:
        if any(entry.key == spot.key for entry in self._entries):
            self._highlighted = spot.key

    def press(self, key: str) -> None:
        keys = [entry.key for entry in self._entries]
        key = self._highlighted if key == "Enter" else key
        if step := {"Up": -1, "Down": 1, " ": 1}.get(key):
            self._highlighted = keys[(keys.index(self._highlighted) + step) % len(keys)]
        elif key in ("Left", "Right"):
            tops = [group[0].key for group in self._groups.values()][::2]
            self._highlighted = tops[-1] if keys.index(self._highlighted) < keys.index(tops[-1]) else tops[0]
        elif key in ("Esc", EXTRAS_KEY, _CLOSE.key):
            self.app.close(self)
        elif key in (*self._options, _OPTIONS_KEY):
            self._show_options(key)
        elif extra := extra_for(key, self._in_play, in_box=key not in KEYS_OF_EXTRAS):
            self.app.close(self)
            self._run(extra)

    def _show_options(self, key: str) -> None:
        """The key of an option switches it."""
        if option := self._options.get(key):
            self.app.send(Prefer(self._switched(option)))
        entries = [
            _Entry(*each[:2], self._state_of(each), each.explanation) for each in self._options.values()
        ]
        self._groups = {"Options, which stay as you set them": [*entries, _CLOSE]}
        self._highlighted = key if option else entries[0].key

    def _state_of(self, option: Option) -> str:
        preferences = self.app.sitting.preferences
        if option.field == "level":
            return f"[{preferences.level_in_force or 'any'}]"
        return "[on]" if getattr(preferences, option.field) else "[off]"

    def _switched(self, option: Option) -> dict[str, int | str]:
        preferences = self.app.sitting.preferences
        if option.field != "level":
            return {option.field: not getattr(preferences, option.field)}
        levels = ["", *LEVELS, ""]
        return {"level": levels[levels.index(preferences.level_in_force) + 1], "winnable_only": True}


def _entry_of(extra: Extra) -> _Entry:
    return _Entry(
        extra.key, extra.name, _SHORTCUT_NAMES.get(extra.shortcut, extra.shortcut), extra.explanation
    )
