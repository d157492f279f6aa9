"""The main menu."""

from programs.cards.game import Game
from programs.screens.app import App
from programs.screens.canvas import Spot
from programs.screens.inks import Ink
from programs.screens.menu import Item, Menu, label_of
from programs.screens.scores.menu import ScoresMenu
from programs.screens.table.starting import start_game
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
                lambda: app.open(ScoresMenu(app)),
            ),
            Item("&Quit", f"Leave {app.program.title}.", lambda: app.close(self)),
        )
        super().__init__(app, utilities)

    def item_for(self, game: type[Game]) -> Item:
        return Item(label_of(game), game.summary, lambda: start_game(self.app, game))

    def click(self, spot: Spot | None, button: Button) -> None:
        if button is Button.LEFT and spot is None and self.app.program.menu_runs_highlight:
            self.press("Enter")
        else:
            super().click(spot, button)
