"""What the screens and boxes share: the app, and the bars at the top and the foot."""

from collections.abc import Sequence

from programs.screens.app import App
from programs.screens.canvas import COMMAND_ROW, STATUS_ROW, TITLE_ROW, Canvas, Rect
from programs.screens.inks import Ink
from programs.screens.layer import Layer
from vga import COLUMNS, Key

HELP_KEY = "?"
_SIGNS = (HELP_KEY, "/", " ")
"""The commands that are neither letters nor digits."""
POLL_SECONDS = 0.02
"""The time between looks at whether the solver has answered."""
_FRAME_SECONDS = 1 / 60
_SPINNER = "|/-\\"
BODY = Rect(0, TITLE_ROW + 1, COLUMNS, STATUS_ROW - 1)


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

    def draw_title_bar(self, canvas: Canvas, title: str, detail: str = "") -> None:
        canvas.clear_row(TITLE_ROW, Ink.BAR)
        heading = title.upper() + (f" · {detail}" if detail else "")
        if len(self.app.program.title) + 2 <= (COLUMNS - len(heading)) // 2:
            canvas.text(1, TITLE_ROW, self.app.program.title, Ink.BAR)
        canvas.centred(TITLE_ROW, heading, Ink.BAR)
        canvas.text((COLUMNS - len(heading)) // 2, TITLE_ROW, title.upper(), Ink.BAR_KEY)

    def draw_message_line(self, canvas: Canvas, otherwise: str = "") -> None:
        ink = Ink.MESSAGE if self.app.message else Ink.BAR
        canvas.clear_row(STATUS_ROW, ink)
        canvas.centred(STATUS_ROW, (self.app.message or otherwise)[:COLUMNS], ink)

    def draw_command_line(
        self, canvas: Canvas, labels: Sequence[str], block_widths: Sequence[int] = ()
    ) -> None:
        """Draw the commands, and the way to help at the lower right."""
        block_widths = block_widths or (self.app.look.block_width,)
        canvas.clear_row(COMMAND_ROW, Ink.COMMAND)
        if self.app.look.corner_signs:
            canvas.option(COLUMNS - 2, COMMAND_ROW, " &" + HELP_KEY, Ink.COMMAND)
            if labels:
                canvas.commands(Rect(2, COMMAND_ROW, COLUMNS - 4), labels, block_widths=block_widths)
        else:
            row, labels = Rect(1, COMMAND_ROW, COLUMNS - 2), [*labels, f"&{HELP_KEY} Help"]
            canvas.commands(row, labels, block_widths=block_widths, last_at_right=True)
