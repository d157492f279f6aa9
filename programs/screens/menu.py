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
from programs.screens.mode import BUTTON_HEIGHT, Rect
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


class _Plan(NamedTuple):
    """Where the parts of a menu lie."""

    title: Rect
    ornaments: Sequence[tuple[int, int]]
    items: list[Rect]
    box: Rect | None = None
    """The box around the items. Buttons need none."""


def _in_lines(games: int, utilities: int) -> _Plan:
    items = Rect(17, 11, 46).in_columns(2, games, gap=2)
    top = max(area.y for area in items) + 3
    items += [Rect(16 + n % 3 * 16, top + n // 3, 16) for n in range(utilities)]
    ornaments = (2, 9), (4, 12), (6, 15), (74, 9), (72, 12), (70, 15)
    return _Plan(Rect(18, 2, 44, _TITLE_HEIGHT), ornaments, items, Rect(14, 9, 52, items[-1].y - 7))


def _in_buttons(body: Rect, games: int, utilities: int) -> _Plan:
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
    return _Plan(title, [(x, title.bottom + 2) for x in lefts], items)


class Menu(Screen):
    heading: str
    title_ink: Ink
    border: Border

    def __init__(self, app: App, utilities: Sequence[Item]) -> None:
        """The utilities go under the games, after system setUp."""
        super().__init__(app)
        setup = Item(_SETUP_LABEL, "Change the colors and the options.", lambda: open_setup(app))
        utilities = (setup, *utilities)
        games = [self.item_for(game) for game in app.program.games]
        self._items = [*games, *utilities]
        self._highlighted = 0

    @property
    def plan(self) -> _Plan:
        mode, games = self.app.mode, len(self.app.program.games)
        counts = games, len(self._items) - games
        return _in_buttons(mode.body, *counts) if mode.has_buttons else _in_lines(*counts)

    def buttons(self) -> tuple[str, ...]:
        """In forty columns the menu has no box, so these buttons replace the commands that are written on its
        edge.
        """
        return ()

    @abstractmethod
    def item_for(self, game: type[Game]) -> Item: ...

    def draw(self, canvas: Canvas) -> None:
        program, emblem, plan = self.app.program, self.app.look.emblem, self.plan
        canvas.clear(canvas.mode.body, Ink.BACKDROP, "░")
        self.draw_title_bar(canvas, "")
        for card, corner in zip(_ORNAMENTS, plan.ornaments, strict=False):
            draw_sprite(canvas, Sprite(card, *corner))
        canvas.box(plan.title, Border.DOUBLE, self.title_ink)
        canvas.centred(plan.title.y + 1, f"{emblem}  {' '.join(program.title)}  {emblem}", self.title_ink)
        canvas.centred(plan.title.y + 3, self.heading, self.title_ink)
        if plan.box:
            canvas.box(plan.box, self.border, Ink.MENU)
            canvas.rule(plan.box, plan.items[len(program.games)].y - 1, self.border, Ink.MENU)
        for index, (item, area) in enumerate(zip(self._items, plan.items, strict=True)):
            indent = 2 if index < len(program.games) else (area.width - len(unmarked(item.label))) // 2
            canvas.item(
                area, item.label, Ink.HIGHLIGHT if index == self._highlighted else Ink.MENU, "", indent
            )
        self.draw_message_line(canvas, self._items[self._highlighted].summary)
        # The way to the setup must show, whatever colours were saved.
        with canvas.themed(self.app.safe_theme):
            self.draw_command_line(canvas, () if plan.box else self.buttons())
            if plan.box and self.app.screens[-1] is self:
                hint = (
                    f"Type a marked letter, or use the arrows and Enter.  &{key_of(_SETUP_LABEL)} is SetUp."
                )
                canvas.label(1, canvas.mode.commands.y, hint, Ink.COMMAND)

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
        areas = self.plan.items
        here = areas[self._highlighted]
        row = [index for index, area in enumerate(areas) if area.y == here.y]
        if len(row) == 1:
            self._highlighted = len(self.app.program.games) - 1
        else:
            self._highlighted = row[(row.index(self._highlighted) + step) % len(row)]
