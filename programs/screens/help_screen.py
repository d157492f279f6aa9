"""Shows the help pages."""

import textwrap

from programs.cards.layout import CARD_HEIGHT, Place, Spread, columns
from programs.help.pages import BULLET, Example, Page, Paragraph, pages_of
from programs.screens.app import App
from programs.screens.canvas import COMMAND_ROW, STATUS_ROW, Canvas, Rect
from programs.screens.inks import Ink
from programs.screens.screen import BODY, Screen
from programs.screens.table.view import draw_layout
from vga import COLUMNS

_MARGIN, _KEY_WIDTH, _WIDTH = 13, 7, 76
_LEFT = (COLUMNS - _WIDTH) // 2
_STEPS = dict.fromkeys(("F", "Right", "Down", "PageDown", " ", "Enter"), 1)
_STEPS |= dict.fromkeys(("B", "Left", "Up", "PageUp"), -1)


class HelpScreen(Screen):
    stops_clock = True

    def __init__(self, app: App, topic: str) -> None:
        super().__init__(app)
        self._pages = pages_of(app.program.name)
        self._index = [page.topic for page in self._pages].index(topic)

    def draw(self, canvas: Canvas) -> None:
        self.draw_title_bar(canvas, "Help")
        draw_page(canvas, self._pages[self._index])
        canvas.clear_row(STATUS_ROW, Ink.BAR)
        canvas.text(1, STATUS_ROW, f"Page {self._index + 1} of {len(self._pages)}", Ink.BAR)
        following = f"Forward: {self._pages[(self._index + 1) % len(self._pages)].title} "
        canvas.text(COLUMNS - len(following), STATUS_ROW, following, Ink.BAR)
        canvas.clear_row(COMMAND_ROW, Ink.COMMAND)
        canvas.commands(Rect(0, COMMAND_ROW, COLUMNS), ["&Forward", "&Backward", "&Glossary", "&Quit"])

    def press(self, key: str) -> None:
        if key in _STEPS:
            self._index = (self._index + _STEPS[key]) % len(self._pages)
        elif key in ("G", "Home"):
            self._index = 0
        elif key in ("Q", "Esc"):
            self.app.close(self)


def draw_page(canvas: Canvas, page: Page) -> int:
    """Return the first row that the page leaves free."""
    canvas.clear(BODY, Ink.MENU)
    canvas.centred(BODY.y, f" {page.title.upper()} ".center(_WIDTH, "─"), Ink.MENU_KEY)
    y = BODY.y + 1
    for item in page.items:
        y += _draw_example(canvas, item, y) if isinstance(item, Example) else _draw_paragraph(canvas, item, y)
    return y


def _draw_paragraph(canvas: Canvas, paragraph: Paragraph, top: int) -> int:
    """Return its height."""
    heading, key, text = paragraph
    left = _MARGIN + (2 if key == BULLET else _KEY_WIDTH if key else 0)
    lines = textwrap.wrap(text, _WIDTH - left) or [""]
    canvas.text(_LEFT, top, heading, Ink.MENU_KEY)
    canvas.text(_LEFT + _MARGIN, top, key, Ink.MENU_KEY)
    for y, line in enumerate(lines, top):
        canvas.text(_LEFT + left, y, line, Ink.MENU)
    return len(lines)


def _draw_example(canvas: Canvas, example: Example, top: int) -> int:
    """Return its height."""
    titled = any(title for title, _ in example.piles)
    room = CARD_HEIGHT + max(sum(1 + card.face_up for card in cards[:-1]) for _, cards in example.piles)
    canvas.clear(Rect(_LEFT, top, _WIDTH, titled + room), Ink.TABLE)
    places = (
        Place(cards, x, top + titled, title=title and "&" + title, spread=Spread.DOWN, room=room)
        for (title, cards), x in zip(example.piles, columns(len(example.piles), 8), strict=True)
    )
    draw_layout(canvas, places, example.lit)
    return titled + room
