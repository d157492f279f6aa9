"""PATIENCE 10. What its screens look like is in screens/look.py."""

from programs.games.patience_menu import MENU, VARIANTS
from programs.play.program import Program

PATIENCE = Program(
    name="PATIENCE",
    title="PATIENCE 10",
    games=MENU,
    undo_depth=1,
    dates_scores=False,
    variants=VARIANTS,
    own_options=("turns_one", "fans_turned_cards", "undoes_to_deal"),
)
