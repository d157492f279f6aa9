"""The main menu."""

from programs.cards.game import Game
from programs.play.commands import ChooseGame, PuzzleAction, StatisticsAction
from programs.screens.app import App
from programs.screens.canvas import Canvas, Spot
from programs.screens.inks import Ink
from programs.screens.menu import Item, Menu, label_of
from vga import Button

_MARK = "■"


class MainMenu(Menu):
    heading = "MAIN MENU SCREEN"
    title_ink = Ink.TITLE
    help_topic = "menu"
    always_lights_up = True
    is_dialog = False
    buttons = ("Practice<F3>", "Statistics<F8>")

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
        super().__init__(app, utilities)
        self._unfinished: set[type[Game]] | None = None
        """This is forgotten while another screen is open, and then looked up again."""

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        _, _, areas, box = self.plan
        if self._unfinished is None:
            self._unfinished = self.app.sitting.unfinished_games()
        for index, (game, area) in enumerate(zip(self.app.program.games, areas, strict=False)):
            if game in self._unfinished:
                ink = Ink.HIGHLIGHT if index == self._highlighted else Ink.MENU_KEY
                canvas.text(area.x + (not box), area.y, _MARK if box else f"{_MARK} unfinished", ink)
        if box:
            foot = box.bottom - 1
            canvas.label(box.x + 2, foot, f" &{_MARK} unfinished " * bool(self._unfinished), Ink.MENU)
            canvas.option(box.right - 30, foot, " &F&3 Practice ", Ink.MENU, "F3")
            canvas.option(box.right - 17, foot, " &F&8 Statistics ", Ink.MENU, "F8")

    def tick(self) -> None:
        if self.app.screens[-1] is not self:
            self._unfinished = None

    def press(self, key: str) -> None:
        if key in ("F8", "Tab"):
            self.app.send(StatisticsAction.SHOW)
        elif key == "F3":
            from programs.screens.review.puzzle import PuzzleScreen  # The first frame does without this.

            self.app.open(PuzzleScreen(self.app))
            self.app.send(PuzzleAction.NEXT)
        else:
            super().press(key)

    def item_for(self, game: type[Game]) -> Item:
        return Item(label_of(game), game.summary, lambda: self.app.send(ChooseGame(game)))

    def _open_scores(self) -> None:
        from programs.screens.scores.menu import ScoresMenu  # The first frame does without this.

        self.app.open(ScoresMenu(self.app))

    def click(self, spot: Spot | None, button: Button) -> None:
        runs_highlight = self.app.look.menu_runs_highlight and not self.app.by_touch
        if button is Button.LEFT and spot is None and runs_highlight:
            self.press("Enter")
        else:
            super().click(spot, button)
