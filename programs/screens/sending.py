"""Shows what is to be sent to a friend, with the command or the link that opens its game, and copies it."""

from programs.screens.app import App
from programs.screens.canvas import Canvas
from programs.screens.flow import flowed
from programs.screens.inks import Ink
from programs.screens.screen import Screen


class SendingBox(Screen):
    """The command has whole rows and no frame, so that it can be selected in a terminal."""

    is_box = True

    def __init__(self, app: App, noun: str, command: str) -> None:
        super().__init__(app)
        self._command, self._is_prose = command, noun == "result"
        if app.clipboard is None:
            self._remark = f"Send this {noun} to a friend"
        elif app.clipboard.copy(command):
            self._remark = f"This {noun} is on the clipboard. Send it to a friend"
        else:
            self._remark = f"Send this {noun} to a friend. It was copied, if your system allows that"

    def draw(self, canvas: Canvas) -> None:
        columns, remark = canvas.mode.columns, flowed(self._remark, canvas.mode.columns)
        room = (canvas.mode.body.height - len(remark) - 3) * columns
        text = self._command if len(self._command) <= room else self._command[: room - 3] + "..."
        rows = [text[start : start + columns] for start in range(0, len(text), columns)]
        rows = flowed(text, columns - 2) if self._is_prose else rows
        area = canvas.mode.centred(columns, len(remark) + len(rows) + 3)
        canvas.clear(area, Ink.BOX)
        for y, line in enumerate(remark, area.y + 1):
            canvas.centred(y, line, Ink.BOX_KEY)
        for y, row in enumerate(rows, area.y + len(remark) + 2):
            canvas.text((columns - max(map(len, rows))) // 2, y, row, Ink.BOX)
        canvas.spots, canvas.dialog_area = [], area
        self.draw_command_line(canvas, ["&Continue"])

    def press(self, key: str) -> None:
        if key in ("C", "Q", "Esc", "Enter", " "):
            self.app.close(self)
