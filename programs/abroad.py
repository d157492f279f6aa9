"""PATIENCE ABROAD. What its screens look like is in screens/look.py."""

from programs.games.abroad_menu import MENU
from programs.play.program import Program

ABROAD = Program(
    name="ABROAD",
    title="PATIENCE ABROAD",
    games=MENU,
    undo_depth=99,
    dates_scores=True,
)
