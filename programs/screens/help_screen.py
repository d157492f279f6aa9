"""Shows the help pages."""

import textwrap

from programs.cards.game import Game
from programs.cards.layout import CARD_HEIGHT, Place, Spread, columns
from programs.help.lessons import has_lesson
from programs.help.pages import BULLET, Example, Page, Paragraph, pages_of, pages_on
from programs.play.commands import OpenLesson
from programs.screens.app import App
from programs.screens.blocks import Block, draw_column, in_columns
from programs.screens.canvas import Canvas
from programs.screens.extras.options import StyleBox
from programs.screens.help_index import HelpIndex
from programs.screens.inks import Ink
from programs.screens.mode import Mode, Rect
from programs.screens.screen import Screen
from programs.screens.table.view import draw_layout

_MARGIN, _KEY_WIDTH, _WIDEST = 13, 7, 76
_STEPS = dict.fromkeys(("F", "Right", "Down", "PageDown", " ", "Enter"), 1)
_STEPS |= dict.fromkeys(("B", "Left", "Up", "PageUp"), -1)


class HelpScreen(Screen):
    def __init__(self, app: App, topic: str) -> None:
        super().__init__(app)
        self._topic = topic
        self._index = self._part = 0
        self._load_pages()

    def _load_pages(self) -> None:
        """The page that was asked for is there, even if the style or the usual order leaves it out."""
        program, self._has_additions = self.app.program.name, self.app.shows_additions
        self._pages = pages_of(program, is_1993=not self._has_additions)
        if all(page.topic != self._topic for page in self._pages):
            self._pages += tuple(pages_on(program, self._topic))
        self.turn_to(self._topic)

    def uncovered(self) -> None:
        if self._has_additions != self.app.shows_additions:
            self._load_pages()

    @property
    def _parts(self) -> list[list[Block]]:
        return parts_of(self._pages[self._index], self.app.mode)

    @property
    def address(self) -> str:
        return f"help {self._index} {self._part}"

    def restore(self, state: list[str]) -> None:
        self._index, self._part = int(state[0]) % len(self._pages), int(state[1])
        self.resized()

    def resized(self) -> None:
        self._part = min(self._part, len(self._parts) - 1)

    def draw(self, canvas: Canvas) -> None:
        body, status, parts = canvas.mode.body, canvas.mode.status, self._parts
        self.draw_title_bar(canvas, "Help")
        canvas.clear(body, Ink.MENU)
        title = f" {self._pages[self._index].title.upper()} "
        canvas.centred(body.y, title.center(_text_area(canvas.mode).width, "─"), Ink.MENU_KEY)
        draw_column(canvas, parts[self._part], _text_area(canvas.mode).x, body.y + 1)
        canvas.clear(status, Ink.BAR)
        part = f", part {self._part + 1} of {len(parts)}" if len(parts) > 1 else ""
        canvas.text(1, status.y, f"Page {self._index + 1} of {len(self._pages)}{part}", Ink.BAR)
        next_title = self._pages[(self._index + 1) % len(self._pages)].title
        following = f"Forward: {'the rest of this page' if self._part + 1 < len(parts) else next_title} "
        canvas.text(status.width - len(following), status.bottom - 1, following, Ink.BAR)
        labels, extras = (
            ["&Forward", "&Backward", "&Glossary", "&Quit"],
            ["&Index", *(["&Lesson"] if self._game else [])] if self.app.shows_additions else ["&Style"],
        )
        if canvas.mode.has_buttons:  # The index leads to the glossary.
            labels = ["◄<PageUp>", "►<PageDown>", *extras, "&Quit"]
        else:  # The command line is as the manuals draw it.
            for x, label in zip((18, 27), extras, strict=False):
                canvas.option(x, status.y, f" {label} ", Ink.MENU)
        self.draw_command_line(canvas, labels, has_help=False)

    @property
    def _game(self) -> type[Game] | None:
        """The game of this page, if it has a lesson."""
        topic = self._pages[self._index].topic
        return next(
            (game for game in self.app.program.all_games if game.name == topic and has_lesson(game)), None
        )

    def turn_to(self, topic: str) -> None:
        self._index, self._part = [page.topic for page in self._pages].index(topic), 0

    def press(self, key: str) -> None:
        if step := _STEPS.get(key):
            self._part += step
            if not 0 <= self._part < len(self._parts):
                self._index = (self._index + step) % len(self._pages)
                self._part = 0 if step > 0 else len(self._parts) - 1
        elif key in ("G", "Home"):
            self._index = self._part = 0
        elif key == "I":
            self.app.open(HelpIndex(self.app, self._pages, self._pages[self._index].topic, self.turn_to))
        elif key == "S":
            self.app.open(StyleBox(self.app))
        elif key == "L" and self._game:
            self.app.close(self)
            self.app.send(OpenLesson(self._game))
        elif key in ("Q", "Esc"):
            self.app.close(self)


def _text_area(mode: Mode) -> Rect:
    return mode.centred(min(_WIDEST, mode.columns - 2), mode.body.height - 1)


def parts_of(page: Page, mode: Mode) -> list[list[Block]]:
    """Cut a page into the screenfuls that it needs."""
    area = _text_area(mode)
    blocks = (
        _example(item, area) if isinstance(item, Example) else _paragraph(item, area) for item in page.items
    )
    return in_columns(blocks, area.height)


def _paragraph(paragraph: Paragraph, area: Rect) -> Block:
    """Without room for a margin, a heading has a row of its own."""
    heading, key, text = paragraph
    margin = _MARGIN if area.width == _WIDEST else 0
    above = int(bool(heading) and not margin)
    left = margin + (2 if key == BULLET else _KEY_WIDTH if key else 0)
    lines = textwrap.wrap(text, area.width - left) or [""]

    def draw(canvas: Canvas, x: int, top: int) -> None:
        canvas.text(x, top, heading, Ink.MENU_KEY)
        canvas.text(x + margin, top + above, key, Ink.MENU_KEY)
        for y, line in enumerate(lines, top + above):
            canvas.text(x + left, y, line, Ink.MENU)

    return Block(above + len(lines), draw, is_blank=not text)


def _example(example: Example, area: Rect) -> Block:
    titled, count = any(title for title, _ in example.piles), len(example.piles)
    room = CARD_HEIGHT + max(sum(1 + card.face_up for card in cards[:-1]) for _, cards in example.piles)
    lefts = columns(count, min(8, area.width // count), area.x + area.width // 2)

    def draw(canvas: Canvas, x: int, top: int) -> None:
        canvas.clear(Rect(x, top, area.width, titled + room), Ink.TABLE)
        places = (
            Place(cards, x, top + titled, title=title and "&" + title, spread=Spread.DOWN, room=room)
            for (title, cards), x in zip(example.piles, lefts, strict=True)
        )
        draw_layout(canvas, places, example.lit)

    return Block(titled + room, draw)
