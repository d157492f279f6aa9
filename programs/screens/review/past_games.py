"""The list of the last games, each of which opens its review."""

from collections.abc import Callable

from programs.files.journal.past_games import PastGame
from programs.files.store.disk import FileError
from programs.play.coach.review import Review
from programs.screens.app import App
from programs.screens.boxes import Box, confirm, notify, wrapped
from programs.screens.canvas import Border, Canvas, Rect, Spot
from programs.screens.inks import Ink
from programs.screens.screen import Screen

_HEADING = "Past games"
_AREA = Rect(3, 2, 74, 20)
_PAGE = 13
_STEPS = {"Up": -1, "Down": 1, "PageUp": -_PAGE, "PageDown": _PAGE}
_ROW = " {:<10}{:<20}{:>10}  {:<13}{:>6}{:>7} "


def show_past_games(app: App, open_review: Callable[[App, Review], None]) -> None:
    def reset() -> None:
        with app.reporting_file_errors():
            app.message = f"The old file is kept as {app.profile.past_games.reset()}"

    try:
        games = app.profile.past_games.newest_first()
    except FileError as error:
        choices = {"&Reset": lambda: confirm(app, reset, "The list will start again."), "&Continue": None}
        app.open(Box(app, [_HEADING, "", *wrapped(f"{error}.")], choices))
        return
    if games:
        app.open(_PastGamesBox(app, games, open_review))
    else:
        notify(app, _HEADING, "No game has been finished yet.")


class _PastGamesBox(Screen):
    is_box = True
    help_topic = "review"

    def __init__(self, app: App, games: list[PastGame], open_review: Callable[[App, Review], None]) -> None:
        super().__init__(app)
        self._games, self._open_review = games, open_review
        self._chosen = 0

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = _AREA
        first = self._chosen // _PAGE * _PAGE
        page = self._games[first : first + _PAGE]
        canvas.box(_AREA, Border.DOUBLE, Ink.MENU)
        canvas.centred(
            y + 1, f"{_HEADING}: {first + 1} to {first + len(page)} of {len(self._games)}", Ink.MENU_KEY
        )
        canvas.text(
            x + 2, y + 3, _ROW.format("Date", "Game", "Deal", "Result", "Score", "Moves"), Ink.MENU_KEY
        )
        for index, past in enumerate(page, first):
            deal, row = past.deal.number or "own deck", y + 4 + index - first
            text = _ROW.format(past.date, past.game.title, deal, past.result, past.score, past.moves)
            canvas.text(x + 2, row, text[: width - 4], Ink.HIGHLIGHT if index == self._chosen else Ink.MENU)
            canvas.spots.append(Spot(Rect(x + 2, row, width - 4), f"#{index}"))
        paging = ["<PageUp>", "<PageDown>"] if len(self._games) > _PAGE else []
        canvas.commands(Rect(x + 2, y + height - 2, width - 4), ["&Review", *paging, "&Continue"], Ink.MENU)

    def hover(self, spot: Spot) -> None:
        if spot.key.startswith("#"):
            self._chosen = int(spot.key[1:])

    def press(self, key: str) -> None:
        last = len(self._games) - 1
        if key in _STEPS:
            self._chosen = max(0, min(self._chosen + _STEPS[key], last))
        elif key in ("Home", "End"):
            self._chosen = 0 if key == "Home" else last
        elif key in ("C", "Q", "Esc"):
            self.app.close(self)
        elif key.startswith("#") and key[1:]:
            self._chosen = int(key[1:])
            self._review()
        elif key in ("R", "Enter"):
            self._review()

    def _review(self) -> None:
        past = self._games[self._chosen]
        try:
            review = self.app.dealer.review(past.game, past.deal, past.keys)
        except ValueError as error:
            self.app.message = f"No review: {error}"
        else:
            self._open_review(self.app, review)
