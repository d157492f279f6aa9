"""Shows what a .BST of another layout was read to hold, and lets the player choose among its readings."""

from programs.play.commands import ChooseReading
from programs.play.events import ReadingsOffered
from programs.records.scores import Tables, listing
from programs.screens.app import App
from programs.screens.canvas import Canvas
from programs.screens.inks import Ink
from programs.screens.screen import BODY, Screen

_LEFT, _TOP = 5, BODY.y + 3
_ROWS = BODY.y + BODY.height - _TOP


def _paged(tables: Tables, dated: bool) -> list[str]:
    """Return the tables' lines, with blank ones added so that no table is split between two pages."""
    lines: list[str] = []
    for game, table in tables.items():
        block = list(listing({game: table}, dated))
        room = -len(lines) % _ROWS
        lines += [""] * room + block if len(block) - 1 > room else block[: room or None]
    return lines[:-1] if lines and not lines[-1] else lines or ["No entry is in use."]


class ReadingsScreen(Screen):
    help_topic = "bst"
    stops_clock = True

    def __init__(self, app: App, offered: ReadingsOffered) -> None:
        super().__init__(app)
        self._offered = offered
        self._listings = [_paged(tables, offered.dated) for tables in offered.readings]
        self._index = self._first_line = 0

    def draw(self, canvas: Canvas) -> None:
        offered, count = self._offered, len(self._listings)
        lines, before = self._listings[self._index], self._listings[self._index - 1]
        self.draw_title_bar(canvas, "Old scores")
        canvas.clear(BODY, Ink.MENU)
        name = offered.name[:30]
        worked_out = f"The layout of {name} was worked out from its content."
        heading = f"{name} {offered.doubt}." if offered.doubt else worked_out
        canvas.centred(BODY.y, heading, Ink.MENU_KEY)
        question = f"Is this the one? Reading {self._index + 1} of {count}" if count > 1 else "Is this right?"
        canvas.centred(BODY.y + 1, question, Ink.MENU_KEY)
        shown = range(self._first_line, min(len(lines), self._first_line + _ROWS))
        for y, index in enumerate(shown, _TOP):
            is_entry = lines[index][:2].strip().isdigit()
            differs = is_entry and lines[index : index + 1] != before[index : index + 1]
            canvas.text(_LEFT, y, lines[index], Ink.MENU if is_entry else Ink.MENU_KEY)
            if differs:
                canvas.text(_LEFT - 2, y, "»", Ink.MENU_KEY)
        pages = -(-len(lines) // _ROWS)
        notes = ["» marks what differs between readings"] * (count > 1)
        notes += [f"Page {self._first_line // _ROWS + 1} of {pages}"] * (pages > 1)
        self.draw_message_line(canvas, ".  ".join(notes))
        browsing = ["&Next reading"] * (count > 1) + ["&More"] * (pages > 1)
        self.draw_command_line(canvas, ["&Yes", *browsing, "&Quit"])

    def press(self, key: str) -> None:
        if key in ("N", "Right", "Left"):
            self._index = (self._index + (-1 if key == "Left" else 1)) % len(self._listings)
        elif key in ("M", " ", "Down", "PageDown"):
            self._first_line += _ROWS
        elif key in ("Up", "PageUp"):
            self._first_line = max(0, self._first_line - _ROWS)
        elif key in ("Y", "Q", "Esc"):
            self.app.close(self)
            if key == "Y":
                self.app.send(ChooseReading(self._index + 1))
        if self._first_line >= len(self._listings[self._index]):
            self._first_line = 0
