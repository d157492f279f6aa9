"""Runs a program: hands the arguments to their task, and turns trouble into one line."""

import errno
import io
import os
import sys
from argparse import Namespace
from pathlib import Path

from programs.files.store.disk import FileError, printable
from programs.files.store.folder import DiskFolder, MemoryFolder
from programs.play.program import Program
from programs.tasks.arguments import parse_arguments
from vga import DisplayError

_READER_HAS_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def run(program: Program, command: str = "") -> int:
    """Return the exit status. The `command` is the program's own name by default."""
    if sys.stderr is None:  # It was closed, as by 2>&-.
        sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115 (for the rest of the run)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    arguments = parse_arguments(program, sys.argv[1:], command)
    try:
        _perform(program, arguments)
        if sys.stdout:
            sys.stdout.flush()  # A full disk must be reported here, and not as Python exits.
    except (FileError, DisplayError) as error:
        _complain(program, str(error))
        return 1
    except OSError as error:
        if error.errno not in _READER_HAS_GONE:
            _complain(program, str(error))
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Otherwise Python would flush standard output again.
        return 1
    except Exception as error:
        _show_if_unwatched(program, f"The program has failed. What was saved is safe.\n\n{error!r:.300}")
        raise
    return 0


def _complain(program: Program, cause: str) -> None:
    print(f"{program.name}: {printable(cause)}", file=sys.stderr)
    _show_if_unwatched(program, printable(cause))


def _show_if_unwatched(program: Program, text: str) -> None:
    """After a start from an icon, nobody sees standard error. A script's arguments are not an icon's."""
    is_watched = os.isatty(2) and sys.stdout is not None
    if set(sys.argv[1:]) <= {"--window", "--prompt"} and not is_watched:
        from vga.window.opening import show_error

        show_error(program.title, text[:1].upper() + text[1:])


def _perform(program: Program, arguments: Namespace) -> None:
    if sys.stdout is None and (arguments.task != "play" or arguments.where == "plain"):
        raise FileError("standard output is closed, so there is nowhere to write")
    if arguments.dir and arguments.dir.is_file():
        raise FileError(f"{arguments.dir} is a file, and --dir needs a folder")
    # Each task imports its own modules, to keep the others' out of its start-up.
    if arguments.task == "solve":
        from programs.cli.solving import solve

        solve(arguments)
    elif arguments.task == "judge":
        from programs.cli.judging import print_judgement

        print_judgement(program, arguments)
    elif arguments.task in ("site", "bundle", "shortcuts"):
        print(printable(_install(arguments)))
    elif arguments.task == "dump":
        from programs.cli.dumping import dump

        dump(program, DiskFolder(arguments.dir) if arguments.dir else MemoryFolder(), arguments)
    elif arguments.where == "plain":
        from programs.cli.talking import talk

        talk(program, DiskFolder(arguments.dir), arguments)
    elif arguments.task == "play":
        from programs.cli.playing import play

        play(program, DiskFolder(arguments.dir), arguments)
    else:
        from programs.cli.printing import print_task

        print_task(program, DiskFolder(arguments.dir), arguments)


def _install(arguments: Namespace) -> str:
    if arguments.task == "shortcuts":
        from programs.desktop.shortcuts import add_shortcuts, remove_shortcuts

        return add_shortcuts() if arguments.shortcuts == "add" else remove_shortcuts()
    if hasattr(sys, "frozen"):
        raise FileError(f"--{arguments.task} needs the source and Python, which a bundle does not have")
    if arguments.task == "bundle":
        from programs.desktop.bundling import build_bundle

        return build_bundle(arguments.bundle)
    from programs.site.building.site import build_site

    build_site(arguments.site)
    return f"The site is in {arguments.site}. Any web server can serve it."
