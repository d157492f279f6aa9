"""The main menu."""

from collections.abc import Sequence

from programs.cards.game import Game
from programs.play.commands import ChooseGame, Go, Practise, ShowCalendar, StatisticsAction
from programs.play.days import seconds_to_tomorrow
from programs.screens.app import App
from programs.screens.canvas import Canvas, Spot
from programs.screens.inks import Ink
from programs.screens.layer import Cell
from programs.screens.menu import Item, Menu, Plan, label_of
from vga import Button

_MARK = "■"
_PAUSE_SECONDS = 0.05
_MORE_GAMES = {
    "PATIENCE": ("Nine m&ore games", "Go to the menu of PATIENCE ABROAD."),
    "ABROAD": ("Ten m&ore games", "Go to the menu of PATIENCE 10, which has Klondike."),
}
_OPTIONS_KEY = "X"


class MainMenu(Menu):
    heading = "MAIN MENU SCREEN"
    title_ink = Ink.TITLE
    help_topic = "menu"
    always_lights_up = True
    is_dialog = False

    def __init__(self, app: App) -> None:
        self.border = app.look.menu_border
        utilities = (
            Item(
                "&Best Scores",
                "Look at the Best Scores Tables, or reset them.",
                self._open_scores,
            ),
            Item("&Quit", f"Leave {app.program.title}.", lambda: app.close(self)),
        )
        more_games = Item(*_MORE_GAMES[app.program.name], lambda: app.send(Go.TO_OTHER_PROGRAM))
        super().__init__(app, utilities, more_games)
        self.activity = app.sitting.menu
        self._unfinished: set[type[Game]] | None = None
        """The games that have an unfinished deal.

        They are looked up again whenever another screen has been open.
        """
        self._todays_sign = ""
        self._day_of_sign: int | None = None
        self._is_drawn = False

    @property
    def games(self) -> Sequence[type[Game]]:
        return self.app.sitting.menu.games

    def commands(self) -> tuple[str, ...]:
        if not self.app.shows_additions:
            return ()
        gap, statistics = ("", "Stats") if self.app.mode.has_buttons else (" ", "Statistics")
        today = f"Today{gap}{self._todays_sign}".strip()
        return f"{today}<F2>", "Practice<F3>", f"{statistics}<F8>", f"Options<{_OPTIONS_KEY}>"

    def draw(self, canvas: Canvas) -> None:
        self._is_drawn = True
        if not self.app.animates:
            self.tick()
        super().draw(canvas)

    def draw_items(self, canvas: Canvas, plan: Plan) -> None:
        super().draw_items(canvas, plan)
        if not self.app.shows_additions:
            return
        _, _, areas, box = plan
        if self._unfinished is None:
            self._unfinished = self.app.sitting.menu.unfinished_games()
        for index, (game, area) in enumerate(zip(self.games, areas, strict=False)):
            if game in self._unfinished:
                ink = Ink.HIGHLIGHT if index == self._highlighted else Ink.MENU_KEY
                canvas.text(area.x + (not box), area.y, _MARK if box else f"{_MARK} unfinished", ink)
        if box:
            rule = areas[len(self.app.program.games)].y - 1
            canvas.label(box.x + 2, rule, f" &{_MARK} unfinished " if self._unfinished else "", Ink.MENU)

    def tick(self) -> float | None:
        """The journal is slow to open, so today's mark waits until the first frame is up."""
        if self.app.screens[-1] is not self:
            self._unfinished = self._day_of_sign = None
        elif not self._is_drawn:
            return _PAUSE_SECONDS
        elif self._day_of_sign != (today := self.app.sitting.today):
            self._todays_sign, self._day_of_sign = self.app.sitting.menu.todays_sign(), today
        # A computer's sleep stops the timer, so the wait for midnight is taken a minute at a time.
        return min(seconds_to_tomorrow(), 60) if self._todays_sign else None

    def press(self, key: str) -> None:
        if key in ("F8", "Tab"):
            self.app.send(StatisticsAction.SHOW)
        elif key == "F2":
            self.app.send(ShowCalendar())
        elif key == "F3":
            self.app.send(Practise())
        elif key == _OPTIONS_KEY:
            from programs.screens.extras.options import OptionsBox

            self.app.open(OptionsBox(self.app, f"key {key}"))
        else:
            super().press(key)

    def item_for(self, game: type[Game]) -> Item:
        return Item(label_of(game), game.summary, lambda: self.app.send(ChooseGame(game)))

    def _open_scores(self) -> None:
        from programs.screens.scores.menu import ScoresMenu

        self.app.open(ScoresMenu(self.app))

    def click(self, spot: Spot | None, button: Button, cell: Cell) -> None:
        runs_highlight = self.app.look.menu_runs_highlight and not self.app.by_touch
        if button is Button.LEFT and spot is None and runs_highlight:
            self.press("Enter")
        else:
            super().click(spot, button, cell)


def back_to_menu(app: App) -> MainMenu:
    """Close every other screen."""
    menu = app.screens[0] if app.screens and isinstance(app.screens[0], MainMenu) else MainMenu(app)
    app.screens[:] = [menu]
    return menu
