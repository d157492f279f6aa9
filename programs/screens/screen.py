"""What the screens and boxes share: the app, and the bars at the top and the foot."""

from collections.abc import Sequence

from programs.play.activities.activity import View
from programs.screens.app import App
from programs.screens.canvas import Canvas
from programs.screens.flow import flowed
from programs.screens.inks import Ink
from programs.screens.labels import button_width, rows_of_buttons
from programs.screens.layer import Layer
from programs.screens.mode import TITLE_ROW, Rect
from vga import Key

HELP_KEY, MORE_KEY = "?", "More buttons"
HELP_BUTTON, _MORE_BUTTON = f"Help<{HELP_KEY}>", f"More<{MORE_KEY}>"
_SIGNS = (HELP_KEY, "/", " ")
"""The commands that are neither letters nor digits."""
_FRAME_SECONDS = 1 / 60
_SPINNER = "|/-\\"
_LONGEST_MESSAGE = 6


def until_next_frame(now: float) -> float:
    return _FRAME_SECONDS - now % _FRAME_SECONDS


def spinner(now: float) -> str:
    return _SPINNER[int(now * 8) % len(_SPINNER)]


def soonest(*waits: float | None) -> float | None:
    """Return the shortest of some waits, where None is for ever."""
    return min((wait for wait in waits if wait is not None), default=None)


def as_command(key: str) -> str:
    """Letter case never matters in a command."""
    return key.upper() if len(key) == 1 and key.isascii() else key


def meaning(key: Key, layer: Layer) -> str:
    """Where what was typed is no command, the key's place on a US keyboard counts."""
    if _is_command(key.name) or not _is_command(key.place):
        return key.name
    if layer.takes_text or len(key.name) > 1:
        return key.place if layer.takes_digits and key.place.isdigit() else key.name
    return key.place


def _is_command(character: str) -> bool:
    return len(character) == 1 and character.isascii() and (character.isalnum() or character in _SIGNS)


class Screen(Layer):
    def __init__(self, app: App) -> None:
        self.app = app

    @property
    def view(self) -> View:
        return View.READING if self.app.message else View.CLEAR

    def draw_title_bar(self, canvas: Canvas, title: str, detail: str = "") -> None:
        columns = canvas.mode.columns
        canvas.clear_row(TITLE_ROW, Ink.BAR)
        heading = title.upper() + (f" · {detail}" if detail and len(title + detail) + 3 <= columns else "")
        has_room = len(self.app.program.title) + 2 <= (columns - len(heading)) // 2
        if has_room and not (heading and canvas.mode.has_buttons):
            canvas.text(1, TITLE_ROW, self.app.program.title, Ink.BAR)
        canvas.centred(TITLE_ROW, heading, Ink.BAR)
        canvas.text((columns - len(heading)) // 2, TITLE_ROW, title.upper(), Ink.BAR_KEY)

    def draw_message_line(self, canvas: Canvas, otherwise: str = "") -> None:
        draw_message(
            canvas, self.app.message or otherwise, self.app.message_ink if self.app.message else Ink.BAR
        )

    def draw_command_line(
        self, canvas: Canvas, labels: Sequence[str], block_widths: Sequence[int] = (), has_help: bool = True
    ) -> None:
        """Draw the commands, and the way to help at the lower right."""
        row, block_widths = canvas.mode.commands, block_widths or (self.app.look.block_width,)
        canvas.clear(row, Ink.COMMAND)
        if canvas.mode.has_buttons:
            self._draw_buttons(canvas, [*labels, HELP_BUTTON] if has_help else list(labels))
        elif not has_help:
            canvas.commands(row, labels)
        elif self.app.look.corner_signs:
            canvas.option(row.width - 2, row.y, " &" + HELP_KEY, Ink.COMMAND)
            if labels:
                canvas.commands(Rect(2, row.y, row.width - 4), labels, block_widths=block_widths)
        else:
            row, labels = Rect(1, row.y, row.width - 2), [*labels, f"&{HELP_KEY} Help"]
            canvas.commands(row, labels, block_widths=block_widths, last_at_right=True)

    def _draw_buttons(self, canvas: Canvas, labels: list[str]) -> None:
        """Those that don't fit wait behind More."""
        row = canvas.mode.commands
        if len(rows_of_buttons(labels, row.width)) > 1:
            pages = rows_of_buttons(labels, row.width - button_width(_MORE_BUTTON))
            labels = [*pages[self.page_of_buttons % len(pages)], _MORE_BUTTON]
        canvas.buttons(row, labels, Ink.COMMAND)


def draw_message(canvas: Canvas, text: str, ink: Ink) -> None:
    """Fill the status rows. A text that needs more reaches up over the body."""
    status = canvas.mode.status
    lines = flowed(text, status.width)[:_LONGEST_MESSAGE]
    top = min(status.y, status.bottom - len(lines))
    canvas.clear(Rect(0, top, status.width, status.bottom - top), ink)
    for y, line in enumerate(lines, top):
        canvas.centred(y, line, ink)
