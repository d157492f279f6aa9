"""The list of past games, each of which opens its review."""

from programs.play.commands import OpenReview, ShowPastGames
from programs.play.events import Event, PastGamesShown
from programs.screens.app import App
from programs.screens.boxes import Box
from programs.screens.canvas import Canvas, Spot, choices_height
from programs.screens.flow import folded
from programs.screens.inks import Ink
from programs.screens.mode import Mode, Rect
from programs.screens.screen import Screen

_HEADING = "Past games"
_WIDEST = 74
_ROW = " {:<10}{:<20}{:>10}  {:<13}{:>6}{:>7} "


def _list_height(mode: Mode) -> int:
    """The frame, the headings and the commands take the other rows."""
    return mode.body.height - 9


def page_size(mode: Mode) -> int:
    return _list_height(mode) // mode.commands.height


def past_games_box(app: App, page: PastGamesShown) -> Screen:
    if page.games:
        return _PastGamesBox(app, page)
    return Box(app, [_HEADING, "", "No game has been finished yet."], {"&Continue": None})


class _PastGamesBox(Screen):
    is_box = True
    help_topic = "review"

    def __init__(self, app: App, page: PastGamesShown) -> None:
        super().__init__(app)
        self._page = page
        self._chosen = 0
        """The index of the highlighted game on this page."""

    @property
    def address(self) -> str:
        page = self._page
        return f"past-games {page.game.name if page.game else 'all'} {page.first + self._chosen}"

    def restore(self, state: list[str]) -> None:
        self._go_to(int(state[1]))

    def show(self, event: Event) -> bool:
        if isinstance(event, PastGamesShown) and event.games:
            self._page = event
        return isinstance(event, PastGamesShown)

    def resized(self) -> None:
        index, size = self._page.first + self._chosen, page_size(self.app.mode)
        self.app.send(ShowPastGames(index - index % size, size, self._page.game))
        self._chosen = index % size

    def draw(self, canvas: Canvas) -> None:
        mode, page, first, total = canvas.mode, self._page.games, self._page.first, self._page.total
        rows = [_ROW.format("Date", "Game", "Deal", "Result", "Score", "Moves")] + [
            _ROW.format(
                past.date,
                past.game.title,
                past.deal.number or "own deck",
                past.result,
                past.score,
                past.moves,
            )
            for past in page
        ]
        step, labels = (
            mode.commands.height,
            ["&Review", *(["<PageUp>", "<PageDown>"] if total > page_size(mode) else []), "&Continue"],
        )
        room = min(_WIDEST, mode.columns) - 4
        headings, *games = folded(rows, room)
        foot = choices_height(mode, labels, room)
        area = mode.centred(_WIDEST, step * page_size(mode) + len(headings) + foot + 5)
        canvas.dialog(area, Ink.MENU)
        canvas.centred(area.y + 1, f"{_HEADING}: {first + 1} to {first + len(page)} of {total}", Ink.MENU_KEY)
        for y, line in enumerate(headings, area.y + 3):
            canvas.text(area.x + 2, y, line, Ink.MENU_KEY)
        for index, lines in enumerate(games):
            place = Rect(area.x + 2, area.y + 3 + len(headings) + index * step, room, step)
            for y, line in enumerate(lines, place.y):
                canvas.text(place.x, y, line, Ink.HIGHLIGHT if index == self._chosen else Ink.MENU)
            canvas.spots.append(Spot(place, f"#{index}"))
        canvas.choices(Rect(area.x + 2, area.bottom - foot - 1, room, foot), labels, Ink.MENU)

    def hover(self, spot: Spot) -> None:
        if spot.key.startswith("#"):
            self._chosen = int(spot.key[1:])

    def press(self, key: str) -> None:
        size = page_size(self.app.mode)
        if step := {"Up": -1, "Down": 1, "PageUp": -size, "PageDown": size}.get(key):
            self._go_to(self._page.first + self._chosen + step)
        elif key in ("Home", "End"):
            self._go_to(0 if key == "Home" else self._page.total)
        elif key in ("C", "Q", "Esc"):
            self.app.close(self)
        elif key in ("R", "Enter") or (key.startswith("#") and key[1:]):
            self._chosen = int(key[1:]) if key.startswith("#") else self._chosen
            past = self._page.games[self._chosen]
            self.app.send(OpenReview(past.game, past.deal, past.keys))

    def _go_to(self, index: int) -> None:
        size = page_size(self.app.mode)
        page, chosen = divmod(max(0, min(index, self._page.total - 1)), size)
        if page * size != self._page.first:
            self.app.send(ShowPastGames(page * size, size, self._page.game))
        self._chosen = min(chosen, len(self._page.games) - 1)
