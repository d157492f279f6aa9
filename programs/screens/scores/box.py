"""One game's Best Scores Table."""

from programs.cards.game import Game
from programs.records.scores import ScoreTable, table_lines
from programs.screens.app import App
from programs.screens.boxes import Choices, ListingBox
from programs.screens.mode import Rect
from programs.screens.screen import until_next_frame

_SCROLL_SECONDS = 0.2


def heading_of(game: type[Game]) -> str:
    return f"{game.title.upper()}: Best Scores Table"


class ScoreBox(ListingBox):
    def __init__(
        self,
        app: App,
        game: type[Game],
        table: ScoreTable,
        choices: Choices,
        new: int | None = None,
        scrolls: bool = False,
        low: bool = False,
    ) -> None:
        """`new` is the index of an entry to highlight. If it `scrolls`, the box comes in from the right."""
        self.low, self._game = low, game
        lines = table_lines(game.name, table, app.program.dates_scores)
        super().__init__(app, heading_of(game), lines, choices, new, gap=int(not low))
        self._arrival = app.now() + _SCROLL_SECONDS * (scrolls and app.moves_things)

    @property
    def address(self) -> str:
        return f"key {self._game.menu_key}"

    def place(self, width: int, height: int) -> Rect:
        way_to_go = max(0.0, self._arrival - self.app.now()) / _SCROLL_SECONDS
        area = super().place(width, height)
        return area._replace(x=area.x + round(way_to_go * self.app.mode.columns))

    def press(self, key: str) -> None:
        if key in ("Q", "Esc") and "&Quit" not in self.choices:
            self.app.close(self)  # This is the way out of Look At All.
        else:
            super().press(key)

    def tick(self) -> float | None:
        return until_next_frame(self.app.now()) if self.app.now() < self._arrival else None
