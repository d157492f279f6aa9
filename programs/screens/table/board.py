"""The cards of a game, a lesson or a puzzle: it draws them, and tells play what is clicked and dragged."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from programs.cards.layout import Place
from programs.play import events
from programs.play.activities.activity import View
from programs.play.activities.at_table import AtTable
from programs.play.commands import Click, Command, DoubleClick, Lift, PutBack, PutDown
from programs.screens import sounds
from programs.screens.app import App
from programs.screens.canvas import Canvas, Spot
from programs.screens.inks import Ink
from programs.screens.layer import Cell
from programs.screens.mouse import DOUBLE_CLICK_SECONDS
from programs.screens.screen import Screen
from programs.screens.table.bars import prompt_for
from programs.screens.table.caption import Caption
from programs.screens.table.scene import Scene
from programs.screens.table.view import layout_in, places_of
from vga import Button


class _LastClick(NamedTuple):
    key: str = ""
    when: float = 0.0
    moved_cards: bool = False
    is_one_click_move: bool = False


class Board(Screen):
    takes_digits = True
    is_dialog = False

    def __init__(self, app: App, table: AtTable) -> None:
        super().__init__(app)
        self.activity = self._table = table
        self.game, self.reader = table.game, table.reader
        self.help_topic = table.game.name
        self.scene = Scene(app, table.playing, table.reader)
        self._last_click = _LastClick()

    @abstractmethod
    def take_key(self, key: str) -> None: ...

    @property
    def places(self) -> list[Place]:
        return places_of(layout_in(self.app.mode, self.game, self._table.playing.position))

    @property
    def prompts(self) -> Sequence[str]:
        return self.game.prompts or self.app.look.prompts

    @property
    def prompt(self) -> str:
        return prompt_for(self.prompts, self.reader.source, self.reader.digit)

    @property
    def has_half_a_move(self) -> bool:
        return bool(self.reader.source or self.reader.digit)

    def draw_cards(self, canvas: Canvas, caption: Caption | None = None) -> None:
        canvas.clear(canvas.mode.body, Ink.TABLE)
        self.scene.draw(canvas, caption)

    def send(self, command: Command) -> None:
        self.scene.settle()
        self.app.send(command)

    def press(self, key: str) -> None:
        self._last_click = _LastClick()
        self.scene.settle()
        self.take_key(key)

    def click_felt(self) -> None:
        self.scene.settle()

    def click(self, spot: Spot | None, button: Button, cell: Cell) -> None:
        settings = self.app.settings
        if button is not Button.LEFT:
            self.press(settings.right_button if button is Button.RIGHT else settings.middle_button)
        elif (key := self._key_at(spot, cell)) or self.has_card_at(cell):
            self._click_on(key, cell, is_command=bool(spot and key and not spot.is_pile))
        else:
            self.click_felt()

    def _click_on(self, key: str, cell: Cell, is_command: bool) -> None:
        now, last, playing = self.app.now(), self._last_click, self._table.playing
        is_second = key == last.key and now - last.when < DOUBLE_CLICK_SECONDS
        if is_second and last.is_one_click_move:
            return  # A double-click from habit must not move the next card too.
        before, card = playing.position, self.scene.card_at(key, cell)
        picks = not self.reader.source and self.reader.can_lift(before, key)
        if is_second and key and key == self.reader.source:
            self.send(DoubleClick(key, card))
        elif is_command:
            self.press(key)
        else:
            self.send(Click(key, card))
        moved = playing.position != before
        self._last_click = _LastClick(key, now, moved, picks and moved)

    def _key_at(self, spot: Spot | None, cell: Cell) -> str:
        """A finger's near miss counts, but not when it has landed on another card."""
        return spot.key if spot and (spot.area.holds(cell) or not self.has_card_at(cell)) else ""

    def has_card_at(self, cell: Cell) -> bool:
        return self._table.takes_moves and self.scene.card_at("", cell) is not None

    def can_drag(self, spot: Spot) -> bool:
        table = self._table
        return spot.is_pile and table.takes_moves and self.reader.can_lift(table.playing.position, spot.key)

    def lift(self, spot: Spot | None, cell: Cell, has_clicked: bool) -> None:
        if not (has_clicked and self._last_click.moved_cards):
            key = self._key_at(spot, cell)
            self.app.message, self._last_click = "", _LastClick()
            self.send(Lift(key, self.scene.card_at(key, cell, or_top=True)))

    def drag(self, start: Cell, pointer: Cell) -> None:
        self.scene.carry(start, pointer)

    def drop(self, target: Spot | None, pointer: Cell | None) -> None:
        if self.scene.is_carrying:
            key = target.key if target and target.is_pile else ""
            self.send(PutDown(key, self.scene.card_at(key, pointer)) if pointer else PutBack())
        self.scene.put_down()

    def resized(self) -> None:
        self.scene.land()

    @property
    def view(self) -> View:
        return View.MOVING if self.scene.tick() is not None else super().view

    def tick(self) -> float | None:
        return self.scene.tick()

    def show(self, event: events.Event) -> bool:
        match event:
            case events.Changed(before, _, move):
                self.scene.float_from(before, move)
                self.app.sound(sounds.BLEEPS if self._table.playing.won else sounds.SNAP)
            case events.Refused():
                self.app.sound(sounds.BEEP)
            case _:
                return isinstance(event, events.NoteShown)
        return True
