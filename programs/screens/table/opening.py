"""Opens a game's table, or the offer to resume one, straight over the main menu."""

from programs.play.activities.activity import Activity
from programs.play.activities.game import GameInPlay
from programs.play.activities.offer import Offer
from programs.screens.app import App
from programs.screens.main_menu import back_to_menu
from programs.screens.table.resuming import ResumeBox
from programs.screens.table.screen import Table


def open_game(app: App, activity: Activity) -> bool:
    """Return False if the activity is neither of the two."""
    match activity:
        case GameInPlay():
            back_to_menu(app).highlight(activity.game.menu_key)
            app.open(Table(app, activity))
        case Offer():
            back_to_menu(app).highlight(activity.offered.game.menu_key)
            app.open(ResumeBox(app, activity))
        case _:
            return False
    return True
