"""Prompt boxes: a question, a line to type, or a listing."""

from collections.abc import Callable, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

from programs.play.events import ARE_YOU_SURE
from programs.screens.app import App
from programs.screens.canvas import WIDEST_BLOCK, Canvas, choices_height
from programs.screens.flow import flowed, folded
from programs.screens.inks import KEY_INKS, Ink
from programs.screens.labels import key_of, unmarked
from programs.screens.mode import Rect
from programs.screens.screen import Screen

Choices = Mapping[str, Callable[[], object] | None]
"""Each command's label, and what it does once the box has closed."""

Rows = list[tuple[int, str]]
"""Each row of text, with the index of the line that it is part of."""

_WIDEST_PROSE = 60
_MORE = "More<PageDown>"


class Prose(str):
    """A box wraps such a line to a width that reads well, even if it could be wider."""


def prose(*texts: str) -> list[str]:
    return [Prose(text) for text in texts if text]


class Arranged(NamedTuple):
    area: Rect
    rows: Rows
    labels: list[str]
    foot: Rect


def _paged(rows: Rows, height: int) -> list[Rows]:
    """A page ends at a blank row, if one is in its second half."""
    pages = []
    while len(rows) > height:
        end = next((at for at in range(height, height // 2, -1) if not rows[at][1].strip()), height)
        pages.append(rows[:end])
        rows = rows[end:]
    return [*pages, rows]


class Box(Screen):
    """Centred lines, the first of them a heading, over a command line. Esc gives the last command."""

    is_box = True
    ink = Ink.BOX
    low = False
    """The box sits at the foot of the table, to leave the piles in view."""
    high = False
    """The box sits at the head of the table, to leave the cards room to bounce."""
    widest_text = 68
    gap = 1
    """The number of rows between the lines and the commands."""
    unlisted: tuple[str, ...] = ()
    """The commands that work without being shown."""

    def __init__(self, app: App, lines: Sequence[str], choices: Choices) -> None:
        super().__init__(app)
        self.lines = list(lines)
        self.choices = choices
        self._page = 0

    def flow(self, room: int) -> Rows:
        return [
            (index, row)
            for index, line in enumerate(self.lines)
            for row in flowed(line, min(room, _WIDEST_PROSE) if isinstance(line, Prose) else room)
        ]

    def place(self, width: int, height: int) -> Rect:
        area = self.app.mode.centred(width, height, self.low)
        return area._replace(y=min(area.y, self.app.mode.body.y + 1)) if self.high else area

    def arranged(self) -> Arranged:
        """Lines that the screen has no room for are shown a page at a time, under the heading."""
        mode, labels = self.app.mode, [label for label in self.choices if label not in self.unlisted]
        rows = self.flow(min(self.widest_text, mode.columns - 4))
        width, foot = self._width_and_foot(rows, labels)
        tallest = mode.rows if mode.has_buttons else mode.body.height
        if len(rows) + self.gap + foot + 2 > tallest:
            labels = [_MORE, *labels]
            width, foot = self._width_and_foot(rows, labels)
            room = tallest - self.gap - foot - 2
            pages = _paged(rows[1:], room - 1)
            rows = [rows[0], *pages[self._page % len(pages)], *[(1, "")] * room][:room]
        area = self.place(width, len(rows) + self.gap + foot + 2)
        return Arranged(area, rows, labels, Rect(area.x + 2, area.bottom - foot - 1, width - 4, foot))

    def _width_and_foot(self, rows: Rows, labels: list[str]) -> tuple[int, int]:
        commands = sum(len(unmarked(label)) + WIDEST_BLOCK + 2 for label in labels)
        width = min(max(commands, *(len(row) for _, row in rows), 24), self.widest_text) + 6
        width = self.app.mode.columns if self.app.mode.has_buttons else width + width % 2
        return width, choices_height(self.app.mode, labels, width - 4)

    def draw(self, canvas: Canvas) -> None:
        area, rows, labels, foot = self.arranged()
        canvas.dialog(area, self.ink)
        for y, (index, row) in enumerate(rows, area.y + 1):
            canvas.text(area.x + (area.width - len(row)) // 2, y, row, self.ink_of(index))
        canvas.choices(foot, labels, self.ink)

    def ink_of(self, line: int) -> Ink:
        return self.ink if line else KEY_INKS[self.ink]

    def press(self, key: str) -> None:
        self._page += key == key_of(_MORE)
        actions = {key_of(label): action for label, action in self.choices.items()}
        if key == "Esc" or (key in ("Enter", " ", "Q") and len(actions) == 1):
            key = list(actions)[-1]
        if key in actions:
            self.app.close(self)
            if action := actions[key]:
                action()


def confirm(app: App, on_yes: Callable[[], object], *reasons: str) -> None:
    app.open(Box(app, [ARE_YOU_SURE, "", *reasons], {"&Yes": on_yes, "&No": None}))


class Notice(Box):
    """Enter goes on, whatever other commands it has."""

    def press(self, key: str) -> None:
        super().press("Esc" if key in ("Enter", " ", "Q") else key)


def notify(app: App, heading: str, *texts: str, choices: Choices | None = None) -> None:
    app.open(Notice(app, [heading, "", *prose(*texts)], choices or {"&Continue": None}))


class TextPrompt(Box):
    """A line to type, under some lines of text. The first character typed replaces what is offered."""

    takes_text = True
    longest = 250
    field_width = 56
    field_line: int | None = None
    """The index of the line that the field lies in. By default it is under them all."""

    def __init__(
        self, app: App, lines: Sequence[str], on_enter: Callable[[str], object], offered: str = ""
    ) -> None:
        super().__init__(app, [*lines, " " * (self.field_width + 2)], dict.fromkeys(("<Enter>", "<Esc>")))
        self._on_enter = on_enter
        self.text = offered
        self._untouched = True

    @property
    def field(self) -> Rect:
        area, rows, *_ = self.arranged()
        width, line = min(self.field_width + 1, area.width - 4), self.field_line or len(self.lines) - 1
        return Rect(area.x + (area.width - width) // 2, area.y + 1 + sum(at < line for at, _ in rows), width)

    def offer(self, text: str) -> None:
        self.text, self._untouched = text, True

    def extended(self, text: str, character: str) -> str:
        """Return the text once a character has been typed after it."""
        return text + character if character.isprintable() else text

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        left, row, width, _ = self.field
        shown = self.text[1 - width :]
        canvas.text(left, row, " " * width, Ink.COMMAND_KEY)
        canvas.text(left, row, shown, Ink.HIGHLIGHT if self._untouched else Ink.COMMAND_KEY)
        canvas.cursor = left + len(shown), row

    def finished(self, text: str | None) -> None:
        """Esc gives None. That, or an empty line, cancels."""
        if text:
            self._on_enter(text)

    def paste(self, text: str) -> None:
        """Take the text's first line, and never the Enter after it."""
        for character in next(iter(text.strip().splitlines()), "")[: 2 * self.longest]:
            self.press(character)

    def press(self, key: str) -> None:
        if key in ("Enter", "Esc"):
            self.app.close(self)
            self.finished(self.text.strip() if key == "Enter" else None)
        elif key == "Backspace":
            self.text, self._untouched = self.text[:-1], False
        elif key in ("End", "Right"):
            self._untouched = False
        elif len(key) == 1 and (text := self.extended("" if self._untouched else self.text, key)):
            self.text, self._untouched = text[: self.longest], False


class ListingBox(Box):
    """Rows of figures under their column headings, which are the first of `rows`. Prose may follow."""

    ink = Ink.MENU
    widest_text = 72

    def __init__(
        self, app: App, heading: str, rows: Sequence[str], choices: Choices, marked: int | None, gap: int = 1
    ) -> None:
        self.gap = gap
        super().__init__(app, [heading, *[""] * self.gap, *rows], choices)
        self._marked = marked

    def flow(self, room: int) -> Rows:
        first, rows = self.gap + 1, super().flow(room)
        table = list(takewhile(lambda line: line and not isinstance(line, Prose), self.lines[first:]))
        fitted = [(first + index, row) for index, row in self.fit(table, min(self.widest_text, room + 2))]
        after = [row for row in rows if row[0] >= first + len(table)]
        return [*(row for row in rows if row[0] < first), *fitted, *after]

    def fit(self, table: list[str], width: int) -> Rows:
        return [(index, row) for index, rows in enumerate(folded(table, width)) for row in rows]

    def ink_of(self, line: int) -> Ink:
        first_figures = self.gap + 2
        if line - first_figures == self._marked:
            return Ink.HIGHLIGHT
        return Ink.MENU_KEY if line < first_figures else Ink.MENU
