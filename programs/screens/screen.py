"""What every screen and box provides."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from programs.screens.canvas import COMMAND_ROW, STATUS_ROW, TITLE_ROW, Canvas, Rect, Spot
from programs.screens.inks import Ink
from vga import COLUMNS, Button

if TYPE_CHECKING:
    from programs.screens.app import App

HELP_KEY = "?"
_FRAME_SECONDS = 1 / 60
BODY = Rect(0, TITLE_ROW + 1, COLUMNS, STATUS_ROW - 1)


def until_next_frame(now: float) -> float:
    return _FRAME_SECONDS - now % _FRAME_SECONDS


def soonest(*waits: float | None) -> float | None:
    """The shortest of some waits, where None is for ever."""
    return min((wait for wait in waits if wait is not None), default=None)


def as_command(key: str) -> str:
    """Letter case never matters in a command."""
    return key.upper() if len(key) == 1 and key.isascii() else key


class Screen(ABC):
    is_box = False
    """It is drawn over the screen below."""
    takes_text = False
    """Keys arrive as typed, ? included. Otherwise letters arrive in upper case."""
    stops_clock = False
    always_lights_up = False
    """Its highlight follows the mouse even in a program whose other screens stay as they are."""
    help_topic = ""
    """The help page to open. If empty, that of the screen below."""

    def __init__(self, app: "App") -> None:
        self.app = app

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def press(self, key: str) -> None: ...

    def click(self, spot: Spot | None, button: Button) -> None:
        if button is Button.LEFT and spot:
            self.press(spot.key)
        elif button is Button.MIDDLE and not self.takes_text:
            self.press("Q")

    def hover(self, spot: Spot) -> None:
        """The mouse has moved onto a spot."""
        return

    def can_drag(self, spot: Spot) -> bool:
        return False

    def drag(self, source: Spot, target: Spot | None) -> None:
        """The mouse has left `source` with its button down and, if there is a `target`, let go there."""
        return

    def tick(self) -> float | None:
        """Catch up with the clock. Returns the seconds until the screen will next change by itself."""
        return None

    def closing(self) -> None:
        """The program is ending with this screen open."""
        return

    def draw_title_bar(self, canvas: Canvas, title: str) -> None:
        canvas.clear_row(TITLE_ROW, Ink.BAR)
        canvas.text(1, TITLE_ROW, self.app.program.title, Ink.BAR)
        canvas.centred(TITLE_ROW, title.upper(), Ink.BAR_KEY)

    def draw_message_line(self, canvas: Canvas, otherwise: str = "") -> None:
        ink = Ink.MESSAGE if self.app.message else Ink.BAR
        canvas.clear_row(STATUS_ROW, ink)
        canvas.centred(STATUS_ROW, (self.app.message or otherwise)[:COLUMNS], ink)

    def draw_command_line(
        self, canvas: Canvas, labels: Sequence[str], block_widths: Sequence[int] = ()
    ) -> None:
        """The commands, and the way to help at the lower right."""
        block_widths = block_widths or (self.app.program.block_width,)
        canvas.clear_row(COMMAND_ROW, Ink.COMMAND)
        if self.app.program.corner_signs:
            canvas.option(COLUMNS - 2, COMMAND_ROW, " &" + HELP_KEY, Ink.COMMAND)
            if labels:
                canvas.commands(Rect(2, COMMAND_ROW, COLUMNS - 4), labels, block_widths=block_widths)
        else:
            row, labels = Rect(1, COMMAND_ROW, COLUMNS - 2), [*labels, f"&{HELP_KEY} Help"]
            canvas.commands(row, labels, block_widths=block_widths, last_at_right=True)
