"""Prompt boxes: a question, a line to type, a listing, a little menu."""

import textwrap
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence

from programs.play.events import ARE_YOU_SURE
from programs.screens.app import App
from programs.screens.canvas import WIDEST_BLOCK, Border, Canvas, Rect, Spot, key_of, unmarked
from programs.screens.inks import KEY_INKS, Ink
from programs.screens.screen import BODY, Screen
from vga import COLUMNS

Choices = Mapping[str, Callable[[], object] | None]
"""Each command's label, and what it does once the box has closed."""

_WIDEST_TEXT, _MOST_LINES = 68, 14


def wrapped(*texts: str) -> list[str]:
    return [
        line
        for text in texts
        for line in textwrap.wrap(text, _WIDEST_TEXT - 8, max_lines=4, placeholder="...")
    ]


class Box(Screen):
    """Centred lines, the first of them a heading, over a command line. Esc gives the last command."""

    is_box = True
    ink = Ink.BOX
    low = False
    """The box sits at the foot of the table, to leave the piles in view."""
    widest_text = _WIDEST_TEXT
    gap = 1
    """The number of rows between the lines and the commands."""

    def __init__(self, app: App, lines: Sequence[str], choices: Choices) -> None:
        super().__init__(app)
        self.lines = list(lines)
        self.choices = choices

    @property
    def area(self) -> Rect:
        commands = sum(len(unmarked(label)) + WIDEST_BLOCK + 2 for label in self.choices)
        width = min(max(commands, *map(len, self.lines), 24), self.widest_text) + 6
        width += width % 2
        height = len(self.lines) + self.gap + 3
        spare = BODY.height - height
        return Rect((COLUMNS - width) // 2, BODY.y + (spare if self.low else spare // 2), width, height)

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = area = self.area
        canvas.box(area, Border.DOUBLE, self.ink)
        for row, line in enumerate(self.lines):
            line = line[: self.widest_text]
            canvas.text(x + (width - len(line)) // 2, y + 1 + row, line, self.ink_of(row))
        canvas.commands(Rect(x + 2, y + height - 2, width - 4), list(self.choices), self.ink)

    def ink_of(self, row: int) -> Ink:
        return self.ink if row else KEY_INKS[self.ink]

    def press(self, key: str) -> None:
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
    lines = wrapped(*texts)
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [f"and {len(lines) - _MOST_LINES + 1} more"]
    app.open(Notice(app, [heading, "", *lines], choices or {"&Continue": None}))


class TextPrompt(Box):
    """A line to type, under some lines of text. The first character typed replaces what is offered."""

    takes_text = True
    longest = 250
    field_width = 56
    field_row: int | None = None
    """By default the field is under the lines."""

    def __init__(
        self, app: App, lines: Sequence[str], on_enter: Callable[[str], object], offered: str = ""
    ) -> None:
        super().__init__(app, [*lines, " " * (self.field_width + 2)], dict.fromkeys(("<Enter>", "<Esc>")))
        self._on_enter = on_enter
        self.text = offered
        self._untouched = True

    def offer(self, text: str) -> None:
        self.text, self._untouched = text, True

    def extended(self, text: str, character: str) -> str:
        """Return the text once a character has been typed after it."""
        return text + character if character.isprintable() else text

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        x, y, width, _ = self.area
        left, row = x + (width - self.field_width - 1) // 2, y + (self.field_row or len(self.lines))
        shown = self.text[-self.field_width :]
        canvas.text(left, row, " " * (self.field_width + 1), Ink.COMMAND_KEY)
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
    """Rows of figures under their column headings, which are the first of `rows`."""

    ink = Ink.MENU
    widest_text = 72

    def __init__(
        self, app: App, heading: str, rows: Sequence[str], choices: Choices, marked: int | None, gap: int = 1
    ) -> None:
        self.gap = gap
        super().__init__(app, [heading, *[""] * self.gap, *rows], choices)
        self._marked = marked

    def ink_of(self, row: int) -> Ink:
        first_figures = self.gap + 2
        if row - first_figures == self._marked:
            return Ink.HIGHLIGHT
        return Ink.MENU_KEY if row < first_figures else Ink.MENU


class MenuBox(Screen):
    """A little menu, chosen from by letter, by the arrows and Enter, or by mouse."""

    is_box = True

    def __init__(self, app: App, heading: str, labels: Sequence[str]) -> None:
        super().__init__(app)
        self._heading = heading
        self._labels = labels
        self._keys = [key_of(label) for label in labels]
        self._highlighted = 0

    @abstractmethod
    def choose(self, label: str) -> None: ...

    def remark_on(self, label: str) -> str:
        """Return what is shown at the right of an item."""
        return ""

    def draw(self, canvas: Canvas) -> None:
        width = max(len(self._heading), *(len(label) + 6 for label in self._labels)) // 2 * 2 + 8
        height = len(self._labels) + 4
        area = Rect((COLUMNS - width) // 2, BODY.y + (BODY.height - height) // 2, width, height)
        self.draw_frame(canvas, area)
        for index in range(len(self._labels)):
            self.draw_item(canvas, index, Rect(area.x + 2, area.y + 3 + index, width - 4))

    def draw_frame(self, canvas: Canvas, area: Rect) -> None:
        canvas.box(area, Border.DOUBLE, Ink.MENU)
        canvas.centred(area.y + 1, self._heading, Ink.MENU_KEY)
        canvas.rule(area, area.y + 2, Border.DOUBLE, Ink.MENU)

    def draw_item(self, canvas: Canvas, index: int, row: Rect) -> None:
        label = self._labels[index]
        ink, remark = Ink.HIGHLIGHT if index == self._highlighted else Ink.MENU, self.remark_on(label)
        canvas.clear(row, ink)
        canvas.label(row.x + 1, row.y, label, ink)
        canvas.text(row.x + row.width - len(remark) - 1, row.y, remark, ink)
        canvas.spots.append(Spot(row, self._keys[index]))

    def hover(self, spot: Spot) -> None:
        if spot.key in self._keys:
            self._highlighted = self._keys.index(spot.key)

    def press(self, key: str) -> None:
        if key in ("Up", "Down", " "):
            self._highlighted = (self._highlighted + (-1 if key == "Up" else 1)) % len(self._labels)
        elif key == "Esc":
            self.app.close(self)
        elif key == "Enter" or key in self._keys:
            self._highlighted = self._highlighted if key == "Enter" else self._keys.index(key)
            self.choose(self._labels[self._highlighted])
