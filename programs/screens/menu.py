"""The menu of games, as the main menu and the BST screen both have it."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from programs.cards.card import parse_cards
from programs.cards.game import Game
from programs.cards.layout import CARD_HEIGHT, narrow_columns
from programs.screens.app import App
from programs.screens.canvas import Border, Canvas, Spot
from programs.screens.inks import Ink
from programs.screens.labels import key_of, unmarked
from programs.screens.menu_box import is_under_a_menu_box
from programs.screens.mode import BUTTON_HEIGHT, Mode, Rect
from programs.screens.screen import Screen
from programs.screens.setup.opening import open_setup
from programs.screens.table.art import Sprite, draw_sprite

_SETUP_LABEL = "system set&Up"
_TITLE_HEIGHT = 5
_ORNAMENTS = parse_cards("AS KH QC JD 10S 9H")


class Item(NamedTuple):
    label: str
    summary: str
    run: Callable[[], object]


def label_of(game: type[Game]) -> str:
    return game.title.replace(game.menu_key, "&" + game.menu_key, 1)


class Plan(NamedTuple):
    """Where the parts of a menu lie."""

    title: Rect
    ornaments: Sequence[tuple[int, int]]
    items: list[Rect]
    box: Rect | None = None
    """The box around the items. Buttons need none."""


def _in_lines(mode: Mode, games: int, utilities: int) -> Plan:
    """Three utilities share a row, and a fourth has the middle of the next."""
    title_row, box_row, margin = (2, 9, 2) if mode.pitch == 1 else (1, 6, 1)
    items = mode.items(Rect(17, box_row + margin, 46), 2, games, gap=2)
    top = max(area.y for area in items) + 3
    items += [*(Rect(16 + n * 16, top, 16) for n in range(3)), Rect(29, top + mode.pitch, 22)][:utilities]
    ornaments = (2, 9), (4, 12), (6, 15), (74, 9), (72, 12), (70, 15)
    box = Rect(14, box_row, 52, items[-1].y + 2 - box_row)
    return Plan(Rect(18, title_row, 44, _TITLE_HEIGHT), ornaments, items, box)


def _in_buttons(body: Rect, games: int, utilities: int) -> Plan:
    """The buttons lie at the foot, under the thumb. The cards show where there is room above them."""
    lower = body.bottom - BUTTON_HEIGHT * -(-utilities // 2)
    upper = lower - 1 - BUTTON_HEIGHT * -(-games // 2)
    items = []
    for top, count in ((upper, games), (lower, utilities)):
        areas = Rect(0, top, body.width, BUTTON_HEIGHT).in_columns(2, count)
        if count % 2:
            areas[count // 2] = areas[count // 2]._replace(width=body.width)
        items += areas
    spare = upper - body.y - _TITLE_HEIGHT
    lefts = narrow_columns(len(_ORNAMENTS)) if spare >= CARD_HEIGHT + 3 else ()
    title = Rect(1, body.y + (spare - (CARD_HEIGHT + 2) * bool(lefts)) // 2, body.width - 2, _TITLE_HEIGHT)
    return Plan(title, [(x, title.bottom + 2) for x in lefts], items)


class Menu(Screen):
    heading: str
    title_ink: Ink
    border: Border

    def __init__(self, app: App, utilities: Sequence[Item], addition: Item) -> None:
        """The utilities go under the games, after system setUp. The `addition` is none of 1993."""
        super().__init__(app)
        setup = Item(_SETUP_LABEL, "Change the colors and the options.", lambda: open_setup(app))
        self._utilities, self._addition = (setup, *utilities), addition
        self._chosen = 0

    @property
    def games(self) -> Sequence[type[Game]]:
        return self.app.program.games

    @property
    def _items(self) -> list[Item]:
        additions = [self._addition] if self.app.shows_additions else []
        return [*map(self.item_for, self.games), *self._utilities, *additions]

    @property
    def _highlighted(self) -> int:
        return min(self._chosen, len(self._items) - 1)

    @property
    def plan(self) -> Plan:
        mode, games = self.app.mode, len(self.app.program.games)
        counts = games, len(self._items) - games
        return _in_buttons(mode.body, *counts) if mode.has_buttons else _in_lines(mode, *counts)

    def commands(self) -> tuple[str, ...]:
        """Return the labels of the bottom line."""
        return ()

    @abstractmethod
    def item_for(self, game: type[Game]) -> Item: ...

    def draw(self, canvas: Canvas) -> None:
        app, plan, shows_items = self.app, self.plan, not is_under_a_menu_box(self)
        canvas.clear(canvas.mode.body, Ink.BACKDROP, "░")
        self.draw_title_bar(canvas, "")
        for card, corner in zip(_ORNAMENTS, plan.ornaments, strict=False):
            draw_sprite(canvas, Sprite(card, *corner))
        if shows_items:
            self.draw_items(canvas, plan)
        summary = self._items[self._highlighted].summary
        self.draw_message_line(canvas, summary if shows_items and app.shows_additions else "")
        # The way to the setup must show, whatever colours were saved.
        setup = ["set&Up"] if plan.box and app.theme.signature != app.safe_theme.signature else []
        with canvas.themed(app.safe_theme):
            self.draw_command_line(canvas, (*self.commands(), *setup), (3,))

    def draw_items(self, canvas: Canvas, plan: Plan) -> None:
        program, emblem, highlighted = self.app.program, self.app.look.emblem, self._highlighted
        canvas.box(plan.title, Border.DOUBLE, self.title_ink)
        canvas.centred(plan.title.y + 1, f"{emblem}  {' '.join(program.title)}  {emblem}", self.title_ink)
        canvas.centred(plan.title.y + 3, self.heading, self.title_ink)
        if plan.box:
            canvas.box(plan.box, self.border, Ink.MENU)
            canvas.rule(plan.box, plan.items[len(program.games)].y - 1, self.border, Ink.MENU)
        for index, (item, area) in enumerate(zip(self._items, plan.items, strict=True)):
            indent = 2 if index < len(program.games) else (area.width - len(unmarked(item.label))) // 2
            canvas.item(area, item.label, Ink.HIGHLIGHT if index == highlighted else Ink.MENU, "", indent)

    def press(self, key: str) -> None:
        if key in ("Down", " ", "Up"):
            self._chosen = (self._highlighted + (-1 if key == "Up" else 1)) % len(self._items)
        elif key in ("Left", "Right"):
            self._step_sideways(-1 if key == "Left" else 1)
        elif key == "Enter" or self.highlight(key):
            self._items[self._highlighted].run()
        elif key == key_of(self._addition.label):
            self._addition.run()

    def hover(self, spot: Spot) -> None:
        self.highlight(spot.key)

    def highlight(self, key: str) -> bool:
        keys = [key_of(item.label) for item in self._items]
        if key in keys:
            self._chosen = keys.index(key)
        return key in keys

    def _step_sideways(self, step: int) -> None:
        """Go to the next item in the row, going round. From a game alone in its row, go to the last game."""
        areas = self.plan.items
        here = areas[self._highlighted]
        row = [index for index, area in enumerate(areas) if area.y == here.y]
        if len(row) == 1:
            self._chosen = len(self.app.program.games) - 1
        else:
            self._chosen = row[(row.index(self._highlighted) + step) % len(row)]
