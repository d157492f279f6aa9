"""PATIENCE 10: what makes it differ."""

from programs.games.patience_menu import MENU
from programs.records.settings import Switch
from programs.screens.canvas import Border
from programs.screens.program import Program, SetupStyle

PATIENCE = Program(
    name="PATIENCE",
    title="PATIENCE 10",
    games=MENU,
    emblem="♠",
    undo_depth=1,
    hot_keys={"S": Switch.SOUND, "B": Switch.BST, "E": Switch.ERRORS},
    prompts=("From:", "To:"),
    block_width=7,
    corner_signs=True,
    lights_up=False,
    acts_on_release=False,
    menu_runs_highlight=True,
    menu_border=Border.DOUBLE,
    look_at_all="&Look At All",
    confirms_reset=False,
    lacks_options=(),
    setup=SetupStyle.BY_GROUPS,
)
