"""The main menu."""

from programs.cards.game import Game
from programs.screens.app import App
from programs.screens.canvas import Spot
from programs.screens.inks import Ink
from programs.screens.menu import Item, Menu, label_of
from vga import Button


class MainMenu(Menu):
    heading = "MAIN MENU SCREEN"
    title_ink = Ink.TITLE
    help_topic = "menu"
    always_lights_up = True

    def __init__(self, app: App) -> None:
        self.border = app.program.menu_border
        utilities = (
            Item(
                "&Best Scores",
                "Look at the Best Scores Tables, or reset them.",
                self._open_scores,
            ),
            Item("&Quit", f"Leave {app.program.title}.", lambda: app.close(self)),
        )
        super().__init__(app, utilities)

    def item_for(self, game: type[Game]) -> Item:
        return Item(label_of(game), game.summary, lambda: self._start(game))

    # These screens are imported on first use, since the menu's first frame needs neither.
    def _start(self, game: type[Game]) -> None:
        from programs.screens.table.starting import show_opening

        show_opening(self.app, self.app.dealer.choose(game))

    def _open_scores(self) -> None:
        from programs.screens.scores.menu import ScoresMenu

        self.app.open(ScoresMenu(self.app))

    def click(self, spot: Spot | None, button: Button) -> None:
        if button is Button.LEFT and spot is None and self.app.program.menu_runs_highlight:
            self.press("Enter")
        else:
            super().click(spot, button)
