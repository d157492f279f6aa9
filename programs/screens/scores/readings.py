"""Shows what a .BST of another layout was read to hold, and lets the player choose among its readings."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from programs.games.menus import GAMES
from programs.play.commands import ChooseReading, NameColumns
from programs.play.events import ReadingsOffered
from programs.records.scores import Tables, table_lines
from programs.screens.app import App
from programs.screens.canvas import Canvas
from programs.screens.flow import flowed, folded
from programs.screens.inks import Ink
from programs.screens.screen import Screen

_WIDEST = 71


class _Row(NamedTuple):
    text: str
    is_entry: bool = False
    differs: bool = False


def _blocks(tables: Tables, other: Tables, dated: bool, width: int) -> Iterator[list[_Row]]:
    """Yield the rows of each table, marking the entries that `other` has otherwise."""
    for game, table in tables.items():
        if table:
            headings, *entries = folded(table_lines(game, table, dated)[: 1 + len(table)], width)
            rows = [_Row(GAMES[game].title), *map(_Row, headings)]
            for index, lines in enumerate(entries):
                differs = other.get(game, ())[index : index + 1] != table[index : index + 1]
                rows += [_Row(line, True, differs and not at) for at, line in enumerate(lines)]
            yield rows


def _paged(blocks: Iterable[list[_Row]], height: int) -> list[list[_Row]]:
    """No table is split between two pages, unless it is longer than one."""
    pages: list[list[_Row]] = []
    for block in blocks:
        if pages and len(pages[-1]) + 1 + len(block) <= height:
            pages[-1] += [_Row(""), *block]
        else:
            pages += [block[first : first + height] for first in range(0, len(block), height)]
    return pages or [[_Row("No entry is in use.")]]


class ReadingsScreen(Screen):
    help_topic = "bst"

    def __init__(self, app: App, offered: ReadingsOffered) -> None:
        super().__init__(app)
        self._offered = offered
        self._index = self._page = 0

    def draw(self, canvas: Canvas) -> None:
        body, offered, count = canvas.mode.body, self._offered, len(self._offered.readings)
        self.draw_title_bar(canvas, "Old scores")
        canvas.clear(body, Ink.MENU)
        name = offered.name[:30]
        worked_out = f"The layout of {name} was worked out from its content."
        question = f"Is this the one? Reading {self._index + 1} of {count}" if count > 1 else "Is this right?"
        omission = offered.omissions[self._index]
        sentences = (
            f"{name} {offered.doubt}." if offered.doubt else worked_out,
            omission and f"{omission}.",
            question,
        )
        heading = [row for sentence in sentences if sentence for row in flowed(sentence, body.width)]
        for y, line in enumerate(heading, body.y):
            canvas.centred(y, line, Ink.MENU_KEY)
        width, top = min(_WIDEST, body.width - 2), body.y + len(heading) + 1
        left = (body.width - width + 1) // 2
        readings = offered.readings[self._index], offered.readings[self._index - 1]
        pages = _paged(_blocks(*readings, offered.dated, width), body.bottom - top)
        self._page %= len(pages)
        for y, row in enumerate(pages[self._page], top):
            canvas.text(left, y, row.text, Ink.MENU if row.is_entry else Ink.MENU_KEY)
            canvas.text(max(0, left - 2), y, "»" if row.differs else "", Ink.MENU_KEY)
        notes = ["» marks what differs between readings"] if count > 1 else []
        notes += [f"Page {self._page + 1} of {len(pages)}"] if len(pages) > 1 else []
        self.draw_message_line(canvas, ".  ".join(notes))
        browsing = (["&Next reading"] if count > 1 else []) + (["&More"] if len(pages) > 1 else [])
        naming = ["N&one of these" if count > 1 else "N&o"] if offered.can_name_columns else []
        self.draw_command_line(
            canvas, ["&Yes", *browsing, *naming, "&Quit"], has_help=not canvas.mode.has_buttons
        )

    def press(self, key: str) -> None:
        if key in ("N", "Right", "Left"):
            self._index = (self._index + (-1 if key == "Left" else 1)) % len(self._offered.readings)
        elif key in ("M", " ", "Down", "PageDown"):
            self._page += 1
        elif key in ("Up", "PageUp"):
            self._page = max(0, self._page - 1)
        elif key == "O" and self._offered.can_name_columns:
            self.app.close(self)
            self.app.send(NameColumns(self._index + 1))
        elif key in ("Y", "Q", "Esc"):
            self.app.close(self)
            if key == "Y":
                self.app.send(ChooseReading(self._index + 1))
