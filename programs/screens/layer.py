"""One layer of the stack of screens and boxes, as the loop deals with it."""

from abc import ABC, abstractmethod

from programs.play.activities.activity import Activity, View
from programs.play.events import Event
from programs.screens.canvas import Canvas, Spot
from vga import Button

Cell = tuple[int, int]


class Layer(ABC):
    activity: Activity | None = None
    """The activity that the layer shows, or was opened over. The layer closes with it."""
    is_dialog = True
    """The layer is no part of its activity, so a browser's Back may close it and leave the activity open."""
    is_box = False
    """The layer is drawn over the screen below, and does not hide it."""
    takes_text = False
    """Keys arrive as they were typed, even a question mark. Otherwise letters arrive in upper case."""
    takes_digits = False
    """The keypad gives digits even without NumLock, and so does the top row of any keyboard."""
    lets_through: tuple[str, ...] = ()
    """The keys that a box passes on to the screen below."""
    always_lights_up = False
    """The highlight follows the mouse, even in a program whose other screens ignore it."""
    help_topic = ""
    """The help page to open. If this is empty, the screen below decides."""
    may_copy = False
    """S copies text on this screen. Some browsers allow copying only during the key event."""
    page_of_buttons = 0
    """How often the player has pressed More, to see the buttons that don't fit."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def press(self, key: str) -> None: ...

    @property
    def address(self) -> str:
        """The words by which `reopening.py` can open this layer again: its kind, and then its state."""
        return "box"

    def restore(self, state: list[str]) -> None:
        """Go back to the state that the address had."""
        return

    @property
    def closes_at_a_click_outside(self) -> bool:
        """The boxes at the end of a game stay, since Esc there declines a name or leaves the table."""
        return self.is_box and self.is_dialog

    @property
    def keys_for_page(self) -> tuple[str, ...]:
        """The table's keys that work now. A page may have buttons for them beside the screen."""
        return self.lets_through

    @property
    def view(self) -> View:
        """How well the player can see the activity, while this layer shows it and is on top."""
        return View.CLEAR

    def paste(self, text: str) -> None:
        """Take pasted text. Only a text prompt does."""
        return

    def click(self, spot: Spot | None, button: Button, cell: Cell) -> None:
        if button is Button.LEFT and spot:
            self.press(spot.key)
        elif button is Button.MIDDLE and not self.takes_text:
            self.press("Q")

    def hover(self, spot: Spot) -> None:
        """The mouse has moved onto a spot."""
        return

    def can_drag(self, spot: Spot) -> bool:
        """Return whether a small movement from this spot is enough to begin a drag."""
        return False

    def has_card_at(self, cell: Cell) -> bool:
        """A drag may begin on any card, if only to be told that the card can't move."""
        return False

    def lift(self, spot: Spot | None, cell: Cell, has_clicked: bool) -> None:
        """A drag has begun here. If it began slowly, its press `has_clicked` already."""
        return

    def drag(self, start: Cell, pointer: Cell) -> None:
        return

    def drop(self, target: Spot | None, pointer: Cell | None) -> None:
        """The drag is over. With no `pointer`, it was called off."""
        return

    def resized(self) -> None:
        """The screen has changed between 80 and 40 columns, or has another number of rows."""
        return

    def uncovered(self) -> None:
        """The layers above this one have closed."""
        return

    def tick(self) -> float | None:
        """Catch up with the clock. Return the seconds until the screen will next change by itself."""
        return None

    def show(self, event: Event) -> bool:
        """Show the event if it concerns this layer, and return whether it did."""
        return False

    def closing(self) -> None:
        """The player is ending the program with this layer open."""
        return
