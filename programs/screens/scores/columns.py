"""An old score file as a table, in which the player says what each column is."""

from itertools import accumulate

from programs.games.menus import GAMES
from programs.play.commands import ChangeColumn, ColumnAction, ColumnChange
from programs.play.events import ColumnsShown, Event
from programs.records.columns import ROLE_NAMES, ColumnTable, Role
from programs.screens.app import App
from programs.screens.canvas import Canvas, Spot
from programs.screens.inks import Ink
from programs.screens.menu_box import MenuBox
from programs.screens.mode import Rect
from programs.screens.screen import Screen

_COLUMN_KEY = "Column "
"""A column's hot spot has this prefix, and then its index."""
_CHANGES = {"R": ColumnChange.READ_ANOTHER_WAY, "W": ColumnChange.WIDEN, "N": ColumnChange.NARROW}
_ROLE_LABELS = {role: f"&{name}" for role, name in ROLE_NAMES.items()} | {Role.NAME: "N&ame"}
_BACK = "Back<Esc>"
_GAME_WIDTH, _NAME_WIDTH, _WIDEST_COLUMN = 11, 10, 12


class ColumnsScreen(Screen):
    help_topic = "columns"

    def __init__(self, app: App, shown: ColumnsShown) -> None:
        super().__init__(app)
        self._name, self.table = shown.name, shown.table
        self.chosen = next(
            (at for at, column in enumerate(self.table.columns) if column.role is not Role.NAME), 0
        )
        self._first_row = self._first_column = 0

    def show(self, event: Event) -> bool:
        if isinstance(event, ColumnsShown):
            self.table, self.chosen = event.table, min(self.chosen, len(event.table.columns) - 1)
        return isinstance(event, ColumnsShown)

    def draw(self, canvas: Canvas) -> None:
        body, table = canvas.mode.body, self.table
        self.draw_title_bar(canvas, "Old scores", self._name[:20])
        canvas.clear(body, Ink.MENU)
        canvas.centred(body.y, "Choose a column, and say what it is.", Ink.MENU_KEY)
        rows = range(self._first_row, min(len(table.games), self._first_row + body.height - 4))
        left = 1 + (_NAME_WIDTH if canvas.mode.has_buttons else _GAME_WIDTH) + 1
        for y, row in enumerate(rows, body.y + 4):
            if row == rows[0] or table.games[row] != table.games[row - 1]:
                canvas.text(1, y, GAMES[table.games[row]].title[: left - 2], Ink.MENU_KEY)
        self._draw_columns(canvas, Rect(left, body.y + 2, body.width - left, body.height - 2), rows)
        self.draw_message_line(canvas, table.problem or "If the names and scores are right, choose Done")
        more = ["&Page"] if len(rows) < len(table.games) else []
        mending = ["&Reread", "&Wider", "&Narrower", "&Games", *more]
        # Only the first few buttons show at once, and most files need no mending.
        if canvas.mode.has_buttons:
            labels = ["<Left>", "<Right>", "&It is", "&Done", *mending, "&Quit"]
        else:
            labels = ["&It is", *mending, "&Done", "&Quit"]
        self.draw_command_line(canvas, labels, (2,))

    def _draw_columns(self, canvas: Canvas, area: Rect, rows: range) -> None:
        columns = self.table.columns
        headings = ["?" if column.role is Role.NOTHING else ROLE_NAMES[column.role] for column in columns]
        widths = [
            min(_WIDEST_COLUMN, max(3, len(heading), *map(len, column.cells))) + 1
            for heading, column in zip(headings, columns, strict=True)
        ]
        self._first_column = min(self._first_column, self.chosen)
        while sum(widths[self._first_column : self.chosen + 1]) > area.width - 1:
            self._first_column += 1
        canvas.text(area.x - 1, area.y, "◄" if self._first_column else "", Ink.MENU_KEY)
        starts = accumulate(widths[self._first_column :], initial=area.x)
        for index, x in zip(range(self._first_column, len(columns)), starts, strict=False):
            width, is_chosen = widths[index] - 1, index == self.chosen
            if x + width >= area.right:
                canvas.text(area.right - 1, area.y, "►", Ink.MENU_KEY)
                break
            align = str.ljust if columns[index].role is Role.NAME else str.rjust
            texts = (str(index + 1), headings[index], *(columns[index].cells[row] for row in rows))
            for y, text in enumerate(texts, area.y):
                ink = Ink.HIGHLIGHT if is_chosen else Ink.MENU_KEY if y < area.y + 2 else Ink.MENU
                canvas.text(x, y, align(text[:width], width), ink)
            canvas.spots.append(Spot(Rect(x, area.y, width + 1, len(texts)), f"{_COLUMN_KEY}{index}"))

    def press(self, key: str) -> None:
        app, page = self.app, self.app.mode.body.height - 4
        if key in ("I", "Enter", f"{_COLUMN_KEY}{self.chosen}"):
            app.open(_RoleBox(self))
        elif key.startswith(_COLUMN_KEY):
            self.chosen = int(key.removeprefix(_COLUMN_KEY))
        elif key in ("Left", "Right"):
            self.chosen = (self.chosen + (1 if key == "Right" else -1)) % len(self.table.columns)
        elif key in _CHANGES:
            app.send(ChangeColumn(self.chosen, _CHANGES[key]))
        elif key in ("P", " ", "Down", "PageDown"):
            self._first_row = self._first_row + page if self._first_row + page < len(self.table.games) else 0
        elif key in ("Up", "PageUp"):
            self._first_row = max(0, self._first_row - page)
        elif key == "G":
            app.send(ColumnAction.REORDER_GAMES)
        elif key == "D" and self.table.problem:
            app.message = self.table.problem
        elif key in ("D", "Q", "Esc"):
            app.close(self)
            if key == "D":
                app.send(ColumnAction.DONE)


class _RoleBox(MenuBox):
    def __init__(self, screen: ColumnsScreen) -> None:
        table: ColumnTable = screen.table
        self._index, self._roles = screen.chosen, {_ROLE_LABELS[role]: role for role in table.roles}
        super().__init__(screen.app, f"What is column {screen.chosen + 1}?", [*self._roles, _BACK])
        self._highlighted = table.roles.index(table.columns[screen.chosen].role)

    def choose(self, label: str) -> None:
        self.app.close(self)
        if label in self._roles:
            self.app.send(ChangeColumn(self._index, self._roles[label]))
