"""Shows the command or the link that opens a game on a friend's machine, and copies it."""

from programs.screens.app import App
from programs.screens.canvas import Canvas
from programs.screens.inks import Ink
from programs.screens.screen import BODY, Screen
from vga import COLUMNS

_ROOM = (BODY.height - 4) * COLUMNS


class SendingBox(Screen):
    """The command has whole rows and no frame, so that it can be selected in a terminal."""

    is_box = True

    def __init__(self, app: App, noun: str, command: str) -> None:
        super().__init__(app)
        self._command = command if len(command) <= _ROOM else command[: _ROOM - 3] + "..."
        if app.clipboard is None:
            self._remark = f"Send this {noun} to a friend"
        elif app.clipboard.copy(command):
            self._remark = f"This {noun} is on the clipboard. Send it to a friend"
        else:
            self._remark = f"Send this {noun} to a friend. It is on the clipboard, if that is allowed"

    def draw(self, canvas: Canvas) -> None:
        rows = [self._command[start : start + COLUMNS] for start in range(0, len(self._command), COLUMNS)]
        top = BODY.y + (BODY.height - len(rows) - 4) // 2
        for y in range(top, top + len(rows) + 4):
            canvas.clear_row(y, Ink.BOX)
        canvas.centred(top + 1, self._remark, Ink.BOX_KEY)
        for y, row in enumerate(rows, top + 3):
            canvas.text((COLUMNS - len(rows[0])) // 2, y, row, Ink.BOX)
        self.draw_command_line(canvas, ["&Continue"])

    def press(self, key: str) -> None:
        if key in ("C", "Q", "Esc", "Enter", " "):
            self.app.close(self)
