"""Playing on a display."""

import os
from argparse import Namespace
from contextlib import closing

from programs.cli.arguments import first_deal, game_asked_for
from programs.files.store.folder import Folder
from programs.play.profile import Profile
from programs.screens.app import App
from programs.screens.loop import Loop
from programs.screens.main_menu import MainMenu
from programs.screens.program import Program
from programs.solver.running.runners import OnThread
from vga import DisplayError, Speaker, WindowState, open_display


def begin(app: App, arguments: Namespace) -> Loop:
    """Open the menu and start the game that was asked for, or open a replay. Then type the keys."""
    deal = first_deal(arguments)
    if deal and arguments.replay:
        from programs.screens.table.screen import open_review  # the menu's first frame does without it

        open_review(app, app.dealer.review(game_asked_for(arguments), deal, arguments.replay))
    else:
        if deal:
            app.dealer.first_deal = deal
        if arguments.rows:
            app.dealer.rows = arguments.rows
        menu = MainMenu(app)
        app.open(menu)
        if arguments.game:
            menu.press(arguments.game.menu_key)
    loop = Loop(app)
    for event in arguments.keys or ():
        loop.handle(event)
    return loop


def play(program: Program, folder: Folder, arguments: Namespace) -> None:
    profile = Profile(program.name, program.undo_depth, folder, OnThread)
    left = profile.preferences
    window = WindowState((left.window_width, left.window_height), left.fullscreen)
    colour = not os.environ.get("NO_COLOR")
    try:
        display = open_display(
            program.title,
            arguments.where or ("terminal" if arguments.ascii else None),
            icon=program.emblem,
            window=window,
            ascii_only=arguments.ascii,
            colour=colour,
        )
    except DisplayError as error:
        raise DisplayError(f"{error}. Or play in words, with --plain") from error
    with closing(display), closing(Speaker()) as speaker:
        app = App(program, profile, speaker, animates=True)
        if not colour:
            app.do_without_colour()
        begin(app, arguments).run(display)
