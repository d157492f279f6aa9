"""The list of past games, each of which opens its review."""

from programs.play.commands import OpenReview, ShowPastGames
from programs.play.events import Event, PastGamesShown
from programs.screens.app import App
from programs.screens.boxes import Box
from programs.screens.canvas import Border, Canvas, Rect, Spot
from programs.screens.inks import Ink
from programs.screens.screen import Screen

PAGE = 13
_HEADING = "Past games"
_AREA = Rect(3, 2, 74, 20)
_STEPS = {"Up": -1, "Down": 1, "PageUp": -PAGE, "PageDown": PAGE}
_ROW = " {:<10}{:<20}{:>10}  {:<13}{:>6}{:>7} "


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

    def show(self, event: Event) -> bool:
        if isinstance(event, PastGamesShown) and event.games:
            self._page = event
        return isinstance(event, PastGamesShown)

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = _AREA
        page, first, total = self._page.games, self._page.first, self._page.total
        canvas.box(_AREA, Border.DOUBLE, Ink.MENU)
        canvas.centred(y + 1, f"{_HEADING}: {first + 1} to {first + len(page)} of {total}", Ink.MENU_KEY)
        canvas.text(
            x + 2, y + 3, _ROW.format("Date", "Game", "Deal", "Result", "Score", "Moves"), Ink.MENU_KEY
        )
        for index, past in enumerate(page):
            deal, row = past.deal.number or "own deck", y + 4 + index
            text = _ROW.format(past.date, past.game.title, deal, past.result, past.score, past.moves)
            canvas.text(x + 2, row, text[: width - 4], Ink.HIGHLIGHT if index == self._chosen else Ink.MENU)
            canvas.spots.append(Spot(Rect(x + 2, row, width - 4), f"#{index}"))
        paging = ["<PageUp>", "<PageDown>"] if total > PAGE else []
        canvas.commands(Rect(x + 2, y + height - 2, width - 4), ["&Review", *paging, "&Continue"], Ink.MENU)

    def hover(self, spot: Spot) -> None:
        if spot.key.startswith("#"):
            self._chosen = int(spot.key[1:])

    def press(self, key: str) -> None:
        if key in _STEPS:
            self._go_to(self._page.first + self._chosen + _STEPS[key])
        elif key in ("Home", "End"):
            self._go_to(0 if key == "Home" else self._page.total)
        elif key in ("C", "Q", "Esc"):
            self.app.close(self)
        elif key in ("R", "Enter") or (key.startswith("#") and key[1:]):
            self._chosen = int(key[1:]) if key.startswith("#") else self._chosen
            past = self._page.games[self._chosen]
            self.app.send(OpenReview(past.game, past.deal, past.keys))

    def _go_to(self, index: int) -> None:
        page, chosen = divmod(max(0, min(index, self._page.total - 1)), PAGE)
        if page * PAGE != self._page.first:
            self.app.send(ShowPastGames(page * PAGE, PAGE))
        self._chosen = min(chosen, len(self._page.games) - 1)
