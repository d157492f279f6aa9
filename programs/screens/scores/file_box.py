"""The box in which a file is chosen by sight, or named."""

from collections.abc import Callable, Sequence

from programs.play.commands import Command, ListFolder
from programs.play.events import Event, FileNamed, FolderListed
from programs.screens.app import App
from programs.screens.boxes import TextPrompt
from programs.screens.canvas import Border, Canvas, Spot
from programs.screens.inks import Ink
from programs.screens.layer import Cell
from programs.screens.mode import Rect
from vga import Button

_ROWS = 10
_LIST_TOP = 4
_STEPS = {"Up": -1, "Down": 1, "PageUp": -_ROWS, "PageDown": _ROWS}
_WHOLE_FOLDER = "."


class FileBox(TextPrompt):
    help_topic = "bst"
    ink = Ink.MENU
    gap = 0
    field_width = 57
    field_line = _LIST_TOP - 1

    def __init__(
        self,
        app: App,
        lines: tuple[str, str],
        command_for: Callable[[str], Command],
        endings: tuple[str, ...],
        offered: str = "",
    ) -> None:
        """`lines` are a heading and a request. A name is `offered` only for a file that is to be written."""
        super().__init__(app, [*lines, *[""] * (_ROWS + _LIST_TOP)], lambda text: None, offered)
        self._command_for, self._endings, self._offered = command_for, endings, offered
        self._folder = ""
        self._entries: Sequence[tuple[str, str]] = ()
        """Each has a name, and a remark at the right. Only a file has no remark."""
        self._chosen: int | None = None
        self._first = 0

    def open(self) -> None:
        self.app.open(self)
        self.app.send(ListFolder("."))

    def show(self, event: Event) -> bool:
        match event:
            case FolderListed(path, folders, files, is_data_folder):
                offers_whole = is_data_folder and not self._offered
                whole = [(_WHOLE_FOLDER, "<ALL THE RECORDS HERE>")] if offers_whole else []
                wanted = [(name, "") for name in files if name.upper().endswith(self._endings)]
                up = [(name, "<UP>") for name in folders if name == ".."]
                self._entries = [*up, *whole, *wanted, *((name, "<DIR>") for name in folders if name != "..")]
                self._folder, self._chosen, self._first = path, None, 0
                self.offer(self._offered)
            case FileNamed(path):
                self._choose(path)
            case _:
                return False
        return True

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        x, _, width, _ = self.arranged().area
        frame = Rect(x + 3, self.field.bottom, width - 6, _ROWS + 2)
        room = frame.width - 6
        folder = self._folder if len(self._folder) <= room else "..." + self._folder[3 - room :]
        canvas.box(frame, Border.SINGLE, self.ink, shadow=False)
        canvas.text(frame.x + 2, frame.y, f" {folder} ", Ink.MENU_KEY)
        for row, index in enumerate(
            range(len(self._entries))[self._first : self._first + _ROWS], frame.y + 1
        ):
            name, remark = self._entries[index]
            text = f" {name[: room - len(remark)]}".ljust(frame.width - 3 - len(remark)) + remark + " "
            canvas.text(frame.x + 1, row, text, Ink.HIGHLIGHT if index == self._chosen else self.ink)
            canvas.spots.append(Spot(Rect(frame.x + 1, row, frame.width - 2), f"#{index}"))
        for key, is_more, row, label in (
            ("PageUp", self._first > 0, frame.y + 1, "&▲"),
            ("PageDown", self._first + _ROWS < len(self._entries), frame.y + _ROWS, "&▼"),
        ):
            if is_more:
                canvas.option(frame.x + frame.width - 1, row, label, self.ink, key)

    def click(self, spot: Spot | None, button: Button, cell: Cell) -> None:
        """A click never writes over a file: it only fills in the name."""
        if not (spot and spot.key.startswith("#") and button is Button.LEFT):
            super().click(spot, button, cell)
            return
        self._highlight(index := int(spot.key[1:]))
        if self._entries[index][1] or not self._offered:
            self.press("Enter")

    def press(self, key: str) -> None:
        if key in _STEPS:
            self._highlight(
                0 if self._chosen is None and key != "PageDown" else (self._chosen or 0) + _STEPS[key]
            )
        elif key != "Enter":
            self._chosen = None
            super().press(key)
        elif self._chosen is not None and self.text == _WHOLE_FOLDER:
            self._choose(self._folder)
        elif self.text.strip():
            self.app.send(ListFolder(self._folder, self.text))

    def _highlight(self, index: int) -> None:
        if self._entries:
            self._chosen = max(0, min(index, len(self._entries) - 1))
            self._first = self._chosen - self._chosen % _ROWS
            self.offer(self._entries[self._chosen][0])

    def _choose(self, path: str) -> None:
        self.app.close(self)
        self.app.send(self._command_for(path))
