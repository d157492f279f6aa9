"""One layer of the stack of screens and boxes, as the loop deals with it."""

from abc import ABC, abstractmethod

from programs.play.events import Event
from programs.screens.canvas import Canvas, Spot
from vga import Button


class Layer(ABC):
    is_box = False
    """It is drawn over the screen below."""
    takes_text = False
    """Keys arrive as typed, ? included. Otherwise letters arrive in upper case."""
    takes_digits = False
    """The keypad gives digits even without NumLock, and so does the top row of any keyboard."""
    stops_clock = False
    lets_through: tuple[str, ...] = ()
    """The keys that a box still lets go to the screen below."""
    always_lights_up = False
    """The highlight follows the mouse even in a program whose other screens stay as they are."""
    help_topic = ""
    """The help page to open. If this is empty, the screen below decides."""
    is_dialog = True
    """Esc closes it and loses nothing, so a browser's Back may do the same."""
    may_copy = False
    """Its S copies a text, which some browsers allow only if they are told at the key."""
    page_of_buttons = 0
    """How often the player has asked for more of its buttons."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def press(self, key: str) -> None: ...

    def paste(self, text: str) -> None:
        """Take pasted text. Only a text prompt does."""
        return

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

    def lift(self, source: Spot) -> None:
        """A drag has begun before its press could act as a click."""
        return

    def drag(self, source: Spot, start: tuple[int, int], pointer: tuple[int, int]) -> None:
        """The mouse was pressed on `source` at `start`, has left it, and is now at `pointer`."""
        return

    def drop(self, source: Spot, target: Spot | None, pointer: tuple[int, int] | None) -> None:
        """The drag is over."""
        return

    def resized(self) -> None:
        """The app has another mode."""
        return

    def tick(self) -> float | None:
        """Catch up with the clock. Return the seconds until the screen will next change by itself."""
        return None

    def show(self, event: Event) -> bool:
        """Show an event that is this layer's own affair, and return whether it was one."""
        return False

    def closing(self) -> None:
        """The player is ending the program with this layer open."""
        return
