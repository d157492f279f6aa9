"""Playing on a display."""

import os
from argparse import Namespace
from contextlib import closing

from programs.files.store.folder import Folder
from programs.play.host import Host
from programs.play.program import Program
from programs.play.sitting import Sitting
from programs.screens.app import App
from programs.screens.look import LOOKS
from programs.screens.start import begin, new_app
from programs.solver.running.runners import OnThread
from programs.tasks.arguments import start_of
from vga import DisplayError, Speaker, WindowState, open_display


def play(program: Program, folder: Folder, arguments: Namespace) -> None:
    sitting = Sitting(program, folder, Host(OnThread))
    left = sitting.preferences
    window = WindowState((left.window_width, left.window_height), left.fullscreen)
    colour = not os.environ.get("NO_COLOR")
    title, icon = program.title, LOOKS[program.name].emblem
    if arguments.prompt:
        from programs.dos.on_screen import PROMPT_ICON, PROMPT_TITLE

        title, icon = PROMPT_TITLE, PROMPT_ICON
    try:
        display = open_display(
            title,
            arguments.where or ("terminal" if arguments.ascii else None),
            icon=icon,
            window=window,
            ascii_only=arguments.ascii,
            colour=colour,
            narrow=arguments.narrow,
        )
    except DisplayError as error:
        raise DisplayError(f"{error}. Or play in words, with --plain") from error
    with closing(display), closing(Speaker()) as speaker:

        def app_for(sitting: Sitting) -> App:
            app = new_app(sitting, speaker, animates=True)
            app.resize(display.size)
            if not colour:
                app.do_without_colour()
            return app

        if arguments.prompt:
            from programs.cli.prompting import open_prompt

            open_prompt(folder, Host(OnThread), app_for, arguments.keys, display.size).run(display)
        else:
            begin(app_for(sitting), start_of(arguments), arguments.keys, arguments.sets_up).run(display)
