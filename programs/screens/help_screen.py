"""Shows the help pages."""

import textwrap
from collections.abc import Callable
from typing import NamedTuple

from programs.cards.layout import CARD_HEIGHT, Place, Spread, columns
from programs.help.pages import BULLET, Example, Page, Paragraph, pages_of
from programs.screens.app import App
from programs.screens.canvas import Canvas
from programs.screens.inks import Ink
from programs.screens.mode import Mode, Rect
from programs.screens.screen import Screen
from programs.screens.table.view import draw_layout

_MARGIN, _KEY_WIDTH, _WIDEST = 13, 7, 76
_STEPS = dict.fromkeys(("F", "Right", "Down", "PageDown", " ", "Enter"), 1)
_STEPS |= dict.fromkeys(("B", "Left", "Up", "PageUp"), -1)


class _Block(NamedTuple):
    """Part of a page, which is never split."""

    height: int
    draw: Callable[[Canvas, int], None]
    """This takes the top row."""


class HelpScreen(Screen):
    stops_clock = True

    def __init__(self, app: App, topic: str) -> None:
        super().__init__(app)
        self._pages = pages_of(app.program.name)
        self._index = [page.topic for page in self._pages].index(topic)
        self._part = 0

    @property
    def _parts(self) -> list[list[_Block]]:
        return parts_of(self._pages[self._index], self.app.mode)

    def resized(self) -> None:
        self._part = min(self._part, len(self._parts) - 1)

    def draw(self, canvas: Canvas) -> None:
        body, status, parts = canvas.mode.body, canvas.mode.status, self._parts
        self.draw_title_bar(canvas, "Help")
        canvas.clear(body, Ink.MENU)
        title = f" {self._pages[self._index].title.upper()} "
        canvas.centred(body.y, title.center(_text_area(canvas.mode).width, "─"), Ink.MENU_KEY)
        y = body.y + 1
        for block in parts[self._part]:
            block.draw(canvas, y)
            y += block.height
        canvas.clear(status, Ink.BAR)
        part = f", part {self._part + 1} of {len(parts)}" if len(parts) > 1 else ""
        canvas.text(1, status.y, f"Page {self._index + 1} of {len(self._pages)}{part}", Ink.BAR)
        next_title = self._pages[(self._index + 1) % len(self._pages)].title
        following = f"Forward: {'the rest of this page' if self._part + 1 < len(parts) else next_title} "
        canvas.text(status.width - len(following), status.bottom - 1, following, Ink.BAR)
        self.draw_command_line(canvas, ["&Forward", "&Backward", "&Glossary", "&Quit"], has_help=False)

    def press(self, key: str) -> None:
        if step := _STEPS.get(key):
            self._part += step
            if not 0 <= self._part < len(self._parts):
                self._index = (self._index + step) % len(self._pages)
                self._part = 0 if step > 0 else len(self._parts) - 1
        elif key in ("G", "Home"):
            self._index = self._part = 0
        elif key in ("Q", "Esc"):
            self.app.close(self)


def _text_area(mode: Mode) -> Rect:
    return mode.centred(min(_WIDEST, mode.columns - 2), mode.body.height - 1)


def parts_of(page: Page, mode: Mode) -> list[list[_Block]]:
    """Cut a page into the screenfuls that it needs."""
    area = _text_area(mode)
    parts: list[list[_Block]] = [[]]
    for item in page.items:
        block = _example(item, area) if isinstance(item, Example) else _paragraph(item, area)
        if sum(other.height for other in parts[-1]) + block.height > area.height:
            parts.append([])
        if parts[-1] or not isinstance(item, Paragraph) or item.text:
            parts[-1].append(block)
    return parts


def _paragraph(paragraph: Paragraph, area: Rect) -> _Block:
    """Without room for a margin, a heading has a row of its own."""
    heading, key, text = paragraph
    margin = _MARGIN if area.width == _WIDEST else 0
    above = int(bool(heading) and not margin)
    left = margin + (2 if key == BULLET else _KEY_WIDTH if key else 0)
    lines = textwrap.wrap(text, area.width - left) or [""]

    def draw(canvas: Canvas, top: int) -> None:
        canvas.text(area.x, top, heading, Ink.MENU_KEY)
        canvas.text(area.x + margin, top + above, key, Ink.MENU_KEY)
        for y, line in enumerate(lines, top + above):
            canvas.text(area.x + left, y, line, Ink.MENU)

    return _Block(above + len(lines), draw)


def _example(example: Example, area: Rect) -> _Block:
    titled, count = any(title for title, _ in example.piles), len(example.piles)
    room = CARD_HEIGHT + max(sum(1 + card.face_up for card in cards[:-1]) for _, cards in example.piles)
    lefts = columns(count, min(8, area.width // count), area.x + area.width // 2)

    def draw(canvas: Canvas, top: int) -> None:
        canvas.clear(Rect(area.x, top, area.width, titled + room), Ink.TABLE)
        places = (
            Place(cards, x, top + titled, title=title and "&" + title, spread=Spread.DOWN, room=room)
            for (title, cards), x in zip(example.piles, lefts, strict=True)
        )
        draw_layout(canvas, places, example.lit)

    return _Block(titled + room, draw)
