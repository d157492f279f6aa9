"""The menu of games, as the main menu and the BST screen both have it."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from programs.cards.card import parse_cards
from programs.cards.game import Game
from programs.screens.app import App
from programs.screens.canvas import COMMAND_ROW, Border, Canvas, Rect, Spot, key_of, unmarked
from programs.screens.inks import Ink
from programs.screens.screen import BODY, Screen
from programs.screens.setup.opening import open_setup
from programs.screens.table.art import Sprite, draw_sprite

_SETUP_LABEL = "system set&Up"
_TITLE_BOX = Rect(18, 2, 44, 5)
_MENU_LEFT, _MENU_TOP, _MENU_WIDTH = 14, 9, 52
_GAME_WIDTH, _UTILITY_WIDTH = 22, 16
_ORNAMENTS = tuple(
    Sprite(card, x, y)
    for card, (x, y) in zip(
        parse_cards("AS KH QC JD 10S 9H"),
        ((2, 9), (4, 12), (6, 15), (74, 9), (72, 12), (70, 15)),
        strict=True,
    )
)


class Item(NamedTuple):
    label: str
    summary: str
    run: Callable[[], object]


def label_of(game: type[Game]) -> str:
    return game.title.replace(game.menu_key, "&" + game.menu_key, 1)


class Menu(Screen):
    heading: str
    title_ink: Ink
    border: Border

    def __init__(self, app: App, utilities: Sequence[Item]) -> None:
        """The utilities go under the games, three to a row, after system setUp."""
        super().__init__(app)
        setup = Item(_SETUP_LABEL, "Change the colors and the options.", lambda: open_setup(app))
        utilities = (setup, *utilities)
        games = [self.item_for(game) for game in app.program.games]
        self._items = [*games, *utilities]
        self._highlighted = 0
        rows = (len(games) + 1) // 2
        self._rule_row = _MENU_TOP + rows + 3
        self._areas = [
            Rect(
                _MENU_LEFT + 3 + index // rows * (_GAME_WIDTH + 2), _MENU_TOP + 2 + index % rows, _GAME_WIDTH
            )
            for index in range(len(games))
        ] + [
            Rect(_MENU_LEFT + 2 + index % 3 * _UTILITY_WIDTH, self._rule_row + 1 + index // 3, _UTILITY_WIDTH)
            for index in range(len(utilities))
        ]

    @abstractmethod
    def item_for(self, game: type[Game]) -> Item: ...

    def draw_notes(self, canvas: Canvas, box: Rect) -> None:
        """Draw whatever one menu adds to the box of items."""

    def draw(self, canvas: Canvas) -> None:
        program, emblem = self.app.program, self.app.look.emblem
        canvas.clear(BODY, Ink.BACKDROP, "░")
        self.draw_title_bar(canvas, "")
        for sprite in _ORNAMENTS:
            draw_sprite(canvas, sprite)
        canvas.box(_TITLE_BOX, Border.DOUBLE, self.title_ink)
        canvas.centred(_TITLE_BOX.y + 1, f"{emblem}  {' '.join(program.title)}  {emblem}", self.title_ink)
        canvas.centred(_TITLE_BOX.y + 3, self.heading, self.title_ink)
        box = Rect(_MENU_LEFT, _MENU_TOP, _MENU_WIDTH, self._areas[-1].y + 2 - _MENU_TOP)
        canvas.box(box, self.border, Ink.MENU)
        canvas.rule(box, self._rule_row, self.border, Ink.MENU)
        for index, (item, area) in enumerate(zip(self._items, self._areas, strict=True)):
            ink = Ink.HIGHLIGHT if index == self._highlighted else Ink.MENU
            indent = 2 if area.y < self._rule_row else (area.width - len(unmarked(item.label))) // 2
            canvas.clear(area, ink)
            canvas.label(area.x + indent, area.y, item.label, ink)
            canvas.spots.append(Spot(area, key_of(item.label)))
        self.draw_notes(canvas, box)
        self.draw_message_line(canvas, self._items[self._highlighted].summary)
        # The way to the setup must show, whatever colours were saved.
        with canvas.themed(self.app.safe_theme):
            self.draw_command_line(canvas, ())
            hint = f"Type a marked letter, or use the arrows and Enter.  &{key_of(_SETUP_LABEL)} is SetUp."
            canvas.label(1, COMMAND_ROW, hint if self.app.screens[-1] is self else "", Ink.COMMAND)

    def press(self, key: str) -> None:
        if key in ("Down", " ", "Up"):
            self._highlighted = (self._highlighted + (-1 if key == "Up" else 1)) % len(self._items)
        elif key in ("Left", "Right"):
            self._step_sideways(-1 if key == "Left" else 1)
        elif key == "Enter" or self.highlight(key):
            self._items[self._highlighted].run()

    def hover(self, spot: Spot) -> None:
        self.highlight(spot.key)

    def highlight(self, key: str) -> bool:
        keys = [key_of(item.label) for item in self._items]
        if key in keys:
            self._highlighted = keys.index(key)
        return key in keys

    def _step_sideways(self, step: int) -> None:
        """Go to the next item in the row, going round. From a game alone in its row, go to the last game."""
        here = self._areas[self._highlighted]
        row = [index for index, area in enumerate(self._areas) if area.y == here.y]
        if len(row) == 1:
            self._highlighted = len(self.app.program.games) - 1
        else:
            self._highlighted = row[(row.index(self._highlighted) + step) % len(row)]
