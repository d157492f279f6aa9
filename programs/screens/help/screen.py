"""Shows the help pages."""

from programs.cards.layout import CARD_HEIGHT, Place, Spread, columns
from programs.screens.app import App
from programs.screens.canvas import COMMAND_ROW, STATUS_ROW, Canvas, Rect
from programs.screens.help.pages import MARGIN, WIDTH, Example, Page, pages_of
from programs.screens.inks import Ink
from programs.screens.screen import BODY, Screen
from programs.screens.table.view import draw_layout
from vga import COLUMNS

_LEFT = (COLUMNS - WIDTH) // 2
_STEPS = dict.fromkeys(("F", "Right", "Down", "PageDown", " ", "Enter"), 1)
_STEPS |= dict.fromkeys(("B", "Left", "Up", "PageUp"), -1)


class Help(Screen):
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
    """Returns the first row that the page leaves free."""
    canvas.clear(BODY, Ink.MENU)
    canvas.centred(BODY.y, f" {page.title.upper()} ".center(WIDTH, "─"), Ink.MENU_KEY)
    y = BODY.y + 1
    for item in page.items:
        if isinstance(item, Example):
            y += _draw_example(canvas, item, y)
        else:
            canvas.text(_LEFT, y, item.heading, Ink.MENU_KEY)
            canvas.text(_LEFT + MARGIN, y, item.text, Ink.MENU)
            canvas.text(_LEFT + MARGIN, y, item.key, Ink.MENU_KEY)
            y += 1
    return y


def _draw_example(canvas: Canvas, example: Example, top: int) -> int:
    """Returns its height."""
    titled = any(title for title, _ in example.piles)
    room = CARD_HEIGHT + max(sum(1 + card.face_up for card in cards[:-1]) for _, cards in example.piles)
    canvas.clear(Rect(_LEFT, top, WIDTH, titled + room), Ink.TABLE)
    places = (
        Place(cards, x, top + titled, title=title and "&" + title, spread=Spread.DOWN, room=room)
        for (title, cards), x in zip(example.piles, columns(len(example.piles), 8), strict=True)
    )
    draw_layout(canvas, places, example.lit)
    return titled + room
