"""PATIENCE 10. What its screens look like is in screens/look.py."""

from programs.games.patience_menu import MENU
from programs.play.program import Program

PATIENCE = Program(
    name="PATIENCE",
    title="PATIENCE 10",
    games=MENU,
    undo_depth=1,
    dates_scores=False,
    options=(
        "winnable_only",
        "level",
        "lights_places",
        "no_move_message",
        "one_click_moves",
        "undoes_to_deal",
        "fans_turned_cards",
    ),
)
