"""Turns presses and releases into clicks, drags and both-button chords."""

import math
from collections.abc import Callable
from typing import NamedTuple

from programs.records.settings import Switch
from programs.screens.app import App, Guidance
from programs.screens.canvas import Canvas, Spot
from programs.screens.layer import Cell, Layer
from programs.screens.mode import BUTTON_HEIGHT
from vga import Button, Mouse, MouseAction

DOUBLE_CLICK_SECONDS = 0.4
_CHORD_SECONDS = 0.08
"""Where a press acts at once, it still waits this long in case the other button is on its way down."""


class _Press(NamedTuple):
    button: Button
    cell: Cell | None
    when: float


class _Grip(NamedTuple):
    """A press on a card, which may become a drag."""

    screen: Layer
    spot: Spot | None
    cell: Cell
    is_loose: bool
    """The card can be lifted now. A press on any other becomes a drag only by leaving its pile."""

    def is_left_for(self, spot: Spot | None, cell: Cell) -> bool:
        """Return whether the pointer has gone to another spot, or further than a click would slip."""
        has_gone_far = abs(cell[0] - self.cell[0]) > 2 or abs(cell[1] - self.cell[1]) > 1
        is_elsewhere = (spot and spot.key) != (self.spot and self.spot.key)
        return is_elsewhere or (has_gone_far and (self.is_loose or not self.spot))


class ClickReader:
    def __init__(
        self, app: App, frame: Callable[[], Canvas], click: Callable[[Spot | None, Button, Cell], None]
    ) -> None:
        self._app = app
        self._frame = frame
        self._click = click
        self.cell: Cell | None = None
        self._held: set[Button] = set()
        self._press: _Press | None = None
        """A press that has not acted yet."""
        self._grip: _Grip | None = None
        self._dragging = False
        self._changed_screen: _Press | None = None
        self._picked: Spot | None = None
        """A finger has landed on this line among others, and a second tap will take it."""

    @property
    def _acts_on_release(self) -> bool:
        # A press that moved its card at once would leave nothing to drag.
        may_move_card = (
            self._grip is not None and self._grip.is_loose and self._app.sitting.preferences.one_click_moves
        )
        return self._app.look.acts_on_release or self._app.by_touch or may_move_card

    def handle(self, event: Mouse) -> None:
        self._app.by_touch = event.is_finger
        if not (event.is_finger or self._app.is_on(Switch.MOUSE)):  # A phone has no keys to fall back on.
            self._held.clear()  # The click that switched the mouse off may still be down.
            return
        if event.cell != self.cell:
            self._move(event.cell)
        if event.button and event.action is MouseAction.PRESS:
            self._down(event.button)
        elif event.button:
            self._up(event.button)
            self.cell = None if event.is_finger else self.cell

    @property
    def pointed_at(self) -> Cell | None:
        """The cell whose spot is to light up."""
        return self.cell or (self._picked.area[:2] if self._picked and self._app.by_touch else None)

    def cancel(self) -> None:
        """Forget the press that is under way."""
        self._press = self.cell = None
        self._held.clear()
        self._let_go(None)

    def tick(self) -> float | None:
        """Let a press act once no chord has come of it. Return the seconds until then."""
        if self._press is None or self._acts_on_release:
            return None
        left = self._press.when + _CHORD_SECONDS - self._app.now()
        if left > 0:
            return left
        self._act(self._press.cell)
        return 0

    def flush_before_key(self) -> None:
        """A key is coming, and a press that was made before it must act before it."""
        if self._press and not (self._app.look.acts_on_release or self._app.by_touch):
            self._act(self._press.cell)
        self._let_go(None)
        self._changed_screen, self._app.by_touch = None, False

    def _spot_at(self, cell: Cell | None) -> Spot | None:
        return self._frame().spot_near(cell) if cell and self._app.by_touch else self._frame().spot_at(cell)

    def _move(self, cell: Cell | None) -> None:
        self.cell = cell
        spot, screen = self._spot_at(cell), self._app.screens[-1]
        if self._grip and cell and (self._dragging or self._grip.is_left_for(spot, cell)):
            if not self._dragging:
                self._grip.screen.lift(self._grip.spot, self._grip.cell, has_clicked=not self._press)
            self._press, self._dragging = None, True
            self._grip.screen.drag(self._grip.cell, cell)
        if spot and (self._app.look.lights_up or screen.always_lights_up):
            screen.hover(spot)

    def _down(self, button: Button) -> None:
        self._held.add(button)
        self._let_go(None)
        if self._held >= {Button.LEFT, Button.RIGHT}:
            self._held.clear()
            button = Button.MIDDLE
        elif button is Button.LEFT and self.cell:
            screen, spot = self._app.screens[-1], self._spot_at(self.cell)
            is_loose = spot is not None and screen.can_drag(spot)
            if is_loose or (self._acts_on_release and screen.has_card_at(self.cell)):
                self._grip = _Grip(screen, spot, self.cell, is_loose)
        self._press = _Press(button, self.cell, self._app.now())

    def _up(self, button: Button) -> None:
        self._held.discard(button)
        if self._press and self._app.by_touch and self._key_at(self._press.cell) != self._key_at(self.cell):
            self._press = None  # The finger has slid off.
        if self._press and self._press.button in (button, Button.MIDDLE):
            self._act(self.cell if self._app.look.acts_on_release else self._press.cell)
        self._let_go(self.cell)

    def _key_at(self, cell: Cell | None) -> str | None:
        return spot.key if (spot := self._spot_at(cell)) else None

    def _let_go(self, cell: Cell | None) -> None:
        grip, dragging, self._grip, self._dragging = self._grip, self._dragging, None, False
        if grip and dragging:
            grip.screen.drop(self._spot_at(cell), cell)

    def _act(self, cell: Cell | None) -> None:
        press, self._press = self._press, None
        if not (press and cell) or self._ends_double_click(press):
            return
        app, spot = self._app, self._spot_at(cell)
        if spot and app.by_touch and spot != self._picked and self._frame().is_crowded(cell):
            self._picked, app.message = spot, Guidance("Tap it again, if that is the line that you meant")
            app.screens[-1].hover(spot)
            return
        self._picked, before = None, (type(app.screens[-1]), app.program)
        self._click(spot, press.button, cell)
        changed = bool(app.screens) and (type(app.screens[-1]), app.program) != before
        self._changed_screen = press if changed and press.button is Button.LEFT else None

    def _ends_double_click(self, press: _Press) -> bool:
        """The second half of a double-click must not land on the screen that the first half opened."""
        first = self._changed_screen
        if not first or press.when - first.when >= DOUBLE_CLICK_SECONDS:
            return False
        if self._app.by_touch and first.cell and press.cell:
            return math.dist(first.cell, press.cell) <= BUTTON_HEIGHT
        return first[:2] == press[:2]
