"""PATIENCE ABROAD: what makes it differ."""

from programs.games.abroad_menu import MENU
from programs.records.settings import Switch
from programs.screens.canvas import Border
from programs.screens.program import Program, SetupStyle

ABROAD = Program(
    name="ABROAD",
    title="PATIENCE ABROAD",
    games=MENU,
    emblem="♦",
    undo_depth=99,
    hot_keys={"S": Switch.SOUND, "E": Switch.ERRORS},
    prompts=("From:", "to:"),
    block_width=6,
    corner_signs=False,
    lights_up=True,
    acts_on_release=True,
    menu_runs_highlight=False,
    menu_border=Border.SINGLE,
    look_at_all="&Look at all",
    confirms_reset=True,
    lacks_options=("undoes_to_deal", "fans_turned_cards"),
    setup=SetupStyle.ONE_PAGE,
)
